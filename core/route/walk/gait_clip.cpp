#include "core/route/walk/gait_clip.h"

#include "core/cleanup/feet.h"
#include "core/cleanup/samples.h"
#include "core/math/curve_fit.h"

namespace marey {

namespace {

/// Reads a take's poses as a gait. Speeds are in leg lengths a second.
class GaitReader {
public:
    GaitReader(const Rig& rig, std::vector<Pose> poses) : rig_(rig), poses_(std::move(poses)) {
        const std::array feet{footJointsOf(rig.skeleton(), rig.legs()[0].limb),
                              footJointsOf(rig.skeleton(), rig.legs()[1].limb)};
        for (const Pose& pose : poses_) {
            const std::vector<Affine> world = forwardKinematics(rig.skeleton(), pose);
            const auto at = [&](int joint) -> Vec3 { return world[joint].translation(); };
            Moment& moment = moments_.emplace_back();
            moment.points = rig.landmarksOf(pose);
            moment.facing = rig.facingOf(pose);
            moment.sole = limits::magnitude;
            for (int side = 0; side < 2; ++side) {
                const Limb& leg = rig.legs()[side].limb;
                moment.apart += (side == 0 ? 0.5 : -0.5) * (at(leg.middle) + at(leg.end)) / rig.legLength();
                for (const int joint : feet[side])
                    moment.sole = std::min(moment.sole, rig.up().dot(at(joint)));
            }
        }
        leaveTreadmill();
        findCourse();
    }

    void fill(GaitClip& clip) const {
        const std::vector<Event> events = eventsOf();
        const std::vector<double> floors = floorsOf(events);
        clip.floor = medianOf(floors);
        clip.stands = std::ranges::all_of(moments_, [&](const Moment& moment) {
            return std::ranges::equal(moment.points, moments_.front().points, [&](const Vec3& a, const Vec3& b) {
                return (a - b).norm() < 0.12 * rig_.legLength();
            });
        });
        for (std::size_t index = 1; index < events.size(); ++index)
            if (const Event from = events[index - 1], to = events[index]; isPiece(from, to))
                clip.pieces.push_back({{from.frame, to.frame}, from.support, to.support});
        double way = 0;
        for (int frame = 0; frame < count(); ++frame) {
            if (frame > 0 && !clip.stands)
                way += std::max((roots_[frame] - roots_[frame - 1]).dot(rig_.directionOf(bearings_[frame])), 0.0);
            // A figure that stands keeps its sway.
            const int anchor = clip.stands ? 0 : frame;
            GaitFrame& own = clip.frames.emplace_back(
                GaitFrame{poses_[frame], way, bearings_[anchor], {holdOf(frame, 0), holdOf(frame, 1)}});
            rig_.place(own.pose, rig_.placing(roots_[anchor] + floors[frame] * rig_.up(), Vec3::Zero(), -own.bearing));
            rig_.conform(own.pose);
            const Landmarks points = rig_.landmarksOf(own.pose);
            own.ankles = {points[0].x(), points[2].x()};
            const int middle = std::clamp(frame, 1, count() - 2);
            const Eigen::VectorXd features =
                gaitFeatures(rig_, poses_[middle - 1], poses_[middle], poses_[middle + 1], floors[frame]);
            clip.features.conservativeResize(features.size(), count());
            clip.features.col(frame) = features;
        }
        // A dancer's feet pass each other too, on the way to nowhere.
        std::erase_if(clip.pieces,
                      [&](const GaitPiece& piece) { return clip.wayOf(piece.frames) < 0.1 * rig_.legLength(); });
    }

private:
    struct Moment {
        Landmarks points;
        double facing = 0;
        /// From the right shin to the left, in leg lengths.
        Vec3 apart = Vec3::Zero();
        /// The height of the lowest joint of the feet.
        double sole = 0;
    };

    struct Event {
        int frame;
        Support support;
    };

    int count() const { return countOf(poses_); }

