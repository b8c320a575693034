#pragma once

#include "core/evaluate/caches.h"
#include "core/scene/scene.h"

namespace marey {

/// What a swarm was told and cannot do: goals without a way to them, and names of states that it lacks.
QStringList notesOn(const Scene& scene, const Caches& caches, const Object& swarm);

/// Of every swarm, each with its name.
Warnings swarmWarnings(const Scene& scene, const Caches& caches);

} // namespace marey
