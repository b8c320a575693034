#pragma once

#include "core/mesh/mesh.h"

namespace marey {

/// sRGB: the pale wood of a lay figure.
inline const Vec3 mannequinSkin(0.88, 0.73, 0.6);

/// The mannequin's, in its own colours, about its middle. It faces +Z, and the figure's height is its unit.
const Mesh& headMesh();

} // namespace marey
