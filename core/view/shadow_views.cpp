#include "core/view/shadow_views.h"

namespace marey {

SunSlices::SunSlices(const Projection& projection, const Vec3& direction, Vec2 aside)
    : eye_(projection.viewpoint()), aside_(std::move(aside)) {
    // In steps, so that a zoom changes the texels seldom.
    const double slope = (projection.halfExtent() + eye_.shift.cwiseAbs()).norm();
    slope_ = std::exp2(std::ceil(4 * std::log2(slope)) / 4);
    // A long lens needs thin slices, or their length and not their width would set the texels' size.
    ratio_ = std::clamp(1 + 1.9 * slope_, 1.35, 2.5);
    // With a level side, the shadows of upright edges run along the texels, and have no teeth.
    const Vec3 level = direction.cross(Vec3::UnitY());
    const Vec3 side = level.isZero() ? Vec3::UnitX() : level.normalized();
    toSunSpace_ << side.transpose(), side.cross(direction).transpose(), direction.transpose();
}

int SunSlices::sliceAt(double depth) const {
    const double slice = std::ceil(std::log2(std::max(depth / firstDepth, 1.0)) / std::log2(ratio_));
    return static_cast<int>(std::min<double>(slice, mostSlices));
}

SunSlices::Cube SunSlices::cubeOf(int slice) const {
    const double far = firstDepth * std::pow(ratio_, slice);
    const double near = slice == 0 ? 0 : far / ratio_;
    // The least sphere around the slice, and a rim for the filter.
    const double ahead = std::min((near + far) / 2 * (1 + slope_ * slope_), far);
    const double side = 2.03 * std::hypot(far - ahead, far * slope_);
    const double texel = side / shadowMapSide;
    Vec3 centre = (toSunSpace_ * (eye_.position + ahead * eye_.forward()) / texel).array().round();
    centre.head<2>() += aside_;
    return {texel * centre, side};
}

Mat4 SunSlices::clipMatrix(int slice) const {
    const Cube cube = cubeOf(slice);
    return (Eigen::Scaling(2 / cube.side) * Eigen::Translation3d(-cube.centre) * Affine(toSunSpace_)).matrix();
}

Projection beamOf(const FrameLight& spot) {
    constexpr double widest = 165;
    return {{spot.position, Quat::FromTwoVectors(-Vec3::UnitZ(), spot.direction), std::min(spot.outerCone + 1, widest)},
            Vec2::Constant(shadowMapSide)};
}

} // namespace marey
