#pragma once

#include "core/scene/scene.h"
#include "core/swarm/body/troupe.h"

namespace marey {

/// The figures and cycles of a swarm of walkers, or none for any other. Throws, saying why, if its takes give none.
Troupe troupeOf(const Scene& scene, const Object& swarm);

/// With the still props that its feet come down on.
Troupe onItsGround(Troupe troupe, const Scene& scene, const Object& swarm);

} // namespace marey
