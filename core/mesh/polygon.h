#pragma once

#include "core/math/geometry.h"

#include <array>
#include <span>
#include <vector>

namespace marey {

/// The normal of a polygon that is counter-clockwise seen from outside; zero if it has no area.
Vec3 polygonNormal(std::span<const Vec3> corners);

/// Triangles that fill a roughly flat polygon, convex or not, as indices of its corners.
std::vector<std::array<int, 3>> triangulated(std::span<const Vec3> corners);

} // namespace marey
