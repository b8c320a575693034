#pragma once

#include <Eigen/Geometry>

#include <numbers>
#include <optional>

namespace marey {

using Vec2 = Eigen::Vector2d;
using Vec3 = Eigen::Vector3d;
using Mat3 = Eigen::Matrix3d;
using Mat4 = Eigen::Matrix4d;
using Quat = Eigen::Quaterniond;
using Affine = Eigen::Affine3d;
using Box = Eigen::AlignedBox3d;
using Ray = Eigen::ParametrizedLine<double, 3>;

constexpr double pi = std::numbers::pi;
/// Metres a second, each second.
constexpr double earthGravity = 9.81;

constexpr double toRadians(double degrees) {
    return degrees * pi / 180;
}

constexpr double toDegrees(double radians) {
    return radians * 180 / pi;
}

/// `degrees` plus the whole turns that bring it nearest to `reference`.
double unwrapDegrees(double degrees, double reference);

/// A right-handed turn about axis 0 (X), 1 (Y) or 2 (Z).
Quat axisRotation(int axis, double degrees);

/// The shortest turn that takes one direction to another.
Quat rotationBetween(const Vec3& from, const Vec3& to);

double degreesBetween(const Vec3& a, const Vec3& b);

/// The nearest rotation that takes axes to axes.
Quat squaredRotation(const Quat& rotation);

/// Translation · rotation · scale.
Affine composeTransform(const Vec3& translation, const Quat& rotation, const Vec3& scale = Vec3::Ones());

/// The rotation of a transform that has scale but no shear.
Quat rotationOf(const Affine& transform);

/// The distance along a ray to a triangle, seen from either side.
std::optional<double> intersectTriangle(const Ray& ray, const Vec3& a, const Vec3& b, const Vec3& c);

double distanceToSegment(const Vec2& point, const Vec2& from, const Vec2& to);

} // namespace marey
