#include "core/camera/viewpoint.h"

#include "core/camera/rig.h"

#include <algorithm>
#include <cmath>

namespace marey {

namespace {
constexpr double nearPlane = 0.03;
constexpr double nearestOrbit = 0.08;
constexpr double farthestOrbit = 1e5;

/// How far before its target, and behind it, a flat view sees.
double flatReach(double height) {
    return std::max(200.0, 20 * height);
}
} // namespace

Projection::Projection(Viewpoint viewpoint, const Vec2& size)
    : viewpoint_(std::move(viewpoint)), size_(size.cwiseMax(1)),
      focalPixels_(size_.y() / 2 / std::tan(toRadians(viewpoint_.verticalFov) / 2)) {}

Mat4 Projection::clipMatrix() const {
    Mat4 lens = Mat4::Zero();
    const double pixels = pixelsPerMetre(1);
    lens(0, 0) = 2 * pixels / size_.x();
    lens(1, 1) = 2 * pixels / size_.y();
    lens.col(2).head<2>() = viewpoint_.shift.cwiseQuotient(halfExtent());
    if (viewpoint_.isFlat())
        lens.bottomRightCorner<2, 2>() << -1 / flatReach(viewpoint_.flatHeight), -1, 0, 1;
    else
        lens.bottomRightCorner<2, 2>() << -1, -2 * nearPlane, -1, 0;
    return lens * viewpoint_.world().inverse(Eigen::Isometry).matrix();
}

std::optional<Vec2> Projection::toPixel(const Vec3& point) const {
    const Vec3 local = viewpoint_.rotation.conjugate() * (point - viewpoint_.position);
    if (-local.z() < nearPlane)
        return std::nullopt;
    const Vec2 aside = local.head<2>() + local.z() * viewpoint_.shift;
    return size_ / 2 + Vec2(aside.x(), -aside.y()) * pixelsPerMetre(-local.z());
}

Ray Projection::rayThrough(const Vec2& pixel) const {
    const Vec2 offset = pixel - size_ / 2 + focalPixels_ * Vec2(viewpoint_.shift.x(), -viewpoint_.shift.y());
    if (viewpoint_.isFlat())
        return {viewpoint_.world() * (Vec3(offset.x(), -offset.y(), 0) * viewpoint_.flatHeight / size_.y()),
                viewpoint_.forward()};
    return {viewpoint_.position, viewpoint_.rotation * Vec3(offset.x(), -offset.y(), -focalPixels_).normalized()};
}

double Projection::metresPerPixel(const Vec3& point) const {
    if (viewpoint_.isFlat())
        return viewpoint_.flatHeight / size_.y();
    return std::max((point - viewpoint_.position).dot(viewpoint_.forward()), nearPlane) / focalPixels_;
}

Orbit Orbit::ahead(const Viewpoint& viewpoint, double distance) {
    const Vec3 angles = aimAngles(viewpoint.forward(), toEuler(viewpoint.rotation, EulerOrder::ZXY));
    return {viewpoint.position + distance * viewpoint.forward(), angles.y(), -angles.x(), distance};
}

Viewpoint Orbit::viewpoint() const {
    Viewpoint eye = perspective();
    if (flat) {
        eye.flatHeight = 2 * distance * std::tan(toRadians(eye.verticalFov) / 2);
        eye.position = target - flatReach(eye.flatHeight) * eye.forward();
    }
    return eye;
}

Viewpoint Orbit::perspective() const {
    const Quat rotation = axisRotation(1, yaw) * axisRotation(0, -pitch);
    return {target + rotation * Vec3(0, 0, distance), rotation};
}

Orbit Orbit::turned(double yawBy, double pitchBy) const {
    return {target, yaw + yawBy, std::clamp(pitch + pitchBy, -90.0, 90.0), distance,
            flat && yawBy == 0 && pitchBy == 0};
}

Orbit Orbit::lookedAround(double yawBy, double pitchBy) const {
    Orbit orbit = turned(yawBy, pitchBy);
    orbit.target += perspective().position - orbit.perspective().position;
    return orbit;
}

Orbit Orbit::alongAxis(int axis, bool opposite) const {
    const double sign = opposite ? -1 : 1;
    return {target, axis == 0 ? 90 * sign : axis == 2 && opposite ? 180 : 0, axis == 1 ? 90 * sign : 0, distance, true};
}

Orbit Orbit::zoomed(double factor) const {
    return {target, yaw, pitch, std::clamp(distance * factor, nearestOrbit, farthestOrbit), flat};
}

Orbit Orbit::panned(const Vec2& metres) const {
    return {target + viewpoint().rotation * Vec3(metres.x(), metres.y(), 0), yaw, pitch, distance, flat};
}

Orbit Orbit::framing(const Box& box) const {
    if (box.isEmpty())
        return *this;
    const double radius = std::max(box.diagonal().norm() / 2, 0.2);
    return Orbit{box.center(), yaw, pitch, radius, flat}.zoomed(1.15 /
                                                                std::sin(toRadians(viewpoint().verticalFov) / 2));
}

} // namespace marey
