#pragma once

#include "core/evaluate/evaluator.h"

namespace marey {

/// `after`, in which an object's placement counts from something else than in `before`, with that placement and its
/// keys recomputed so that the object stands where it did at that moment, or `shift` metres from there.
Scene withPoseKept(const Evaluator& before, Scene after, ObjectId id, const Vec3& shift = Vec3::Zero());

/// `after` without references to what it has lost. An object that loses its parent, a holder or what it follows stays
/// put.
Scene withReferencesMended(const Evaluator& before, const Scene& after);

} // namespace marey
