#pragma once

#include "core/mesh/mesh.h"

namespace marey {

/// Degrees. A model that has no normals is taken to be round where it bends less.
constexpr double usualCrease = 35;

/// The same triangles, whose shading flows across each edge at which they bend by less than so many degrees.
Mesh withSmoothNormals(const Mesh& mesh, double degrees);

} // namespace marey
