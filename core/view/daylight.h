#pragma once

#include "core/evaluate/sight.h"
#include "core/view/variation.h"

namespace marey {

/// The sky and the light from it. Colours are linear, and the exposure is in them.
struct Daylight {
    /// Toward the sun, also when it is down.
    Vec3 toSun;
    /// The way that the sun shines, or at night the moon; and its light.
    Vec3 direction;
    Vec3 direct;
    bool shadows;
    Vec3 zenith;
    Vec3 horizon;
    /// Added to the sky around the sun.
    Vec3 glow;
    /// The light on a face from all around: the last column, plus the others times its normal.
    Eigen::Matrix<double, 3, 4> ambient;
};

/// The first directional light is the sun. A frame without one gets a default sun, dimmed if it has other lights.
Daylight daylightOf(const Frame& frame, const Variation& variation = {});

constexpr std::size_t mostLamps = 16;

/// The others, as many as can be drawn, each moved to where this draw has it.
std::vector<FrameLight> lampsOf(const Frame& frame, const Variation& variation);

inline bool castsShadows(const FrameLight& lamp) {
    return lamp.type == LightType::Spot && lamp.shadows && lamp.intensity > 0;
}

/// A flat view has no shadows.
Sight sightOf(const Frame& frame, const Projection& projection, const Variation& variation, KnownBounds& known);

} // namespace marey
