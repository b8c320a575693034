#include "core/evaluate/sight.h"

namespace marey {

Sight::Sight(const Projection& projection, std::optional<Vec3> sun, std::vector<FrameLight> spots, double floor)
    : sun_(std::move(sun)), spots_(std::move(spots)), floor_(floor) {
    // Soft shadows and occlusion reach in from a little beyond the edges.
    constexpr double margin = 0.06;
    const Viewpoint& eye = projection.viewpoint();
    const Vec2 half = projection.halfExtent() + Vec2::Constant(margin * projection.halfExtent().y());
    for (int side = 0; side < 4; ++side) {
        const int axis = side / 2;
        const double sign = side % 2 == 0 ? 1 : -1;
        const Vec3 inward = -sign * Vec3::Unit(axis);
        const double slope = eye.isFlat() ? 0 : half[axis] + sign * eye.shift[axis];
        const double aside = eye.isFlat() ? half[axis] : 0;
        planes_[side] = {eye.rotation * (inward - slope * Vec3::UnitZ()).normalized(), eye.world() * (-aside * inward)};
    }
    planes_.back() = {eye.forward(), eye.position};
}

DepthRange Sight::swept(const Box& box, const Vec3& way) const {
    const Vec3 centre = box.center();
    const Vec3 half = box.sizes() / 2;
    double enters = 0;
    double leaves = 1;
    for (const auto& plane : planes_) {
        const double inside = plane.signedDistance(centre) + plane.normal().cwiseAbs().dot(half);
        const double gain = plane.normal().dot(way);
        if (inside < 0 && inside + gain < 0)
            return {};
        if (inside < 0)
            enters = std::max(enters, -inside / gain);
        else if (inside + gain < 0)
            leaves = std::min(leaves, -inside / gain);
    }
    if (enters > leaves)
        return {};
    const auto& ahead = planes_.back();
    const double reach = ahead.normal().cwiseAbs().dot(half);
    const double first = ahead.signedDistance(centre + enters * way);
    const double last = ahead.signedDistance(centre + leaves * way);
    return {std::min(first, last) - reach, std::max(first, last) + reach};
}

DepthRange Sight::shadowDepthsOf(const Box& box) const {
    // What lies flat on the floor shades nothing.
    const double height = box.max().y() - floor_;
    if (!sun_ || height < 1e-3)
        return {};
    return swept(box, *sun_ * (height / std::max(-sun_->y(), 1e-3)));
}

bool Sight::isInBeam(const Box& box, int spot) const {
    const FrameLight& light = spots_[spot];
    const Vec3 way = box.center() - light.position;
    const double along = way.dot(light.direction);
    const double half = toRadians(light.outerCone) / 2;
    return std::cos(half) * (way - along * light.direction).norm() - std::sin(half) * along < box.diagonal().norm() / 2;
}

bool Sight::heeds(const Box& box) const {
    bool matters = !depthsOf(box).empty() || !shadowDepthsOf(box).empty();
    for (int spot = 0; spot < countOf(spots_) && !matters; ++spot)
        matters = isInBeam(box, spot);
    return matters;
}

} // namespace marey