    Vec3 velocityOf(int point, int frame) const {
        const int before = std::max(frame - 1, 0);
        const int after = std::min(frame + 1, count() - 1);
        return rig_.level(moments_[after].points[point] - moments_[before].points[point]) * gaitRate /
               ((after - before) * rig_.legLength());
    }

    /// Where the lowest foot keeps going one way, the figure is really going the other.
    void leaveTreadmill() {
        const double lowest = std::ranges::min(moments_, {}, &Moment::sole).sole;
        std::vector<double> alongX;
        std::vector<double> across;
        const Vec3 side = rig_.directionOf(pi / 2);
        for (int frame = 0; frame < count(); ++frame) {
            const Landmarks& points = moments_[frame].points;
            if (moments_[frame].sole > lowest + 0.04 * rig_.legLength())
                continue;
            const Vec3 velocity = velocityOf(rig_.up().dot(points[1] - points[3]) < 0 ? 1 : 3, frame);
            alongX.push_back(velocity.x());
            across.push_back(velocity.dot(side));
        }
        const Vec3 belt = medianOf(alongX) * Vec3::UnitX() + medianOf(across) * side;
        for (int frame = 0; frame < count() && belt.norm() > 0.4; ++frame) {
            const Affine onward(Eigen::Translation3d(-belt * rig_.legLength() * frame / gaitRate));
            rig_.place(poses_[frame], onward);
            for (Vec3& point : moments_[frame].points)
                point = onward * point;
        }
    }

    /// The hips' way without their sway. Where they hardly travel, the course is where they face.
    void findCourse() {
        CurveFit<Vec3> path(count(), std::pow(0.22 * gaitRate, 4));
        for (int frame = 0; frame < count(); ++frame)
            path.pull(frame, rig_.level(moments_[frame].points[hipsLandmark]), 1);
        roots_ = path.solve();
        double facing = moments_.front().facing;
        for (int frame = 0; frame < count(); ++frame) {
            const int next = std::max(frame, 1);
            const Vec3 velocity = (roots_[next] - roots_[next - 1]) * gaitRate / rig_.legLength();
            speeds_.push_back(velocity.norm());
            facing += std::remainder(moments_[frame].facing - facing, 2 * pi);
            // A walk backwards must not flip between half a turn to the left and to the right.
            const double aside = std::remainder(rig_.bearingOf(velocity) - facing - 0.5, 2 * pi) + 0.5;
            bearings_.push_back(facing + easeInOut((velocity.norm() - 0.2) / 0.5) * aside);
        }
        bearings_ = evenedOut(bearings_, 0.12 * gaitRate);
    }

    bool restsOn(int frame) const {
        for (int point = 0; point <= hipsLandmark; ++point)
            if (velocityOf(point, frame).norm() > 0.3)
                return false;
        return true;
    }

    /// Where the legs pass each other between two clear strides, and where each rest begins and ends.
    std::vector<Event> eventsOf() const {
        constexpr double clearLead = 0.08;
        constexpr int settling = 12;
        std::vector<bool> resting(count());
        for (int frame = 0; frame < count(); ++frame)
            resting[frame] = restsOn(frame);
        std::vector<Event> events;
        for (const FrameRange rest : runsOf(resting))
            events.insert(events.end(),
                          {{std::min(rest.first + settling, (rest.first + rest.last) / 2), Support::Both},
                           {std::max(rest.last - settling, (rest.first + rest.last) / 2), Support::Both}});
        const auto leadOn = [&](int frame) { return moments_[frame].apart.dot(rig_.directionOf(bearings_[frame])); };
        double lastLead = 0;
        int crossing = 0;
        for (int frame = 0; frame < count(); ++frame) {
            const double lead = leadOn(frame);
            if (frame > 0 && lead * leadOn(frame - 1) <= 0)
                crossing = std::abs(lead) < std::abs(leadOn(frame - 1)) ? frame : frame - 1;
            if (std::abs(lead) > clearLead && lead * lastLead < 0)
                events.push_back({crossing, lead > 0 ? Support::Right : Support::Left});
            lastLead = resting[frame] ? 0 : std::abs(lead) > clearLead ? lead : lastLead;
        }
        std::ranges::stable_sort(events, {}, &Event::frame);
        return events;
    }

