#pragma once

#include "core/route/walk/relief.h"
#include "core/route/walk/walk.h"

namespace marey {

/// Between a route's space, in metres with Y up, and a take's.
class RouteSpace {
public:
    explicit RouteSpace(const Rig& rig)
        : toRoute_(AxisConversion(rig.figure().axes, Axes::YUp, rig.figure().metresPerUnit).matrix()),
          toTake_(toRoute_.inverse()), ahead_(rig.bearingOf(toTake_ * Vec3::UnitZ())) {}

    Vec3 toTake(const Vec3& metres) const { return toTake_ * metres; }

    Vec3 toRoute(const Vec3& units) const { return toRoute_ * units; }

    /// Of a line's heading.
    double bearingOf(double heading) const {
        return ahead_ + (toTake_.linear().determinant() > 0 ? heading : -heading);
    }

private:
    Affine toRoute_;
    Affine toTake_;
    double ahead_;
};

/// The bearing that a walker takes at a distance along a line. It rounds corners over about a stride.
double bearingAlong(const Rig& rig, const RouteLine& line, double distance);

/// Puts a track's frames on the plan's line and on the ground, and fills the walk with them.
void poseWalk(const WalkOrder& order, const StepTrack& track, const Relief& relief, Walk& walk);

} // namespace marey
