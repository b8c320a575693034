#include "core/animation/motion.h"

#include "core/base/error.h"
#include "core/base/memo.h"
#include "core/base/text.h"
#include "core/cleanup/feet.h"
#include "core/cleanup/loop.h"
#include "core/cleanup/retarget.h"
#include "core/cleanup/takes.h"

#include <numeric>

namespace marey {

namespace {

/// In leg lengths: less than this is a slope of the floor, and no step.
constexpr double stepHeight = 0.1;

/// Radians, summed over the joints.
double turnsBetween(const Pose& a, const Pose& b) {
    return std::transform_reduce(
        a.begin(), a.end(), b.begin(), 0.0, std::plus(),
        [](const JointPose& one, const JointPose& other) { return one.rotation.angularDistance(other.rotation); });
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
    : rig_(std::move(rig)), source_(strip.take), reversed_(strip.reversed) {
    Take take = takeOnFigure(rig_->figure(), *source_);
    const Pose first = take.sampler().poseAt(0);
    take = strip.mirrored ? mirroredTake(take) : take;
    // A mirrored clip begins where the clip does.
    const Pose begun = take.sampler().poseAt(0);
    const Affine back = rig_->placing(rig_->level(rig_->hipsOf(begun)), rig_->level(rig_->hipsOf(first)),
                                      rig_->headingOf(first) - rig_->headingOf(begun));
    take = strip.reversed ? reversedTake(take) : take;

    table_.rate = take.rate * std::ceil(60 / take.rate);
    const double frames = std::round(take.duration() * table_.rate) + 1;
    if (frames * rig_->skeleton().size() > limits::posedJoints || take.duration() > Strip::longest)
        throw Error(Tr::tr("It is too long for a strip. Trim the take first."));
    const PoseSampler sampler = take.sampler();
    for (int frame = 0; frame < frames; ++frame)
        rig_->place(table_.poses.emplace_back(sampler.poseAt(frame / table_.rate)), back);

    findFootholds(take);

    const Vec3 origin = rig_->level(rig_->hipsOf(table_.poses.front()));
    const Vec3 chord = rig_->level(rig_->hipsOf(table_.poses.back())) - origin;
    const auto staysOnChord = [&](const Pose& pose) {
        return Ray(origin, chord.normalized()).distance(rig_->level(rig_->hipsOf(pose))) < 0.04 * chord.norm();
    };
    if (chord.norm() > rig_->legLength() && std::ranges::all_of(table_.poses, staysOnChord))
        course_ = chord;
}

std::shared_ptr<const Motion> Motion::of(const WalkOrder& order) {
    static Memo<WalkOrder, Motion> memo(8);
    return memo.get(order, [&] { return std::make_shared<const Motion>(order.rig, solvedWalk(order)); });
}

Motion::Motion(std::shared_ptr<const Rig> rig, Walk walk)
    : rig_(std::move(rig)), reversed_(false), table_(std::move(walk.poses)), planted_(std::move(walk.planted)),
      soles_(std::move(walk.soles)), floor_(soles_.back()), plan_(std::move(walk.plan)) {}

int Motion::frameAt(double time) const {
    return std::clamp(roundToInt(time * table_.rate), 0, countOf(table_.poses) - 1);
}

void Motion::findFootholds(const Take& take) {
    planted_.resize(table_.poses.size());
    soles_.resize(table_.poses.size());
    if (rig_->legs().empty())
        return;
    const Footprints prints(take);
    floor_ = prints.floorLevel();
    std::vector<std::optional<double>> lowest(soles_.size());
    for (const auto& [point, span] : prints.contacts()) {
        const double sole = prints.soleOf(sideOf(point))[take.framesOf(span).first];
        for (int frame = frameAt(span.start); frame <= frameAt(span.end); ++frame) {
            planted_[frame].set(static_cast<std::size_t>(point));
            lowest[frame] = std::min(lowest[frame].value_or(sole), sole);
        }
    }
    const auto first = std::ranges::find_if(lowest, [](const std::optional<double>& sole) { return sole.has_value(); });
    double last = first == lowest.end() ? floor_ : first->value_or(floor_);
    for (std::size_t frame = 0; frame < soles_.size(); ++frame)
        last = soles_[frame] = lowest[frame].value_or(last);
}

std::optional<double> Motion::ownPeriod() const {
    const double duration = table_.span().end;
    const double frame = 1 / source_->rate;
    const Pose& first = table_.poses.front();
    const Pose& last = table_.poses.back();
    if (duration < usualCycle.start ||
        std::abs(rig_->up().dot(rig_->hipsOf(last) - rig_->hipsOf(first))) > 0.05 * rig_->legLength())
        return std::nullopt;
    const double seam = turnsBetween(last, first);
    const double step =
        std::max(turnsBetween(first, table_.at(frame)), turnsBetween(last, table_.at(duration - frame)));
    if (seam < 0.25 * step + 1e-3)
        return duration;
    return seam < 1.5 * step && seam < turnsBetween(table_.at(duration - frame), first) &&
                   seam < turnsBetween(last, table_.at(frame))
               ? std::optional(duration + frame)
               : std::nullopt;
}

std::optional<Motion::Loop> Motion::makeLoop() const {
    const double duration = table_.span().end;
    const std::optional<double> own = ownPeriod();
    std::optional<TimeSpan> cycle = own ? TimeSpan{0, *own} : cycleOf(*source_);
    if (!cycle)
        return std::nullopt;
    cycle = reversed_ && !own ? TimeSpan{duration - cycle->end, duration - cycle->start} : cycle;
    // The fade lies around the seam as far as the clip has frames for it.
    const double period = cycle->length();
    const double length = std::max(std::min({period / 2, 0.5, duration - period}), 0.0);
    const double start = std::max(std::min(cycle->end - length / 2, duration - length), period);
    const TimeSpan fade{start, start + length};
    const double seam = start + length / 2;

    // Where a loop leaves out its first frame at its end, the way there goes on as it was going.
    Pose closing = table_.poses.front();
    const Vec3 arrives = 2 * rig_->hipsOf(table_.poses.back()) - rig_->hipsOf(table_.at(2 * duration - period));
    rig_->place(closing, rig_->placing(rig_->level(rig_->hipsOf(closing)), rig_->level(arrives), 0));
    const PoseSource once = [&](double time) {
        Pose pose = table_.at(time);
        if (time > duration && period > duration + timeTolerance)
            blendInto(pose, closing, std::min((time - duration) / (period - duration), 1.0));
        return pose;
    };
    const PoseSource again = [&](double time) { return table_.at(time - period); };
    // A walk that only drifts goes straight; one whose cycle has a real corner goes round.
    const double drift = bestTurn(*rig_, once, again, fade);
    const double turn = rig_->canTurn() && std::abs(drift) > toRadians(25) ? drift : 0;
    const double rise = own ? 0 : floorAt(seam, Looping::None) - floorAt(seam - period, Looping::None);
    const Affine onward = linedUp(*rig_, once, again, fade, own ? LineUp::Hips : LineUp::PlantedFoot, turn,
                                  std::abs(rise) > stepHeight * rig_->legLength() ? rise : 0);
    const Vec3 way = rig_->level(onward.translation());
    const Vec3 centre = turn == 0 ? Vec3::Zero() : Vec3((way + rig_->up().cross(way) / std::tan(turn / 2)) / 2);
    const PoseSource movedOn = [&](double time) {
        Pose pose = again(time);
        rig_->place(pose, onward);
        return pose;
    };
    const std::array<Takeover, 2> motions{{{once}, {movedOn, fade, !own, !own}}};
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

double Motion::roundsAt(const Loop& loop, double time) {
    return std::ceil((time - loop.seam) / loop.table.span().length());
}

std::bitset<4> Motion::plantedAt(double time, Looping looping) const {
    const Loop* loop = loopAt(time, looping);
    return planted_[frameAt(loop ? time - roundsAt(*loop, time) * loop->table.span().length() : time)];
}

double Motion::floorAt(double time, Looping looping) const {
    if (const Loop* loop = loopAt(time, looping)) {
        const double rounds = roundsAt(*loop, time);
        return floorAt(time - rounds * loop->table.span().length(), Looping::None) +
               rounds * rig_->up().dot(loop->travel);
    }
    const double sole = soles_[frameAt(time)];
    return std::abs(sole - floor_) > stepHeight * rig_->legLength() ? sole : floor_;
}

bool Motion::endsInStop() const {
    constexpr double moment = 0.2;
    const auto speedIn = [&](TimeSpan span) {
        return rig_->level(rig_->hipsOf(table_.at(span.end)) - rig_->hipsOf(table_.at(span.start))).norm() /
               span.length();
    };
    const double usual = speedIn(cycle().value_or(table_.span()));
    return usual > 0.5 * rig_->legLength() && speedIn({table_.span().end - moment, table_.span().end}) < 0.4 * usual;
}

Vec3 Motion::courseAt(double time, Looping looping) const {
    constexpr double stride = 1.1;
    Vec3 course = course_;
    if (plan_)
        return course;
    if (const Loop* loop = loopAt(time, looping)) {
        course = rig_->level(loop->travel);
    } else if (course.isZero()) {
        const double from = std::max(std::min(time - stride / 2, table_.span().end - stride), 0.0);
        course = rig_->level(rig_->hipsOf(table_.at(from + stride)) - rig_->hipsOf(table_.at(from)));
    }
    return course.norm() > 0.5 * rig_->legLength() ? course : Vec3::Zero();
}

void checkPlayable(const std::shared_ptr<const Rig>& rig, const Strip& strip) {
    if (strip.isRoute())
        checkWalk({rig, strip.route, strip.length, strip.takes()});
    else
        Motion::of(rig, strip);
}

} // namespace marey
