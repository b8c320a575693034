#pragma once

#include "core/scene/scene.h"

namespace marey {

/// `after`, in which a character may have another skeleton than in `before`. What refers to one of its joints goes to
/// the one of that name or place in the body, or else to the nearest above it that has one. A joint's children keep the
/// way that they lie from it in the middle of the take.
Scene withJointsFollowed(const Scene& before, Scene after, ObjectId character);

} // namespace marey
