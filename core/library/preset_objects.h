#pragma once

#include "core/evaluate/evaluator.h"

namespace marey {

/// Adds what a swarm of this built-in preset needs around it, as its children, and points it at those: goals, routes,
/// sources, sinks or a falcon. For any other name, the scene stays as it is.
Scene withPresetObjects(const Scene& scene, ObjectId swarm, const QString& preset);

/// Gives a swarm a preset's parameters and objects. Those of its children go that only its old states had a use for.
Scene withPresetApplied(const Evaluator& now, ObjectId swarm, const QString& name, const Object& preset);

/// Calls a swarm after a built-in preset, unless the user has named it.
Scene namedAfterPreset(const Scene& scene, ObjectId swarm, const QString& preset);

} // namespace marey
