#include "core/animation/sequence.h"

#include "core/animation/match.h"
#include "core/base/text.h"
#include "core/cleanup/feet.h"
#include "core/cleanup/samples.h"
#include "core/cleanup/takes.h"

#include <numeric>

namespace marey {

namespace {

/// Seconds over which a layer's strips come and go.
constexpr double layerEase = 0.3;

/// A figure that travels goes on along its course, whatever its hips do within a step.
double turnBetween(const Rig& rig, const PlayedStrip& first, const PlayedStrip& next, TimeSpan fade) {
    const double facing = bestTurn(rig, first, next, fade);
    const auto courseOf = [middle = std::midpoint(fade.start, fade.end)](const PlayedStrip& played) {
        return played.motion->courseAt(played.clipTimeAt(middle), played.strip.looping);
    };
    if (courseOf(first).isZero() || courseOf(next).isZero())
        return facing;
    const double along = rig.bearingOf(courseOf(first)) - rig.bearingOf(courseOf(next));
    return std::abs(std::remainder(along - facing, 2 * pi)) < toRadians(12) ? along : facing;
}

/// Whether the second goes on with the very frame at which the first ends, as after a split.
bool continues(const PlayedStrip& first, const PlayedStrip& next) {
    return first.motion == next.motion && first.strip.looping == next.strip.looping &&
           std::abs(first.strip.end() - next.strip.start) < timeTolerance &&
           std::abs(first.clipTimeAt(next.strip.start) - next.clipTimeAt(next.strip.start)) < timeTolerance;
}

AxisConversion toMetres(const Rig& rig) {
    return {rig.figure().axes, Axes::YUp, rig.figure().metresPerUnit};
}

/// The floor below the hips.
Vec3 groundOf(const Rig& rig, const PlayedStrip& played, const Pose& pose) {
    return rig.level(rig.hipsOf(pose)) + rig.up() * played.motion->floor();
}

Affine pinnedPlacement(const Rig& rig, const PlayedStrip& played) {
    const Strip& strip = played.strip;
    const Pose pose = played.motion->poseAt(strip.pinTime, strip.looping);
    const Affine toTake = toMetres(rig).matrix().inverse();
    const Vec3 left = toTake.linear() * (axisRotation(1, strip.heading) * Vec3::UnitX());
    return rig.placing(groundOf(rig, played, pose), toTake * strip.position, rig.bearingOf(left) - rig.headingOf(pose));
}

std::vector<TimeSpan> mergedSpans(std::vector<TimeSpan> spans) {
    std::ranges::sort(spans, {}, &TimeSpan::start);
    std::vector<TimeSpan> merged;
    for (const TimeSpan span : spans) {
        if (!merged.empty() && span.start <= merged.back().end)
            merged.back().end = std::max(merged.back().end, span.end);
        else
            merged.push_back(span);
    }
    return merged;
}

} // namespace

Sequence::Sequence(std::shared_ptr<const Rig> rig, const Strips& strips, Gaps gaps, const Ground& ground)
    : rig_(std::move(rig)) {
    std::vector<TimeSpan> spans;
    for (const Strip& strip : strips)
        spans.push_back({strip.start, strip.end() + timeTolerance});
    const std::vector<TimeSpan> runs = mergedSpans(spans);
    for (const Strip& strip : strips)
        strips_.push_back({.played = {rig_, strip},
                           .fade = strips_.empty() ? TimeSpan{-limits::time, -limits::time}
                                                   : fadeBetween(strips_.back().played.strip, strip),
                           .run = *(std::ranges::upper_bound(runs, strip.start, {}, &TimeSpan::start) - 1)});
    for (Placed& placed : strips_) {
        if (placed.played.strip.looping != Looping::None)
            placed.cycle = placed.played.motion->cycle();
        if (gaps == Gaps::Silent && placed.fade.start == placed.run.start)
            placed.fade.end = placed.fade.start;
    }
    placeAll(ground);
    bake();
}

Affine Sequence::linkTo(int strip) const {
    const PlayedStrip& first = strips_[strip - 1].played;
    const PlayedStrip& next = strips_[strip].played;
    const TimeSpan fade = strips_[strip].fade;
    const double middle = std::midpoint(fade.start, fade.end);
    return continues(first, next)
               ? Affine::Identity()
               : linedUp(*rig_, first, next, fade, next.strip.lineUp, turnBetween(*rig_, first, next, fade),
                         first.floorAt(middle) - next.floorAt(middle));
}

std::optional<Affine> Sequence::leadingUp(int strip) const {
    const auto held = std::find_if(strips_.begin() + strip, strips_.end(), [](const Placed& placed) {
        return placed.played.strip.pinned || placed.played.strip.isRoute();
    });
    if (held == strips_.end() || !held->played.strip.pinned)
        return std::nullopt;
    Affine placement = pinnedPlacement(*rig_, held->played);
    for (auto index = static_cast<int>(held - strips_.begin()); index > strip; --index)
        placement = placement * linkTo(index).inverse();
    return placement;
}

void Sequence::placeAll(const Ground& ground) {
    std::optional<int> lastHeld;
    for (int index = 0; index < size(); ++index) {
        Placed& placed = strips_[index];
        if (placed.played.strip.isRoute())
            walkRoute(index, ground);
        else if (const Placed* before = index > 0 ? &strips_[index - 1] : nullptr)
            placed.chained = before->tie ? placed.pinning.inverse() * *before->tie : before->chained * linkTo(index);
        if (placed.played.strip.pinned)
            followPin(index, lastHeld);
        if (placed.played.strip.pinned || placed.played.strip.isRoute())
            lastHeld = index;
    }
}

void Sequence::walkRoute(int strip, const Ground& ground) {
    Placed& placed = strips_[strip];
    const Strip& own = placed.played.strip;
    const auto meetingWith = [&](const PlayedStrip& other, const Affine& placement, double time) {
        const PoseSource source = [&](double moment) {
            Pose pose = other(moment);
            rig_->place(pose, placement);
            return pose;
        };
        return Meeting::of(*rig_, source, time, other.floorAt(time) + rig_->up().dot(placement.translation()));
    };
    WalkOrder order{rig_, own.route, own.length, own.takes(), ground};
    if (strip > 0)
        order.entry = meetingWith(strips_[strip - 1].played, placed.pinning * strips_[strip - 1].chained, own.start);
    if (strip + 1 < size() && !strips_[strip + 1].played.strip.isRoute()) {
        placed.tie = own.tied ? leadingUp(strip + 1) : std::nullopt;
        order.tied = placed.tie.has_value();
        order.exit = meetingWith(strips_[strip + 1].played, placed.tie.value_or(Affine::Identity()), own.end());
    }
    placed.played.motion = Motion::of(order);
    placed.chained = placed.pinning.inverse();
}

void Sequence::followPin(int strip, std::optional<int> last) {
    // Seconds. Every frame of a detour is baked.
    constexpr double shortestDetour = 0.2;
    constexpr double longestDetour = 120;
    Placed& placed = strips_[strip];
    const Strip& own = placed.played.strip;
    const Affine before = placed.pinning;
    const Affine pinning = pinnedPlacement(*rig_, placed.played) * placed.chained.inverse();
    for (Placed& other : std::span(strips_).subspan(last ? strip : 0))
        other.pinning = pinning;
    if (!last || pinning.isApprox(before, 1e-9))
        return;
    // The strips between the two give way; without any, the first does so after its pinned moment.
    const Strip& earlier = strips_[*last].played.strip;
    const double held = earlier.isRoute()
                            ? strips_[*last + 1].fade.start
                            : std::clamp(earlier.sceneTimeOf(earlier.pinTime), earlier.start, earlier.end());
    const double free =
        std::max(detours_.empty() ? span().start : detours_.back().span.end, placed.fade.start - longestDetour);
    const double start = std::max(*last + 1 < strip ? std::max(strips_[*last + 1].fade.start, held) : held, free);
    const double end = std::clamp(own.sceneTimeOf(own.pinTime), placed.fade.start, placed.fade.end);
    detours_.push_back({{start, std::max(end, start + shortestDetour)}, before, pinning});
    const Vec3 hips = rig_->hipsOf(chainedSource(strip)(end));
    placed.detour = (pinning * hips - before * hips).norm() * rig_->figure().metresPerUnit;
}

void Sequence::bake() {
    std::vector<Takeover> motions;
    std::vector<TimeSpan> reaches;
    for (int index = 0; index < countOf(strips_); ++index) {
        const Strip& strip = strips_[index].played.strip;
        const TimeSpan fade = strips_[index].fade;
        motions.push_back({chainedSource(index), fade, strip.easesSpeed, strip.holdsFeet});
        if (index > 0 && fade.length() > timeTolerance)
            reaches.push_back(reachOfJoin(*rig_, motions[index - 1].source, motions.back(), span()));
        else // A cut stays a cut.
            motions.back().easesSpeed = motions.back().holdsFeet = false;
    }
    for (const Detour& detour : detours_)
        reaches.push_back({std::max(detour.span.start - 0.3, span().start), detour.span.end + 0.3});
    for (const TimeSpan reach : mergedSpans(reaches)) {
        const int first = stripAt(reach.start - 2 * timeTolerance);
        const auto end =
            std::ranges::upper_bound(motions, reach.end, {}, [](const Takeover& motion) { return motion.fade.start; });
        std::vector<Detour> detours;
        std::ranges::copy_if(detours_, std::back_inserter(detours),
                             [&](const Detour& detour) { return reach.contains(detour.span.start); });
        joins_.push_back(bakedJoins(*rig_, std::span(motions.begin() + first, end), reach,
                                    detours.empty() ? pinningAt(reach.start) : detours.front().from, detours));
    }
}

PoseSource Sequence::chainedSource(int strip) const {
    return [this, strip](double time) {
        Pose pose = strips_[strip].played(time);
        rig_->place(pose, strips_[strip].chained);
        return pose;
    };
}

int Sequence::stripAt(double time) const {
    const auto next = std::ranges::upper_bound(strips_, time + timeTolerance, {},
                                               [](const Placed& placed) { return placed.fade.end; });
    return std::max(static_cast<int>(next - strips_.begin()) - 1, 0);
}

Affine Sequence::pinningAt(double time) const {
    const auto next =
        std::ranges::upper_bound(detours_, time, {}, [](const Detour& detour) { return detour.span.end; });
    return next == detours_.begin() ? strips_.front().pinning : (next - 1)->to;
}

Pose Sequence::poseAt(double time) const {
    time = std::clamp(time, span().start, span().end);
    const auto next = std::ranges::upper_bound(joins_, time + timeTolerance, {}, &PoseTable::start);
    Pose pose;
    if (next != joins_.begin() && (next - 1)->span().contains(time)) {
        pose = (next - 1)->at(time);
    } else {
        const Placed& placed = strips_[stripAt(time)];
        pose = placed.played(time);
        rig_->place(pose, pinningAt(time) * placed.chained);
    }
    rig_->conform(pose);
    return pose;
}

Contacts Sequence::contacts() const {
    constexpr double rate = 120;
    constexpr double shortest = 0.06;
    std::array<std::vector<bool>, 4> planted;
    for (int frame = 0; frame <= roundToInt(span().length() * rate); ++frame) {
        // Within a fade, a point is planted while it is in both strips.
        const double time = span().start + frame / rate;
        std::bitset<4> points = 0b1111;
        for (int index = stripAt(time); index < countOf(strips_) && strips_[index].fade.start < time + timeTolerance;
             ++index) {
            const PlayedStrip& played = strips_[index].played;
            const double part = fadeAt(strips_[index].fade, time);
            const std::bitset<4> own = played.motion->plantedAt(played.clipTimeAt(time), played.strip.looping);
            points = part > 0.8 ? own : part < 0.2 ? points : points & own;
        }
        for (std::size_t point = 0; point < planted.size(); ++point)
            planted[point].push_back(points[point]);
    }
    Contacts contacts;
    for (std::size_t point = 0; point < planted.size(); ++point)
        for (const FrameRange run : runsOf(planted[point]))
            if (run.count() > shortest * rate)
                contacts.push_back(
                    {static_cast<FootPoint>(point), {span().start + run.first / rate, span().start + run.last / rate}});
    return tidiedContacts(std::move(contacts));
}

std::pair<double, double> Sequence::presenceAt(double time) const {
    const TimeSpan run = strips_[stripAt(time)].run;
    const double ease = std::min(layerEase, run.length() / 2);
    return {easeInOut(std::min(time - run.start, run.end - timeTolerance - time) / ease), run.start};
}

std::pair<Vec3, double> Sequence::pinFor(int strip, double clipTime) const {
    const PlayedStrip& played = strips_[strip].played;
    const Pose own = played.motion->poseAt(clipTime, played.strip.looping);
    // On a detour, the strip has no one placement, and what shows at that moment counts.
    const double time = played.strip.sceneTimeOf(clipTime);
    Affine placement = pinningAt(time) * strips_[strip].chained;
    if (std::ranges::any_of(detours_, [&](const Detour& detour) { return detour.span.contains(time); }))
        placement = rig_->placing(rig_->hipsOf(own), rig_->hipsOf(poseAt(time)),
                                  rig_->headingOf(poseAt(time)) - rig_->headingOf(own));
    const AxisConversion conversion = toMetres(*rig_);
    const Vec3 left = conversion.direction(placement.linear() *
                                           (Eigen::AngleAxisd(rig_->headingOf(own), rig_->up()) * Vec3::UnitX()));
    return {conversion.point(placement * groundOf(*rig_, played, own)), toDegrees(std::atan2(-left.z(), left.x()))};
}

Take appendedTake(const Take& first, const Take& next, std::optional<double> fade) {
    const std::shared_ptr<const Rig> rig = Rig::of(figureOf(first));
    Strips strips{plainStrip({Tr::tr("The first take"), first}, 0), newStrip({Tr::tr("The second take"), next}, 0)};
    strips[1].start = strips[0].end();
    checkStrips(strips);
    JoinFreedom freedom = newJoin;
    if (fade)
        freedom.fade = std::max(roundToInt(*fade * first.rate) - 1, 0) / first.rate;
    matchJoin(rig, strips, 1, freedom);
    const Sequence sequence(rig, strips);
    const int frames = roundToInt(std::floor(sequence.span().end * first.rate + timeTolerance)) + 1;
    Take take = takeOfPoses(first, first.rate, frames, [&](int frame) { return sequence.poseAt(frame / first.rate); });
    take.contacts = retimedContacts(sequence.contacts(), [&](double time) { return Clock{0, first.rate}.snap(time); },
                                    {0, take.duration()});
    return take;
}

Strip newStrip(const Clip& clip, double start) {
    Strip strip = plainStrip(clip, start);
    strip.offset = restPoseFrames(*clip.take) / clip.take->rate;
    strip.length = std::max(strip.length - strip.offset, Strip::shortest);
    return strip;
}

} // namespace marey
