#pragma once

#include "core/evaluate/evaluator.h"
#include "core/evaluate/frame.h"
#include "core/scene/scene.h"

namespace marey {

/// What lies under a pixel, looking through locked objects. A joint or a guide line is hit from a few pixels away.
NodeRef pick(const Scene& scene, const Frame& frame, const Projection& projection, const Vec2& pixel);

/// The visible, unlocked character whose bones pass nearest to a pixel, if within about the width of a body; or none.
ObjectId pickCharacter(const Evaluator& now, const Frame& frame, const Projection& projection, const Vec2& pixel);

/// The place on a prop or on the floor under a pixel, looking through one object and its children. Empty for the sky.
std::optional<Vec3> pickGround(const Scene& scene, const Frame& frame, const Ray& ray, ObjectId through);

} // namespace marey