    double soleAround(int frame) const {
        constexpr int reach = 8;
        const int first = std::max(frame - reach, 0);
        return std::ranges::min(std::span(moments_).subspan(first, std::min(frame + reach + 1, count()) - first), {},
                                &Moment::sole)
            .sole;
    }

    bool areLevel(const Event& a, const Event& b) const {
        return std::abs(soleAround(a.frame) - soleAround(b.frame)) < 0.06 * rig_.legLength();
    }

    bool isPiece(const Event& from, const Event& to) const {
        const double seconds = (to.frame - from.frame) / gaitRate;
        return from.support != to.support && seconds > 0.15 && seconds < 2 && areLevel(from, to) &&
               (roots_[to.frame] - roots_[from.frame]).norm() > 0.15 * rig_.legLength();
    }

    /// For each frame. A capture's floor may slope, or have steps.
    std::vector<double> floorsOf(std::span<const Event> events) const {
        CurveFit<double> floor(count(), 0);
        for (int frame = 0; frame + 1 < count(); ++frame)
            floor.pullStep(frame, 0, 1);
        floor.pull(0, std::ranges::min(moments_, {}, &Moment::sole).sole, events.empty() ? 1 : 0);
        for (int index = 0; index < countOf(events); ++index) {
            // One sole often lies lower than the other, which is no slope.
            for (const int other : {std::max(index - 1, 0), index, index, std::min(index + 1, countOf(events) - 1)})
                if (areLevel(events[index], events[other]))
                    floor.pull(events[index].frame, soleAround(events[other].frame), 100);
        }
        return floor.solve();
    }

    /// The brisker the gait, the faster a foot rolls while it bears the weight.
    FootHold holdOf(int frame, int side) const {
        const double heel = velocityOf(2 * side, frame).norm();
        const double ball = velocityOf(2 * side + 1, frame).norm();
        const double still = 0.2 + 0.3 * std::min(speeds_[frame], 1.8);
        return {easeInOut(2 - std::min(heel, ball) / still),
                (heel * heel + 0.002) / (heel * heel + ball * ball + 0.004),
                easeInOut(2 - std::max(heel, ball) / (0.3 * still))};
    }

    const Rig& rig_;
    std::vector<Pose> poses_;
    std::vector<Moment> moments_;
    std::vector<Vec3> roots_;
    std::vector<double> speeds_;
    std::vector<double> bearings_;
};

} // namespace

Eigen::VectorXd gaitFeatures(const Rig& rig, const Pose& before, const Pose& now, const Pose& after, double floor) {
    // Seconds: a difference in velocity counts as much as the way that it makes in this time.
    constexpr double foresight = 0.1;
    const std::vector<std::pair<int, double>> joints = tellingJoints(rig);
    const Mat3 unturn = Eigen::AngleAxisd(-rig.headingOf(now), rig.up()).matrix() / rig.legLength();
    const Vec3 ground = rig.level(rig.hipsOf(now)) + floor * rig.up();
    Eigen::VectorXd features(6 * joints.size());
    for (int index = 0; index < countOf(joints); ++index) {
        const auto placeIn = [&](const Pose& pose) -> Vec3 {
            return jointWorld(rig.skeleton(), pose, joints[index].first).translation();
        };
        features.segment<6>(6L * index) << unturn * (placeIn(now) - ground),
            unturn * (placeIn(after) - placeIn(before)) * foresight * gaitRate / 2;
        features.segment<6>(6L * index) *= joints[index].second;
    }
    return features;
}

GaitClip::GaitClip(const Rig& rig, std::vector<Pose> poses) {
    poses.resize(std::max(countOf(poses), 3), poses.back());
    GaitReader(rig, std::move(poses)).fill(*this);
}

} // namespace marey
