#pragma once

#include "core/evaluate/frame.h"
#include "core/skeleton/skeleton.h"

namespace marey {

enum class FigureStyle : std::uint8_t { Sticks, Capsules };

/// A posed skeleton to draw.
struct Figure {
    ObjectId owner;
    const Skeleton* skeleton;
    /// In scene space.
    std::span<const Affine> joints;
    /// Metres; sets the thickness of the limbs.
    double height;
    Vec3 colour;
    DrawPass pass = DrawPass::Solid;
};

inline const Vec3 jointColour(1.0, 0.55, 0.12);
inline const Vec3 tipColour(0.76, 0.66, 1.0);

/// Adds the figure's limbs, which belong to the object, and its joints, which belong to themselves.
void addFigure(Frame& frame, const Figure& figure, FigureStyle style);

/// Takes a unit cylinder to a limb between two points.
Affine limbTransform(const Vec3& from, const Vec3& to, double thickness);

} // namespace marey
