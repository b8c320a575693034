#include "core/route/walk/walk_body.h"

#include "core/cleanup/feet.h"
#include "core/cleanup/leg_fit.h"
#include "core/cleanup/samples.h"
#include "core/math/curve_fit.h"
#include "core/math/splines.h"
#include "core/route/walk/foot_path.h"

#include <tbb/parallel_for.h>

namespace marey {

namespace {

/// Outweighs every other wish of a fit.
constexpr double exactly = 1e8;

/// Poses a walk in stages, each over all of its frames. All is in the take's space.
class WalkPoser {
public:
    WalkPoser(const WalkOrder& order, const StepTrack& track, const Relief& relief, Walk& walk)
        : order_(order), rig_(*order.rig), space_(rig_), relief_(relief), walk_(walk), line_(walk.plan.journey->line()),
          frames_(std::max(roundToInt(std::ceil(order.seconds * gaitRate - timeTolerance)), 2) + 1),
          clearance_(walk.plan.gaits->clearance() * rig_.up()) {
        tbb::parallel_for(0, count(), [&](int frame) { frames_[frame] = track.frameAt(frame / gaitRate); });
    }

    void run() {
        turnAlongLine();
        carryAlongLine();
        passPoints();
        findLeans();
        tbb::parallel_for(0, 2, [&](int side) { planFoot(side); });
        poseLegs();
        report();
    }

private:
    int count() const { return countOf(frames_); }

    const Pose& ownPose(int frame) const { return frames_[frame].gait.pose; }

    double bearingOn(int frame) const { return frames_[frame].gait.bearing + turns_[frame]; }

    /// From a frame to the next, in the take's unit.
    double wayAfter(int frame) const {
        frame = std::min(frame, count() - 2);
        return (frames_[frame + 1].gait.way - frames_[frame].gait.way) / rig_.figure().metresPerUnit;
    }

    Affine placingOn(int frame) const {
        return rig_.placing(Vec3::Zero(), roots_[frame] + clearance_, bearingOn(frame));
    }

    /// The clips keep their own turns, and what the line needs beyond those is spread over a step or two.
    void turnAlongLine() {
        CurveFit<double> fit(count(), std::pow(0.16 * gaitRate, 4));
        const auto missOn = [&](int frame) {
            return bearingAlong(rig_, line_, frames_[frame].gait.way) - frames_[frame].gait.bearing;
        };
        for (int frame = 0; frame < count(); ++frame) {
            const double pace = std::min(wayAfter(frame) * gaitRate / rig_.legLength(), 1.0);
            // At a halt it must not meet the way out halfway.
            fit.pull(frame, missOn(frame), pace == 0 && line_.haltsAt(frames_[frame].gait.way) ? 100 : 0.01 + pace);
            if (frame + 1 < count())
                fit.pullStep(frame, 0, pace == 0 ? exactly : std::pow(0.25 * gaitRate, 2));
        }
        for (const auto& [meeting, frame] : {std::pair{&order_.entry, 0}, std::pair{&order_.exit, count() - 1}}) {
            if (!meeting->has_value() || (frame > 0 && !order_.tied))
                continue;
            const double turn = (*meeting)->facing - rig_.facingOf(ownPose(frame)) - frames_[frame].gait.bearing;
            fit.pull(frame, missOn(frame) + std::remainder(turn - missOn(frame), 2 * pi), exactly);
        }
        turns_ = fit.solve();
    }

    /// The figure goes the way that it faces, as near to the line as that allows.
    void carryAlongLine() {
        CurveFit<Vec3> fit(count(), 0);
        for (int frame = 0; frame < count(); ++frame) {
            fit.pull(frame, space_.toTake(line_.placeAt(frames_[frame].gait.way)), 1);
            if (frame + 1 < count())
                fit.pullStep(frame, wayAfter(frame) * rig_.directionOf((bearingOn(frame) + bearingOn(frame + 1)) / 2),
                             wayAfter(frame) == 0 ? exactly : std::pow(0.3 * gaitRate, 2));
        }
        roots_ = fit.solve();
    }

