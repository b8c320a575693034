#pragma once

#include "core/mesh/ground.h"
#include "core/route/walk/step_track.h"

#include <bitset>

namespace marey {

/// The moment of another motion that a walk sets off from, or arrives at. All is in the take's space.
struct Meeting {
    /// `floor` is the height of that motion's soles.
    static Meeting of(const Rig& rig, const PoseSource& source, double time, double floor);

    /// Below the hips, at the height of the soles.
    Vec3 place;
    double facing;
    /// Without the sway of its steps, in leg lengths a second.
    Vec3 velocity;
    Eigen::VectorXd features;

    bool isAtRest() const { return velocity.norm() < 0.35; }

    bool operator==(const Meeting&) const = default;
};

/// All that decides a walk.
struct WalkOrder {
    std::shared_ptr<const Rig> rig;
    Route route;
    /// It lasts so long, whatever the route's last time says.
    double seconds;
    Takes takes;
    Ground ground{};
    /// It sets off from there in place of its first point, in step.
    std::optional<Meeting> entry{};
    /// It ends in step with that; if it is tied, also there in place of its last point.
    std::optional<Meeting> exit{};
    bool tied = false;

    bool operator==(const WalkOrder&) const = default;
};

struct Footprint {
    /// 0 is the left.
    int side;
    /// The ground below the ankle, and the way from there to the tip of the toes.
    Vec3 heel;
    Vec3 toTip;
};

/// Why a leg of a route does not look right.
struct LegProblem {
    /// The point that it leads to.
    int point;
    /// A few words to mark it with, and the whole sentence.
    QString label;
    QString text;
};

/// How a route is walked. Places are in the route's space, and times are seconds from its start.
struct WalkPlan {
    /// With its ends where and when they really are.
    Route route;
    std::shared_ptr<const Journey> journey;
    /// The ground's height at each of the line's stations.
    std::vector<double> levels{};
    std::vector<Footprint> footprints{};
    std::vector<PlayedStep> steps{};
    /// Radians, summed, by which the figure is turned beyond what its clips do.
    double addedTurning = 0;
    std::vector<LegProblem> problems{};
    std::shared_ptr<const GaitSet> gaits{};
};

/// A solved route, in the take's space. All lists have one entry for each pose.
struct Walk {
    WalkPlan plan;
    PoseTable poses{};
    /// In the order of FootPoint.
    std::vector<std::bitset<4>> planted{};
    /// The height of the lower sole.
    std::vector<double> soles{};
};

/// The order's route, between its meetings and within its seconds.
Route routeOfOrder(const WalkOrder& order);

/// Throws if the figure or the takes cannot walk, or the route is too long.
void checkWalk(const WalkOrder& order);
/// Throws as that does.
Walk solvedWalk(const WalkOrder& order);

} // namespace marey
