#pragma once

#include "core/base/progress.h"
#include "core/evaluate/evaluator.h"

namespace marey {

/// Samples all that one swarm of a group steers by, for each step of its solver. The caches need the bakes of the
/// swarms that carry any of that.
FlightInputs sampleInputs(const Scene& scene, const Caches& caches, ObjectId swarm, std::span<const ObjectId> group,
                          const Progress& progress = {});

} // namespace marey
