#include "core/animation/match.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace marey {

namespace {

/// Seconds between the frames that are compared.
constexpr double matchStep = 1.0 / 120;
/// How much of a clip's start may be skipped: a slow stride, which has every phase.
constexpr double entryReach = 1.25;

int stepsIn(double seconds) {
    return roundToInt(std::floor(seconds / matchStep + 1e-6));
}

/// Frames of a strip, in leg lengths, as seen from the floor below the hips.
struct Features {
    /// A column a frame: where joints are, how they move, and how still each foot point is.
    Eigen::MatrixXd columns;
    /// The hips' velocity along the ground, their height, and their heading in radians.
    std::vector<Vec3> travel{};
    std::vector<double> heights{};
    std::vector<double> headings{};
};

/// `count` frames, from a second of the clip before its time curve.
Features featuresOf(const Rig& rig, const PlayedStrip& played, double from, int count) {
    constexpr int reach = 2;
    const std::vector<std::pair<int, double>> joints = tellingJoints(rig);
    const Strip& strip = played.strip;
    const double duration = strip.take->duration();
    Features features{Eigen::MatrixXd::Zero(7L * countOf(joints), count)};
    std::vector<Pose> poses;
    std::vector<bool> moves;
    for (int frame = -reach; frame < count + reach; ++frame) {
        const double time = strip.warped(from + frame * matchStep * strip.speed);
        poses.push_back(played.motion->poseAt(time, strip.looping));
        moves.push_back(TimeSpan{0, duration}.contains(time) ||
                        strip.loopsAt(time < 0 ? Looping::Start : Looping::End));
    }
    for (int frame = 0; frame < count; ++frame) {
        const int now = frame + reach;
        const int before = moves[now - reach] ? now - reach : now;
        const int after = moves[now + reach] ? now + reach : now;
        features.headings.push_back(rig.headingOf(poses[now]));
        features.heights.push_back((rig.up().dot(rig.hipsOf(poses[now])) - played.motion->floor()) / rig.legLength());
        const Mat3 unturn = Eigen::AngleAxisd(-features.headings.back(), rig.up()).matrix() / rig.legLength();
        const Vec3 ground = rig.level(rig.hipsOf(poses[now])) + rig.up() * played.motion->floor();
        for (int index = 0; index < countOf(joints); ++index) {
            const auto [joint, weight] = joints[index];
            const auto placeOn = [&, joint = joint](int on) -> Vec3 {
                return jointWorld(rig.skeleton(), poses[on], joint).translation();
            };
            const Vec3 velocity =
                unturn * (placeOn(after) - placeOn(before)) / (std::max(after - before, 1) * matchStep);
            if (index == 0)
                features.travel.push_back(rig.level(velocity));
            features.columns.block<7, 1>(7L * index, frame) << unturn * (placeOn(now) - ground),
                0.06 * (velocity - features.travel.back()), 0.25 / (1 + velocity.squaredNorm());
            features.columns.block<7, 1>(7L * index, frame) *= weight;
        }
    }
    return features;
}

/// For each frame, how much would be lost with the frames between it and `edge`. One stride is like another, but a
/// stop, a turn or a jump is what its clip is there for.
std::vector<double> lossesToward(const Features& features, int edge) {
    std::vector<double> losses(features.travel.size());
    for (int frame = 0; frame < countOf(losses); ++frame) {
        for (int lost = std::min(frame, edge); lost <= std::max(frame, edge); lost += 2) {
            const double speed = std::abs(features.travel[lost].norm() - features.travel[frame].norm());
            const double turn = std::abs(std::remainder(features.headings[lost] - features.headings[frame], 2 * pi));
            const double rise = std::abs(features.heights[lost] - features.heights[frame]);
            losses[frame] = std::max({losses[frame], speed - 0.2 - 0.25 * features.travel[frame].norm(),
                                      2 * (turn - 0.3), 8 * (rise - 0.11)});
        }
    }
    return losses;
}

/// In steps: how much later the first strip ends, how much later in its clip the second begins, and the fade.
struct JoinChoice {
    int end = 0;
    int slip = 0;
    int fade = 0;
};

/// What those may be. The fades increase.
struct JoinRanges {
    FrameRange ends;
    FrameRange slips;
    std::vector<int> fades;
};

class JoinSearch {
public:
    JoinSearch(const Rig& rig, const PlayedStrip& first, const PlayedStrip& next, JoinRanges ranges, double reluctance)
        : ranges_(std::move(ranges)), reluctance_(reluctance), firstEdge_(ranges_.fades.back() - ranges_.ends.first),
          nextEdge_(-ranges_.slips.first),
          shift_(roundToInt(first.strip.end() / matchStep - next.strip.offset / next.strip.speed / matchStep)),
          first_(featuresOf(rig, first, first.strip.unwarpedAt(first.strip.end() - firstEdge_ * matchStep),
                            ranges_.ends.count() + ranges_.fades.back())),
          next_(featuresOf(rig, next, next.strip.unwarpedAt(next.strip.start - nextEdge_ * matchStep),
                           ranges_.slips.count() + ranges_.fades.back())),
          firstLosses_(lossesToward(first_, firstEdge_)), nextLosses_(lossesToward(next_, nextEdge_)),
          sums_(Eigen::MatrixXd::Zero(first_.columns.cols() + 1, next_.columns.cols() + 1)) {
        for (Eigen::Index entering = 0; entering < next_.columns.cols(); ++entering)
            for (Eigen::Index leaving = 0; leaving < first_.columns.cols(); ++leaving)
                sums_(leaving + 1, entering + 1) =
                    sums_(leaving, entering) + (first_.columns.col(leaving) - next_.columns.col(entering)).norm();
    }

