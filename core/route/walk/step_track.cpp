#include "core/route/walk/step_track.h"

#include "core/cleanup/samples.h"
#include "core/math/curve_fit.h"

#include <numeric>

namespace marey {

namespace {

/// Ticks on either side of a join over which it fades, where both clips have them.
constexpr int joinReach = 12;
/// Ticks of a step over which the figure blends out of standing, or into it.
constexpr int restReach = 18;

FootHold holdBetween(const FootHold& from, const FootHold& to, double part) {
    return {std::lerp(from.held, to.held, part), std::lerp(from.onBall, to.onBall, part),
            std::lerp(from.flat, to.flat, part)};
}

GaitFrame frameOfClip(const GaitClip& clip, double frame) {
    GaitFrame result = clip.frames[static_cast<int>(frame)];
    const GaitFrame& next = clip.frames[static_cast<int>(std::ceil(frame))];
    const double part = frame - std::floor(frame);
    blendInto(result.pose, next.pose, part);
    result.feet = {holdBetween(result.feet[0], next.feet[0], part), holdBetween(result.feet[1], next.feet[1], part)};
    return result;
}

} // namespace

void StepTrack::addCue(int clip, int origin, FrameRange fade) {
    if (!cues_.empty() && cues_.back().clip == clip && (cues_.back().origin == origin || clip == gaits_.idle()))
        return;
    fade.first = cues_.empty() ? fade.first : std::max(fade.first, cues_.back().fade.first);
    cues_.push_back({clip, origin, fade});
}

void StepTrack::addDeadline(int tick, double time) {
    if (tick <= (deadlines_.empty() ? 0 : deadlines_.back().end) || time < timed_ + timeTolerance)
        return;
    deadlines_.push_back({tick, time - std::exchange(timed_, time)});
}

void StepTrack::addRest(double until) {
    addCue(gaits_.idle(), now(), {now(), now()});
    ticks_.resize(ticks_.size() + std::max(roundToInt((until - timed_) * gaitRate), 0), Tick(ticks_.back()));
    addDeadline(now(), until);
}

std::vector<int> StepTrack::addCues(std::span<const ChosenStep> steps, bool fromRest, bool toRest) {
    std::vector<int> begins;
    int tick = now();
    // Of the piece before: its ticks, and those that its clip has after it.
    int lasted = 0;
    int spare = 0;
    for (const auto& [piece, waypoints] : steps) {
        const auto [first, last] = piece.frames;
        const int reach = std::min({joinReach, lasted / 2, (last - first) / 2});
        FrameRange fade{tick - std::min(reach, first), tick + std::min(reach, spare)};
        if (begins.empty() && fromRest) {
            if (piece.from != Support::Both)
                madeUp_.push_back(tick += settlingFrames);
            fade = {std::max(now(), tick - first), tick + std::min(restReach, last - first)};
        }
        addCue(piece.clip, tick - first, fade);
        begun_.emplace_back(piece, begins.emplace_back(tick));
        lasted = last - first;
        spare = countOf(gaits_.clipAt(piece.clip).frames) - 1 - last;
        tick += lasted;
    }
    begins.push_back(tick);
    if (toRest && steps.back().piece.to == Support::Both) {
        addCue(gaits_.idle(), tick, {tick - joinReach / 2, tick + 2 * restReach});
    } else if (toRest) {
        addCue(gaits_.idle(), tick, {tick - std::min(restReach, lasted), tick + std::min(settlingFrames, spare)});
        madeUp_.push_back(std::exchange(tick, tick + settlingFrames));
    }
    begins.push_back(tick);
    return begins;
}

Vec2 StepTrack::changeAfter(int tick) const {
    Vec2 change = Vec2::Zero();
    Vec2 holds = Vec2::Ones();
    Vec2 slips = Vec2::Zero();
    for (const auto& [clip, frame, weight, growth] : sharesAt(tick + 0.5)) {
        const GaitFrame& before = clip->frames[static_cast<int>(frame)];
        const GaitFrame& after = clip->frames[static_cast<int>(std::ceil(frame))];
        change += weight * Vec2(after.way - before.way, after.bearing - before.bearing);
        holds = holds.cwiseProduct(Vec2(before.feet[0].held + 0.01, before.feet[1].held + 0.01));
        slips += growth * Vec2(before.ankles[0], before.ankles[1]);
    }
    // Where two clips have the standing foot in other places, it is the body that moves between those.
    change[0] -= holds.dot(slips) / holds.sum();
    return change;
}

void StepTrack::addTicks(std::span<const ChosenStep> steps, std::span<const int> begins, double metres) {
    const int first = now();
    std::vector<double> stretches;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const auto& [piece, waypoints] = steps[index];
        const double planned = metres * (waypoints.count() - 1) / steps.back().waypoints.last;
        const double own = gaits_.clipAt(piece.clip).wayOf(piece.frames) * rig_.figure().metresPerUnit;
        stretches.resize(begins[index + 1] - first, std::min(planned / std::max(own, 1e-9), 2.0));
    }
    stretches.resize(begins.back() - first, stretches.back());
    stretches = evenedOut(stretches, 0.13 * gaitRate);
    std::vector<double> ways;
    for (int tick = first; tick < begins.back(); ++tick) {
        const Vec2 change = changeAfter(tick);
        ways.push_back(std::max(change[0] * rig_.figure().metresPerUnit * stretches[tick - first], 1e-9));
        ticks_.push_back({0, ticks_.back().bearing + change[1], stretches[tick - first]});
    }
    const double scale = metres / std::accumulate(ways.begin(), ways.end(), 0.0);
    for (int tick = first; tick < now(); ++tick) {
        ticks_[tick + 1].distance = ticks_[tick].distance + scale * ways[tick - first];
        ticks_[tick + 1].stretch *= scale;
    }
    // A rest goes over from the stretch before it to the one after it.
    int rested = first;
    while (rested > 0 && ticks_[rested - 1].distance == ticks_[first].distance)
        --rested;
    for (int tick = rested; tick <= first; ++tick)
        ticks_[tick].stretch = std::lerp(ticks_[first + 1].stretch, ticks_[tick].stretch,
                                         rested == 0 ? 0 : easeInOut((first + 1.0 - tick) / (first + 1 - rested)));
}

