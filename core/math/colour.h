#pragma once

#include "core/math/geometry.h"

namespace marey {

/// Between the sRGB that people pick and the linear light that glTF and FBX hold. Both clamp to 0…1.
inline Vec3 toLinear(const Vec3& srgb) {
    return srgb.cwiseMax(0).cwiseMin(1).unaryExpr([](double part) {
        return part <= 0.04045 ? part / 12.92 : std::min(std::pow((part + 0.055) / 1.055, 2.4), 1.0);
    });
}

inline Vec3 toSrgb(const Vec3& linear) {
    return linear.cwiseMax(0).cwiseMin(1).unaryExpr(
        [](double part) { return part <= 0.0031308 ? part * 12.92 : 1.055 * std::pow(part, 1 / 2.4) - 0.055; });
}

} // namespace marey
