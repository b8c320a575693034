#pragma once

#include "core/mesh/mesh.h"

namespace marey {

enum class Creature : std::uint8_t { Bird, Fish, Insect };

/// One metre long, centred, facing +X with +Y up.
const Shared<Mesh>& creatureMesh(Creature creature);

} // namespace marey
