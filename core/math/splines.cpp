#include "core/math/splines.h"

#include <cmath>

namespace marey {

namespace {

Vec3 arcVector(const Quat& rotation) {
    const double sine = rotation.vec().norm();
    return sine < 1e-12 ? Vec3(2 * rotation.vec()) : Vec3(rotation.vec() * (2 * std::atan2(sine, rotation.w()) / sine));
}

/// Slerp that keeps the signs it is given. Choosing the short way inside a spline would make it jump
/// wherever two control points pass half a turn apart.
Quat alongArc(const Quat& from, const Quat& to, double u) {
    return from * fromRotationVector(u * arcVector(from.conjugate() * to));
}

} // namespace

Vec3 rotationVector(const Quat& rotation) {
    return arcVector(rotation.w() < 0 ? Quat(-rotation.coeffs()) : rotation);
}

Quat fromRotationVector(const Vec3& radians) {
    const double angle = radians.norm();
    const Vec3 vector = radians * (angle < 1e-12 ? 0.5 : std::sin(angle / 2) / angle);
    return {std::cos(angle / 2), vector.x(), vector.y(), vector.z()};
}

Vec3 cubicSegment(const Vec3& from, const Vec3& fromVelocity, const Vec3& to, const Vec3& toVelocity, double u) {
    const double v = 1 - u;
    return from + u * u * (3 - 2 * u) * (to - from) + u * v * (v * fromVelocity - u * toVelocity);
}

Quat sphericalSegment(const Quat& from, const Vec3& fromVelocity, const Quat& to, const Vec3& toVelocity, double u) {
    const Quat end = from.dot(to) < 0 ? Quat(-to.coeffs()) : to;
    const Quat leaving = from * fromRotationVector(fromVelocity / 3);
    const Quat arriving = end * fromRotationVector(-toVelocity / 3);
    const Quat middle = alongArc(leaving, arriving, u);
    return alongArc(alongArc(alongArc(from, leaving, u), middle, u), alongArc(middle, alongArc(arriving, end, u), u), u)
        .normalized();
}

} // namespace marey
