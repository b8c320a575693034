#include "core/animation/motion.h"

#include "core/base/error.h"
#include "core/base/memo.h"
#include "core/base/text.h"
#include "core/cleanup/feet.h"
#include "core/cleanup/loop.h"
#include "core/cleanup/retarget.h"
#include "core/cleanup/takes.h"

namespace marey {

namespace {

Take takeOnRig(const Rig& rig, const Take& source) {
    const Take& figure = rig.figure();
    if (source.skeleton->hasBonesOf(*figure.skeleton))
        return {figure.skeleton, source.tracks, source.rate, figure.metresPerUnit, figure.axes, source.contacts};
    return retargetedTake(source, figure, automaticMap(*source.skeleton, *figure.skeleton));
}

bool endsAsItBegins(const Rig& rig, const PoseTable& table) {
    const Pose& first = table.poses.front();
    const Pose& last = table.poses.back();
    return std::abs(rig.up().dot(rig.hipsOf(last) - rig.hipsOf(first))) < 1e-3 * rig.legLength() &&
           std::ranges::equal(
               first, last,
               [](const JointPose& a, const JointPose& b) { return a.rotation.angularDistance(b.rotation) < 1e-3; });
}

/// A stride if there is one, or else something longer that comes back to its pose, such as a jump.
std::optional<TimeSpan> cycleOf(const Take& take) {
    constexpr double searchRate = 120;
    constexpr double searchSeconds = 60;
    const double rate = std::min(take.rate * std::ceil(60 / take.rate), searchRate);
    const Take searched = denseTake(
        take, rate, roundToInt(std::floor(std::min(take.duration(), searchSeconds) * rate + timeTolerance)) + 1);
    for (const TimeSpan lengths : {usualCycle, TimeSpan{usualCycle.end, 10}}) {
        try {
            const FrameRange frames = bestCycle(searched, lengths);
            return TimeSpan{frames.first / rate, frames.last / rate};
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): the next lengths may do
        }
    }
    return std::nullopt;
}

} // namespace

std::shared_ptr<const Motion> Motion::of(const std::shared_ptr<const Rig>& rig, const Strip& strip) {
    static Memo<std::tuple<std::shared_ptr<const Rig>, bool, bool, Shared<Take>>, Motion> memo(16);
    try {
        return memo.get({rig, strip.mirrored, strip.reversed, strip.take},
                        [&] { return std::make_shared<const Motion>(rig, strip); });
    } catch (const Error& error) {
        throw Error(Tr::tr("“%1” cannot be played by this figure: %2").arg(strip.name, error.cause()));
    }
}

Motion::Motion(std::shared_ptr<const Rig> rig, const Strip& strip)
    : rig_(std::move(rig)), take_(takeOnRig(*rig_, *strip.take)) {
    const Pose first = take_.sampler().poseAt(0);
    take_ = strip.mirrored ? mirroredTake(take_) : take_;
    // A mirrored clip begins where the clip does.
    const Pose begun = take_.sampler().poseAt(0);
    const Affine back = rig_->placing(rig_->level(rig_->hipsOf(begun)), rig_->level(rig_->hipsOf(first)),
                                      rig_->headingOf(first) - rig_->headingOf(begun));
    take_ = strip.reversed ? reversedTake(take_) : take_;

    table_.rate = take_.rate * std::ceil(60 / take_.rate);
    const double frames = std::round(take_.duration() * table_.rate) + 1;
    if (frames * rig_->skeleton().size() > limits::posedJoints)
        throw Error(Tr::tr("It is too long for a strip. Trim the take first."));
    const PoseSampler sampler = take_.sampler();
    for (int frame = 0; frame < frames; ++frame)
        rig_->place(table_.poses.emplace_back(sampler.poseAt(frame / table_.rate)), back);

    planted_.resize(table_.poses.size());
    if (!rig_->legs().empty()) {
        const Footprints prints(take_);
        floor_ = prints.floorLevel();
        for (const auto& [point, span] : prints.contacts())
            for (int frame = roundToInt(span.start * table_.rate);
                 frame <= std::min(roundToInt(span.end * table_.rate), countOf(planted_) - 1); ++frame)
                planted_[frame].set(static_cast<std::size_t>(point));
    }

    const Vec3 origin = rig_->level(rig_->hipsOf(table_.poses.front()));
    const Vec3 chord = rig_->level(rig_->hipsOf(table_.poses.back())) - origin;
    const auto staysOnChord = [&](const Pose& pose) {
        return Ray(origin, chord.normalized()).distance(rig_->level(rig_->hipsOf(pose))) < 0.04 * chord.norm();
    };
    if (chord.norm() > rig_->legLength() && std::ranges::all_of(table_.poses, staysOnChord))
        course_ = chord;
}

