#pragma once

#include "core/mesh/model.h"

namespace marey {

/// What a boid looks like. The last two are made from a take and read from a file.
enum class Creature : std::uint8_t { Bird, Fish, Insect, Car, Helicopter, Vtol, Pigeon, Walker, Imported };

/// One metre long, facing +X with +Y up; a car stands on its origin, and the rest are centred. The part "body" is
/// the root. A right wing or fin is turned half round, so that the same angles move both of a pair alike.
const Shared<Model>& creatureModel(Creature creature);

} // namespace marey