void StepTrack::addRun(const Route& route, const Journey& journey, FrameRange run, std::span<const ChosenStep> steps) {
    // Seconds. Between points that are nearer, the clips keep their own changes of pace.
    constexpr double wellApart = 1.2;
    const RouteLine& line = journey.line();
    if (journey.stopsAt(run.first))
        addRest(journey.stayAt(run.first).end);
    const int first = now();
    addTicks(steps, addCues(steps, journey.stopsAt(run.first), journey.stopsAt(run.last)),
             line.distanceOf(run.last) - line.distanceOf(run.first));
    const double end = journey.stayAt(run.last).start;
    for (int point = run.first + 1; point < run.last; ++point) {
        const double time = journey.stayAt(point).start;
        const auto passed = std::ranges::lower_bound(ticks_.begin() + first, ticks_.end() - 2, line.distanceOf(point),
                                                     {}, &Tick::distance);
        if (route.points[point].timed || std::min(time - timed_, journey.stayAt(point + 1).start - time) > wellApart)
            addDeadline(static_cast<int>(passed - ticks_.begin()), time);
    }
    addDeadline(now(), std::max(end, timed_ + 2 * timeTolerance));
}

void StepTrack::finish() {
    if (now() == 0 || deadlines_.empty() || deadlines_.back().end < now()) {
        ticks_.push_back(ticks_.back());
        addDeadline(now(), timed_ + 1 / gaitRate);
    }
    // Short steps are also a little slower, as on stairs; and so are the first and the last.
    std::vector<double> seconds;
    for (const Tick& tick : std::span(ticks_).subspan(1))
        seconds.push_back(std::pow(std::max(tick.stretch, 0.3), -0.25) / gaitRate);
    for (const int tick : madeUp_)
        for (int near = std::max(tick - 3 * restReach, 0); near < std::min(tick + 3 * restReach, now()); ++near)
            seconds[near] *= 1 + 0.4 * easeInOut(1 - std::abs(near - tick) / (3.0 * restReach));
    times_.push_back(0);
    for (const double interval : meetingDeadlines(seconds, deadlines_, 0.35 * gaitRate))
        times_.push_back(times_.back() + interval);
}

