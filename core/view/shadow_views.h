#pragma once

#include "core/evaluate/sight.h"

namespace marey {

/// Texels along a shadow map's side, which is the most that OpenGL 3.3 guarantees.
constexpr int shadowMapSide = 1024;
constexpr int mostSlices = 24;

/// Cuts a view into slices by depth, each with a shadow map of the sun's. Their sizes follow from the lens alone, and
/// they move in whole texels, so a shadow's edge stays still while the eye moves or turns.
class SunSlices {
public:
    /// In the sun's space, a cube about the slice.
    struct Cube {
        Vec3 centre;
        double side;
    };

    /// The first slice ends so many metres ahead.
    static constexpr double firstDepth = 1.5;

    /// `direction` is the way that the sun shines. `aside` shifts the texels by parts of one.
    SunSlices(const Projection& projection, const Vec3& direction, Vec2 aside = Vec2::Zero());

    /// Each slice ends so many times as far ahead as the one before.
    double ratio() const { return ratio_; }

    /// mostSlices beyond the last.
    int sliceAt(double depth) const;

    /// Turns the scene so that the sun shines along +Z.
    const Mat3& toSunSpace() const { return toSunSpace_; }

    Cube cubeOf(int slice) const;
    /// From the scene to OpenGL's clip space.
    Mat4 clipMatrix(int slice) const;

private:
    Viewpoint eye_;
    Vec2 aside_;
    /// At least the tangent of half the view's diagonal.
    double slope_;
    double ratio_;
    Mat3 toSunSpace_;
};

/// What a spot light sees of its beam.
Projection beamOf(const FrameLight& spot);

} // namespace marey
