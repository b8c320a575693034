#pragma once

#include "core/edit/values.h"
#include "core/evaluate/frame.h"

namespace marey {

/// The middle of the underside of some objects, as `frame` has them. A character's is the floor under its hips.
Vec3 undersideOf(const Evaluator& now, const Frame& frame, std::span<const ObjectId> ids);

/// The metres by which they must rise, or below 0 fall, to stand on the highest prop or floor under their middle that
/// is lower than their top, once they are moved by `shift`.
double fallOf(const Evaluator& now, const Frame& frame, std::span<const ObjectId> ids, const Vec3& shift);

/// Puts each down by itself, the lowest first, so that one can land on another.
ValueEdits dropObjects(const Evaluator& now, const std::vector<ObjectId>& ids);

} // namespace marey
