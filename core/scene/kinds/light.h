#pragma once

#include "core/scene/kinds/kind.h"

namespace marey {

enum class LightType : std::uint8_t { Directional, Spot, Point };

struct Light {
    static constexpr Kind kind{"light", QT_TRANSLATE_NOOP("Marey", "Light")};
    static const ParamTable<Light>& params();

    LightType type = LightType::Directional;
    Vec3 colour = Vec3::Ones();
    double intensity = 1;
    /// Degrees across the whole cone.
    double cone = 50;
    double softness = 0.25;
    bool shadows = true;
    /// Across the sun in degrees, and across a spot light in metres.
    double sunSize = 1.5;
    double spotSize = 0.1;

    bool operator==(const Light&) const = default;
};

} // namespace marey