std::vector<StepTrack::Share> StepTrack::sharesAt(double tick) const {
    std::vector<Share> shares;
    auto cue = std::ranges::upper_bound(cues_.begin() + 1, cues_.end(), tick, {},
                                        [](const Cue& one) { return one.fade.first; });
    // Half a tick before, now, and half a tick after.
    for (Vec3 left = Vec3::Ones(); left[1] > 0;) {
        const auto& [index, origin, fade] = *--cue;
        const GaitClip& clip = gaits_.clipAt(index);
        const double last = countOf(clip.frames) - 1;
        // The idle plays to and fro.
        const double frame = index == gaits_.idle() ? std::abs(std::remainder(tick - origin, 2 * last))
                                                    : std::clamp(tick - origin, 0.0, last);
        const auto partAt = [&, span = TimeSpan{1.0 * fade.first, 1.0 * fade.last}](double moment) {
            return cue == cues_.begin() ? 1 : fadeAt(span, moment);
        };
        const Vec3 parts(partAt(tick - 0.5), partAt(tick), partAt(tick + 0.5));
        const Vec3 weights = left.cwiseProduct(parts);
        shares.push_back({&clip, frame, weights[1], weights[2] - weights[0]});
        left -= weights;
    }
    return shares;
}

TrackedFrame StepTrack::frameAt(double time) const {
    const int tick =
        static_cast<int>(std::ranges::upper_bound(times_.begin() + 1, times_.end() - 1, time) - times_.begin()) - 1;
    const double part = std::clamp((time - times_[tick]) / std::max(times_[tick + 1] - times_[tick], 1e-12), 0.0, 1.0);
    const auto between = [&](double Tick::* field) {
        return std::lerp(ticks_[tick].*field, ticks_[tick + 1].*field, part);
    };
    TrackedFrame tracked{{{}, between(&Tick::distance), between(&Tick::bearing)}, between(&Tick::stretch)};
    std::array<FootHold, 2>& feet = tracked.gait.feet;
    std::array<double, 2> lifted{};
    double total = 0;
    for (const auto& [clip, frame, weight, growth] : sharesAt(tick + part)) {
        const GaitFrame own = frameOfClip(*clip, frame);
        const double share = total == 0 ? 1 : weight / (total + weight);
        if (total == 0)
            tracked.gait.pose = own.pose;
        blendInto(tracked.gait.pose, own.pose, share);
        for (std::size_t side = 0; side < feet.size(); ++side) {
            feet[side] = holdBetween(feet[side], own.feet[side], share);
            // A foot is let go as soon as a clip that swings it begins to show, or it would have to catch up.
            lifted[side] = std::max(lifted[side], (1 - own.feet[side].held) * easeInOut(weight / 0.3));
            feet[side].held = 1 - lifted[side];
        }
        tracked.resting += clip == &gaits_.clipAt(gaits_.idle()) ? weight : 0;
        total += weight;
    }
    // A short step is a small one altogether: less lift, less roll and less swing of the arms.
    const double calm = 0.5 * easeInOut((0.8 - tracked.stretch) / 0.8);
    if (calm > 0)
        blendInto(tracked.gait.pose, gaits_.clipAt(gaits_.idle()).frames.front().pose, calm);
    tracked.stretch /= 1 - calm;
    rig_.conform(tracked.gait.pose);
    return tracked;
}

std::vector<PlayedStep> StepTrack::steps() const {
    std::vector<PlayedStep> played;
    played.reserve(begun_.size());
    for (const auto& [piece, tick] : begun_)
        played.push_back({piece, {times_[tick], times_[tick + piece.frames.count() - 1]}});
    return played;
}

} // namespace marey
