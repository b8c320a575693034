#pragma once

#include "core/math/euler.h"
#include "core/scene/kinds/light.h"

namespace marey {

constexpr double fbxTicksPerSecond = 46'186'158'000.0;

/// Frames a second, by TimeMode; 0 stands for the custom rate.
constexpr std::array<double, 19> fbxRates{0,  120, 100,  60,         50, 48, 30, 30,         30 / 1.001, 30 / 1.001,
                                          25, 24,  1000, 24 / 1.001, 0,  96, 72, 60 / 1.001, 120 / 1.001};

/// By RotationOrder.
constexpr std::array fbxOrders{EulerOrder::XYZ, EulerOrder::XZY, EulerOrder::YZX,
                               EulerOrder::YXZ, EulerOrder::ZXY, EulerOrder::ZYX};

/// By LightType.
constexpr std::array fbxLightTypes{LightType::Point, LightType::Directional, LightType::Spot};

/// A film back is measured in inches.
constexpr double millimetresPerInch = 25.4;

/// From an FBX camera, which looks along +X, to ours. Its lights shine along −Y, as ours do.
inline Quat fbxCameraAim() {
    return axisRotation(1, -90);
}

} // namespace marey