std::optional<Motion::Loop> Motion::makeLoop() const {
    const double duration = table_.span().end;
    const bool isLoop = duration >= usualCycle.start && endsAsItBegins(*rig_, table_);
    const std::optional<TimeSpan> cycle = isLoop ? table_.span() : cycleOf(take_);
    if (!cycle)
        return std::nullopt;
    // The fade lies around the seam as far as the clip has frames for it.
    const double period = cycle->length();
    const double length = std::min({period / 2, 0.5, duration - period});
    const double start = std::max(std::min(cycle->end - length / 2, duration - length), period);
    const TimeSpan fade{start, start + length};
    const double seam = start + length / 2;

    const PoseSource once = [&](double time) { return table_.at(time); };
    const PoseSource again = [&](double time) { return table_.at(time - period); };
    // A walk that only drifts goes straight; one whose cycle has a real corner goes round.
    const double drift = bestTurn(*rig_, once, again, fade);
    const double turn = rig_->canTurn() && std::abs(drift) > toRadians(25) ? drift : 0;
    const Affine onward = linedUp(*rig_, once, again, fade, isLoop ? LineUp::Hips : LineUp::PlantedFoot, turn, 0);
    const Vec3 way = rig_->level(onward.translation());
    const Vec3 centre = turn == 0 ? Vec3::Zero() : Vec3((way + rig_->up().cross(way) / std::tan(turn / 2)) / 2);
    const PoseSource movedOn = [&](double time) {
        Pose pose = again(time);
        rig_->place(pose, onward);
        return pose;
    };
    const std::array<Takeover, 2> motions{{{once}, {movedOn, fade, !isLoop, !isLoop}}};
    return Loop{bakedJoins(*rig_, motions, {seam - period / 2, seam + period / 2}), centre, turn,
                onward * centre - centre, seam};
}

std::optional<TimeSpan> Motion::cycle() const {
    std::call_once(looped_, [this] { loop_ = makeLoop(); });
    return loop_ ? std::optional(TimeSpan{loop_->seam - loop_->table.span().length(), loop_->seam}) : std::nullopt;
}

const Motion::Loop* Motion::loopAt(double time, Looping looping) const {
    if (looping == Looping::None || !cycle() || !loop_)
        return nullptr;
    return looping == Looping::Both || (looping == Looping::End) == (time > loop_->table.start) ? &*loop_ : nullptr;
}

Pose Motion::poseAt(double time, Looping looping) const {
    const Loop* loop = loopAt(time, looping);
    if (!loop)
        return table_.at(time);
    const double period = loop->table.span().length();
    const double rounds = std::floor((time - loop->table.start) / period);
    Pose pose = loop->table.at(time - rounds * period);
    rig_->place(pose, rig_->placing(loop->centre, loop->centre + rounds * loop->travel, rounds * loop->turn));
    return pose;
}

std::bitset<4> Motion::plantedAt(double time, Looping looping) const {
    if (const Loop* loop = loopAt(time, looping))
        time -= loop->table.span().length() * std::ceil((time - loop->seam) / loop->table.span().length());
    return planted_[std::clamp(roundToInt(time * table_.rate), 0, countOf(planted_) - 1)];
}

Vec3 Motion::courseAt(double time, Looping looping) const {
    constexpr double stride = 1.1;
    Vec3 course = course_;
    if (const Loop* loop = loopAt(time, looping)) {
        course = rig_->level(loop->travel);
    } else if (course.isZero()) {
        const double from = std::max(std::min(time - stride / 2, table_.span().end - stride), 0.0);
        course = rig_->level(rig_->hipsOf(table_.at(from + stride)) - rig_->hipsOf(table_.at(from)));
    }
    return course.norm() > 0.5 * rig_->legLength() ? course : Vec3::Zero();
}

} // namespace marey