    Vec3 hipsAt(double frame) const {
        const auto on = [&](int whole) { return rig_.level(placingOn(whole) * rig_.hipsOf(ownPose(whole))); };
        const int before = std::min(static_cast<int>(frame), count() - 2);
        return on(before) + (frame - before) * (on(before + 1) - on(before));
    }

    /// The hips go through timed points and stops, and may cut the others by a hand's breadth.
    void passPoints() {
        const double slack = std::min(0.1 * rig_.legLength(), 0.09 / rig_.figure().metresPerUnit);
        const auto& route = walk_.plan.route;
        const Journey& journey = *walk_.plan.journey;
        CurveFit<Vec3> fit(count(), std::pow(0.3 * gaitRate, 4));
        for (int frame = 0; frame + 1 < count(); ++frame) {
            fit.pull(frame, Vec3::Zero(), wayAfter(frame) == 0 ? 0 : 1);
            fit.pullStep(frame, Vec3::Zero(), wayAfter(frame) == 0 ? exactly : 0);
        }
        for (int point = 0; point < route.size(); ++point) {
            const bool isEnd = point == 0 || point + 1 == route.size();
            const bool exact = isEnd || route.points[point].timed || journey.stopsAt(point);
            const auto passing = std::ranges::lower_bound(frames_, line_.distanceOf(point), {},
                                                          [](const TrackedFrame& one) { return one.gait.way; });
            const double time = point + 1 == route.size() && order_.tied ? order_.seconds
                                : point == 0 && order_.entry             ? 0
                                                                         : journey.stayAt(point).start;
            const double frame =
                std::min(exact ? time * gaitRate : static_cast<double>(passing - frames_.begin()), count() - 1.0);
            const Vec3 miss = rig_.level(space_.toTake(route.points[point].position)) - hipsAt(frame);
            const double share = exact ? 1 : std::max(1 - slack / std::max(miss.norm(), 1e-12), 0.0);
            fit.pull(roundToInt(frame), share * miss, share > 0 ? 3000 : 0);
        }
        std::ranges::transform(roots_, fit.solve(), roots_.begin(), std::plus());
    }

    /// Into a curve, by nearly as much as balances the turning that is added; and a little into a climb.
    void findLeans() {
        constexpr double steepest = 0.3;
        // People also step outward under a body that leans less.
        constexpr double share = 0.8;
        const double metres = rig_.figure().metresPerUnit;
        const double reach = rig_.legLength() * metres / 2;
        std::vector<Vec2> angles;
        for (int frame = 0; frame < count(); ++frame) {
            const double turning = (turns_[std::min(frame + 1, count() - 1)] - turns_[frame]) * gaitRate;
            const double speed = wayAfter(frame) * gaitRate * metres;
            const double way = frames_[frame].gait.way;
            const double climb = (relief_.levelAt(way + reach) - relief_.levelAt(way - reach)) / (2 * reach);
            angles.emplace_back(std::clamp(share * std::atan(speed * turning / earthGravity), -steepest, steepest),
                                speed > 0 ? std::clamp(0.25 * climb, 0.0, steepest / 2) : 0);
        }
        angles = evenedOut(angles, 0.2 * gaitRate);
        for (int frame = 0; frame < count(); ++frame) {
            const Vec3 forward = rig_.directionOf(bearingOn(frame));
            leans_.push_back({-angles[frame][0] * forward, angles[frame][1] * rig_.up().cross(forward)});
        }
    }

    /// How far a sole at this height must be lifted. It comes on softly, a little under a clip's own floor.
    double liftOutOfFloor(double height) const {
        const double softness = 0.006 * rig_.legLength();
        return softness * std::log1p(std::exp(std::min(-height / softness - 2.5, 100.0)));
    }

