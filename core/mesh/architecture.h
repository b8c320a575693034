#pragma once

#include "core/mesh/mesh.h"

namespace marey {

/// These fill the cube from −0.5 to 0.5, as a Shape does.
Mesh stairsMesh(int steps);
Mesh rampMesh();
/// A wall with an opening in the middle of its foot, whose width and height are shares of the wall's.
Mesh doorwayMesh(const Vec2& opening);

} // namespace marey
