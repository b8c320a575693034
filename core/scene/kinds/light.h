#pragma once

#include "core/evaluate/frame.h"
#include "core/scene/kinds/kind.h"

namespace marey {

struct Light {
    static constexpr Kind kind{"light", QT_TRANSLATE_NOOP("Marey", "Light")};
    static const ParamTable<Light>& params();

    LightType type = LightType::Directional;
    Vec3 colour = Vec3::Ones();
    double intensity = 1;
    /// Degrees across the whole cone.
    double cone = 50;
    double softness = 0.25;

    void addTo(Evaluation& evaluation, const Object& object) const;
    bool operator==(const Light&) const = default;
};

} // namespace marey