    JoinChoice best() const {
        JoinChoice found{.fade = ranges_.fades.front()};
        double least = costOf(found);
        for (const int fade : ranges_.fades)
            for (int end = ranges_.ends.first; end <= ranges_.ends.last; ++end)
                for (int slip = ranges_.slips.first; slip <= ranges_.slips.last; ++slip)
                    if (const double cost = costOf({end, slip, fade}); cost < least)
                        std::tie(least, found) = std::pair(cost, JoinChoice{end, slip, fade});
        return found;
    }

private:
    double costOf(JoinChoice choice) const {
        const auto [end, slip, fade] = choice;
        const int leaving = firstEdge_ + end - fade;
        const int entering = nextEdge_ + slip;
        const double seconds = (fade + 1) * matchStep;
        // What disagrees must be made up for, which shows the more the shorter the fade is.
        const double difference =
            (sums_(leaving + fade + 1, entering + fade + 1) - sums_(leaving, entering)) / (fade + 1);
        const double changeOfSpeed = (first_.travel[leaving] - next_.travel[entering + fade]).norm();
        const double roughness = difference * (1 + 0.15 / seconds) + 0.04 * changeOfSpeed / seconds;
        const double dropped = matchStep * (reluctance_ * std::abs(end) + std::abs(slip));
        const double loss = 3 * (firstLosses_[leaving + fade / 3] + nextLosses_[entering + fade - fade / 3]) +
                            0.12 * dropped + 0.1 * seconds;
        // A capture at 30, 60 or 120 fps that stays on the frames of 30 fps film is shown as it was recorded.
        const bool staysOnFrames = (shift_ + end - fade - slip) % 4 == 0;
        return roughness + loss + (staysOnFrames ? 0 : 0.1);
    }

    JoinRanges ranges_;
    double reluctance_;
    /// Among the features, the frames at which the first strip ends and the second begins so far.
    int firstEdge_;
    int nextEdge_;
    /// Steps from the scene's start to that of the second clip, for a join without a fade.
    int shift_;
    Features first_;
    Features next_;
    std::vector<double> firstLosses_;
    std::vector<double> nextLosses_;
    /// The distances between frames, summed along each diagonal.
    Eigen::MatrixXd sums_;
};

/// In steps.
std::vector<int> fadesToTry(std::optional<double> given, double room) {
    if (given)
        return {stepsIn(*given)};
    std::vector<int> fades;
    for (const double seconds : {0.2, 0.3, 0.4, 0.5, 0.6})
        fades.push_back(stepsIn(std::min(seconds, room)));
    return fades;
}

/// How much earlier or later than the user's choice the second strip may begin in its clip. It keeps `kept` seconds.
FrameRange slipsFor(const Strip& wanted, double kept) {
    const double spare =
        wanted.loopsAt(Looping::Start) ? entryReach : std::max(wanted.start - wanted.clipSpan().start, 0.0);
    const double reach = entryReach / std::max(wanted.speed, 0.5);
    const double back = std::min(spare, reach / 2);
    return {-stepsIn(back),
            stepsIn(std::max(std::min({reach - back, 0.45 * wanted.length, wanted.length - kept}), 0.0))};
}

/// The same for the end of the first.
FrameRange endsFor(const Strip& first, const JoinFreedom& freedom, double kept) {
    const double spare =
        first.loopsAt(Looping::End) ? freedom.later : std::max(first.clipSpan().end - first.end(), 0.0);
    return {-stepsIn(std::max(std::min({freedom.earlier, 0.45 * first.length, first.length - kept}), 0.0)),
            stepsIn(std::min(freedom.later, spare))};
}

bool restsAt(const std::shared_ptr<const Rig>& rig, const Strip& strip, double time) {
    return Meeting::of(*rig, PlayedStrip(rig, strip), time, 0).isAtRest();
}

/// A route finds its own way into step, so nothing is searched. It is under way where its neighbour is, and otherwise
/// waits throughout the fade.
void joinRoute(const std::shared_ptr<const Rig>& rig, Strip& first, Strip& next, std::optional<double> given) {
    constexpr double usualFade = 0.3;
    const double fade = std::min(given.value_or(usualFade), std::min(first.length, next.length) / (given ? 1 : 2));
    const bool atRest = !first.isRoute()  ? restsAt(rig, first, first.end() - fade / 2)
                        : !next.isRoute() ? restsAt(rig, next, next.start + fade / 2)
                                          : first.route.endsAtRest;
    if (Route route = first.route; first.isRoute()) {
        route.endsAtRest = atRest;
        route.points.back().wait = atRest ? std::max(route.points.back().wait, fade) : 0;
        first = route == first.route ? first : routeStrip(first, route);
    }
    if (Route route = next.route; next.isRoute()) {
        route.startsAtRest = atRest;
        const double longer = atRest ? std::max(fade - route.points.front().wait, 0.0) : 0;
        route.points.front().wait += longer;
        for (RoutePoint& point : std::span(route.points).subspan(1))
            point.time += longer;
        next = route == next.route ? next : routeStrip(next, route);
    }
    next.start = first.end() - std::min({fade, first.length, next.length});
}

} // namespace