    void planFoot(int side) {
        const Leg& leg = rig_.legs()[side];
        const std::vector<int> joints = footJointsOf(rig_.skeleton(), leg.limb);
        FootPath& path = feet_[side];
        for (int frame = 0; frame < count(); ++frame) {
            const auto& [gait, stretch, resting] = frames_[frame];
            const Vec3 ankle = jointWorld(rig_.skeleton(), gait.pose, leg.limb.end).translation();
            const Vec3 ball = jointWorld(rig_.skeleton(), gait.pose, leg.ball).translation();
            const Affine placing = placingOn(frame);
            // The hips stay on the line, so a lean takes the feet outward.
            const Vec3 outward = leans_[frame].sideways.cross(-rig_.up().dot(rig_.hipsOf(gait.pose)) * rig_.up());
            double sole = limits::magnitude;
            for (const int joint : joints)
                sole = std::min(sole, rig_.up().dot(jointWorld(rig_.skeleton(), gait.pose, joint).translation()));
            path.push_back({placing * (ankle + (1 - resting) * (stretch - 1) * ankle.x() * Vec3::UnitX()) + outward +
                                liftOutOfFloor(sole) * rig_.up(),
                            placing.linear() * (ball - ankle), gait.feet[side], turns_[frame], resting, sole});
        }
        holdInFootprints(rig_, path);
        putOnGround(rig_, path, [&](const Vec3& place, int frame) {
            return relief_.heightAt(space_.toRoute(place), frames_[frame].gait.way) / rig_.figure().metresPerUnit;
        });
    }

    /// On the ground and leaning, with its head nearer to level, and turned into the curve ahead. Its legs are still
    /// its clips'.
    Pose bodyOn(int frame, double level) const {
        constexpr int foresight = 24;
        // Both legs must reach the ground, so the spine does most of a sideways lean.
        const double ofPelvis = rig_.anatomy().spine.empty() ? 1 : 0.3;
        Pose pose = ownPose(frame);
        const auto& [sideways, forward] = leans_[frame];
        const double sunk = rig_.up().dot(rig_.hipsOf(pose)) * (1 - std::cos(sideways.norm()));
        const Affine placing = Eigen::Translation3d((level - sunk) * rig_.up()) * placingOn(frame);
        const Vec3 hips = placing * rig_.hipsOf(pose);
        rig_.place(pose, Eigen::Translation3d(hips) * fromRotationVector(ofPelvis * sideways + forward) *
                             Eigen::Translation3d(-hips) * placing);
        Poser poser(rig_.skeleton(), std::move(pose));
        if (const std::vector<int>& spine = rig_.anatomy().spine; !spine.empty())
            poser.turnTo(spine.front(), fromRotationVector((1 - ofPelvis) * sideways) * poser.rotation(spine.front()));
        const double ahead = turns_[std::min(frame + foresight, count() - 1)] - turns_[frame];
        if (const int head = rig_.anatomy().head; head >= 0)
            poser.turnTo(head, Eigen::AngleAxisd(0.5 * std::tanh(ahead), rig_.up()) *
                                   fromRotationVector(-sideways / 2) * poser.rotation(head));
        return poser.pose();
    }

    /// The knee would like to bend as in its clip, and further by as much as its foot stands higher than the other.
    PlannedLeg plannedLeg(int frame, int side, const Pose& body, double level) const {
        const Limb& limb = rig_.legs()[side].limb;
        const FootFrame& foot = feet_[side][frame];
        const auto own = [&](int joint) -> Vec3 {
            return jointWorld(rig_.skeleton(), ownPose(frame), joint).translation();
        };
        const Vec3 hip = own(limb.upper);
        const Vec3 knee = own(limb.middle);
        const Vec3 ankle = own(limb.end);
        const double straight = (hip - knee).norm() + (knee - ankle).norm();
        const double span =
            (hip - ankle - (std::max(foot.level - level, 0.0) + liftOutOfFloor(foot.sole)) * rig_.up()).norm();
        return {.hip = jointWorld(rig_.skeleton(), body, limb.upper).translation(),
                .ankle = foot.ankle,
                .ball = foot.ankle + foot.toBall,
                .span = unlockedSpan(span, straight, 1),
                .straightSpan = straight,
                .freedom = foot.hold.held < 0.5                             ? FootFreedom::Swings
                           : foot.hold.onBall > 0.6 && foot.hold.flat < 0.9 ? FootFreedom::RollsAboutBall
                                                                            : FootFreedom::None};
    }

