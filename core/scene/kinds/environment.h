#pragma once

#include "core/scene/kinds/kind.h"

namespace marey {

/// The scene's settings for its picture. They are an object so that they have keys like any other. The first that is
/// visible is in force, and without one the defaults are.
struct Environment {
    static constexpr Kind kind{"environment", QT_TRANSLATE_NOOP("Marey", "Environment")};
    static const ParamTable<Environment>& params();

    double skyLight = 1;
    /// The share of a thing's colour that is lost over 100 m.
    double haze = 0.1;
    bool ground = true;
    Vec3 groundColour = Vec3(0.43, 0.44, 0.44);
    double occlusion = 1;
    /// In stops.
    double exposure = 0;
    bool outlines = false;
    /// In pixels of a picture that is 720 high.
    double outlineWidth = 1.5;
    /// Degrees; 360 is open for the whole of a frame.
    double shutter = 180;

    bool operator==(const Environment&) const = default;
};

} // namespace marey
