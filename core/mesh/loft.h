#pragma once

#include "core/mesh/mesh.h"

namespace marey {

/// A cut across Y through a rounded body.
struct Ring {
    double y;
    /// Half of its extent along X, and along Z.
    double halfWidth;
    double halfDepth;
    /// Where its middle is.
    double z = 0;
};

/// A smooth body through loops of `sides` points each, from the lowest up, each from +Z toward +X. Its ends close on
/// the two poles.
Mesh closedTube(std::span<const Vec3> points, std::uint32_t sides, const std::array<Vec3, 2>& poles);

/// A smooth, closed body through rings, from the lowest up. At a `squareness` of 0 they are ellipses, and toward 1 they
/// become rectangles.
Mesh loftMesh(std::span<const Ring> rings, std::uint32_t sides, double squareness = 0);

/// One with a radius of 1, whose faces share all of their vertices.
Mesh ballMesh(std::uint32_t sides);

} // namespace marey