    void poseLegs() {
        std::vector<double> levels(count());
        for (int frame = 0; frame < count(); ++frame)
            levels[frame] = std::min(feet_[0][frame].level, feet_[1][frame].level);
        for (const double level : levels)
            walk_.soles.push_back(level + rig_.up().dot(clearance_));
        levels = evenedOut(levels, 0.1 * gaitRate);
        std::vector<Pose>& poses = walk_.poses.poses;
        poses.resize(count());
        std::vector<PlannedLegs> planned(count());
        tbb::parallel_for(0, count(), [&](int frame) {
            poses[frame] = bodyOn(frame, levels[frame]);
            planned[frame] = {
                {plannedLeg(frame, 0, poses[frame], levels[frame]), plannedLeg(frame, 1, poses[frame], levels[frame])},
                true};
        });
        // The hips must keep to the line, and rolls are as slow as the corrections that they serve.
        const std::vector<LegFit> fits =
            fitLegs(planned, gaitRate, {.roll = {0.5, 0.04}, .heldSlack = 15, .hipsAxis = rig_.up()});
        tbb::parallel_for(0, count(), [&](int frame) {
            Poser poser(rig_.skeleton(), poses[frame]);
            poser.moveBy(rig_.carrier(), fits[frame].hips);
            for (int side = 0; side < 2; ++side) {
                const auto& [limb, ball, hinge] = rig_.legs()[side];
                const FootFrame& foot = feet_[side][frame];
                const Quat rotation = foot.turn * Quat(placingOn(frame).linear()) *
                                      jointRotation(rig_.skeleton(), ownPose(frame), limb.extremity());
                const Vec3 ankle = fits[frame].ankles[side];
                const double moved =
                    rig_.up().dot(ankle + fits[frame].rolls[side] * foot.toBall - foot.ankle - foot.toBall);
                const double lift = liftOutOfFloor(foot.sole + liftOutOfFloor(foot.sole) + moved);
                placeFoot(poser, limb, ball == limb.end ? -1 : ball, hinge,
                          {ankle + lift * rig_.up(), rotation, foot.toBall, fits[frame].rolls[side]});
            }
            poses[frame] = poser.pose();
        });
    }

    void report() {
        walk_.poses.rate = gaitRate;
        walk_.planted.resize(count());
        for (int side = 0; side < 2; ++side) {
            const FootPath& path = feet_[side];
            for (const FrameRange stance : stancesOf(path)) {
                const FootFrame& foot = path[flattestFrame(path, stance)];
                const Vec3 forward = rig_.level(foot.toBall).isZero() ? rig_.directionOf(bearingOn(stance.first))
                                                                      : Vec3(rig_.level(foot.toBall).normalized());
                walk_.plan.footprints.push_back({side, space_.toRoute(rig_.level(foot.ankle) + foot.level * rig_.up()),
                                                 space_.toRoute(0.24 * rig_.legLength() * forward)});
            }
            for (int frame = 0; frame < count(); ++frame) {
                const auto [held, onBall, flat] = path[frame].hold;
                walk_.planted[frame][2L * side] = held > 0.9 && (flat > 0.5 || onBall < 0.5);
                walk_.planted[frame][2L * side + 1] = held > 0.9 && (flat > 0.5 || onBall >= 0.5);
            }
        }
        for (int frame = 1; frame < count(); ++frame)
            walk_.plan.addedTurning += std::abs(turns_[frame] - turns_[frame - 1]);
    }

    /// As rotation vectors.
    struct Lean {
        Vec3 sideways;
        Vec3 forward;
    };

    const WalkOrder& order_;
    const Rig& rig_;
    RouteSpace space_;
    const Relief& relief_;
    Walk& walk_;
    const RouteLine& line_;
    std::vector<TrackedFrame> frames_;
    Vec3 clearance_;
    /// For each frame: the radians that are added to the clips' own bearing, and the place that they play over.
    std::vector<double> turns_;
    std::vector<Vec3> roots_;
    std::vector<Lean> leans_;
    std::array<FootPath, 2> feet_;
};

} // namespace

double bearingAlong(const Rig& rig, const RouteLine& line, double distance) {
    return RouteSpace(rig).bearingOf(line.headingAround(distance, 0.8 * rig.legLength() * rig.figure().metresPerUnit));
}

void poseWalk(const WalkOrder& order, const StepTrack& track, const Relief& relief, Walk& walk) {
    WalkPoser(order, track, relief, walk).run();
}

} // namespace marey