void matchJoin(const std::shared_ptr<const Rig>& rig, Strips& strips, int index, JoinFreedom freedom) {
    Strip& first = strips[index - 1];
    Strip& next = strips[index];
    const double oldEnd = next.end();
    const double taken = index > 1 ? std::max(strips[index - 2].end() - first.start, 0.0) : 0;
    const double following = index + 1 < countOf(strips) ? std::max(oldEnd - strips[index + 1].start, 0.0) : 0;
    std::optional<double> given = freedom.fade || next.fade == 0 ? freedom.fade : next.fade;
    if (first.isRoute() || next.isRoute()) {
        joinRoute(rig, first, next, given);
        return shiftStrips(strips, index + 1, next.end() - oldEnd);
    }
    if (next.matchesFrames && next.length + next.slip / next.speed > given.value_or(0) + following + Strip::shortest) {
        next.offset -= next.slip;
        next.length += next.slip / next.speed;
    }
    // What an earlier match has cut off is on offer again, so that matching anew wears no strip down.
    if (next.matchesFrames && freedom.earlier > 0 &&
        first.length + first.cut / first.speed > std::max(taken, given.value_or(0)) + Strip::shortest) {
        freedom.reluctance = first.cut / first.speed > freedom.earlier ? newJoin.reluctance : freedom.reluctance;
        freedom.earlier = std::max(freedom.earlier, first.cut / first.speed + timeTolerance);
        first.length += std::exchange(first.cut, 0) / first.speed;
    }
    const double shorter = std::min(first.length, next.length);
    if (given > shorter + 1.5 / first.take->rate)
        throw Error(
            Tr::tr("The cross-fade is longer than the shorter take, which lasts %1 s.").arg(shorter, 0, 'g', 3));
    given = given > shorter ? std::optional(shorter) : given;

    // A short strip is to be more than its two fades.
    const double room = std::min({0.35 * shorter, (first.length - taken) / 1.5, (next.length - following) / 1.5});
    const std::vector<int> fades = fadesToTry(given, std::max(room, 0.0));
    const double longest = given.value_or(fades.back() * matchStep);
    JoinChoice choice{.fade = fades[fades.size() / 2]};
    // A fade of many seconds has no frames that agree better than others.
    if (next.matchesFrames && longest <= 4)
        choice = JoinSearch(*rig, {rig, first}, {rig, next},
                            {endsFor(first, freedom, taken + longest), slipsFor(next, longest + following), fades},
                            freedom.reluctance)
                     .best();

    const double slip = choice.slip * matchStep;
    first.length += choice.end * matchStep;
    first.cut -= choice.end * matchStep * first.speed;
    next.slip = next.matchesFrames ? slip * next.speed : next.slip;
    next.offset += slip * next.speed;
    next.length -= slip;
    next.start = first.end() - given.value_or(choice.fade * matchStep);
    shiftStrips(strips, index + 1, next.end() - oldEnd);
}

} // namespace marey
