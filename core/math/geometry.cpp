#include "core/math/geometry.h"

#include <cmath>

namespace marey {

double unwrapDegrees(double degrees, double reference) {
    return degrees + 360 * std::round((reference - degrees) / 360);
}

Quat axisRotation(int axis, double degrees) {
    const double half = toRadians(degrees) / 2;
    Quat rotation(std::cos(half), 0, 0, 0);
    rotation.vec()[axis] = std::sin(half);
    return rotation;
}

Quat rotationBetween(const Vec3& from, const Vec3& to) {
    // Quat::FromTwoVectors does the same, but instantiates an SVD that takes longer to compile than this folder.
    const Vec3 axis = from.cross(to);
    if (axis.norm() > 1e-12 * from.norm() * to.norm())
        return Quat(Eigen::AngleAxisd(std::atan2(axis.norm(), from.dot(to)), axis.normalized()));
    return from.dot(to) >= 0 ? Quat::Identity() : Quat(Eigen::AngleAxisd(pi, from.unitOrthogonal()));
}

Affine composeTransform(const Vec3& translation, const Quat& rotation, const Vec3& scale) {
    Affine transform = Affine::Identity();
    transform.linear() = rotation.toRotationMatrix() * scale.asDiagonal();
    transform.translation() = translation;
    return transform;
}

Quat rotationOf(const Affine& transform) {
    Mat3 axes = transform.linear();
    for (int column = 0; column < 3; ++column)
        axes.col(column).normalize();
    return Quat(axes).normalized();
}

std::optional<double> intersectTriangle(const Ray& ray, const Vec3& a, const Vec3& b, const Vec3& c) {
    const Vec3 normal = (b - a).cross(c - a);
    const double distance = normal.dot(a - ray.origin()) / normal.dot(ray.direction());
    if (!std::isfinite(distance) || distance < 0)
        return std::nullopt;
    const Vec3 point = ray.pointAt(distance);
    const auto inside = [&](const Vec3& from, const Vec3& to) {
        return (to - from).cross(point - from).dot(normal) >= 0;
    };
    return inside(a, b) && inside(b, c) && inside(c, a) ? std::optional(distance) : std::nullopt;
}

double distanceToSegment(const Vec2& point, const Vec2& from, const Vec2& to) {
    const Vec2 along = to - from;
    const double fraction = std::clamp((point - from).dot(along) / std::max(along.squaredNorm(), 1e-9), 0.0, 1.0);
    return (from + fraction * along - point).norm();
}

Quat squaredRotation(const Quat& rotation) {
    Mat3 left = rotation.toRotationMatrix();
    Mat3 square = Mat3::Zero();
    for (int round = 0; round < 3; ++round) {
        Eigen::Index row = 0;
        Eigen::Index column = 0;
        left.cwiseAbs().maxCoeff(&row, &column);
        square(row, column) = std::copysign(1.0, left(row, column));
        left.row(row).setZero();
        left.col(column).setZero();
    }
    return square.determinant() > 0 ? Quat(square) : rotation;
}

double degreesBetween(const Vec3& a, const Vec3& b) {
    return toDegrees(std::atan2(a.cross(b).norm(), a.dot(b)));
}

} // namespace marey
