#pragma once

#include "core/math/geometry.h"

namespace marey {

/// The rotation's axis, scaled by its angle in radians, the short way round.
Vec3 rotationVector(const Quat& rotation);
Quat fromRotationVector(const Vec3& radians);

/// The cubic from `from` to `to` at fraction `u`. Each velocity is per whole segment.
Vec3 cubicSegment(const Vec3& from, const Vec3& fromVelocity, const Vec3& to, const Vec3& toVelocity, double u);

/// The spherical Bézier from `from` to `to` the short way, by de Casteljau's construction with slerps.
/// Each velocity is angular, in that end's own axes, in radians per whole segment.
Quat sphericalSegment(const Quat& from, const Vec3& fromVelocity, const Quat& to, const Vec3& toVelocity, double u);

/// From 0 to 1 as `part` goes from 0 to 1, level at both ends.
inline double easeInOut(double part) {
    const double within = std::clamp(part, 0.0, 1.0);
    return within * within * (3 - 2 * within);
}

} // namespace marey
