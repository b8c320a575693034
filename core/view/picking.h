#pragma once

#include "core/evaluate/evaluator.h"
#include "core/evaluate/frame.h"
#include "core/scene/scene.h"

namespace marey {

/// What lies under a pixel, looking through locked objects. A joint or a guide line is hit from a few pixels away.
NodeRef pick(const Scene& scene, const Frame& frame, const Projection& projection, const Vec2& pixel);

/// The visible, unlocked character whose bones pass nearest to a pixel, if within about the width of a body; or none.
ObjectId pickCharacter(const Evaluator& now, const Frame& frame, const Projection& projection, const Vec2& pixel);

/// The unlocked objects that have the middle of some part within a box of pixels.
std::vector<ObjectId> pickInBox(const Scene& scene, const Frame& frame, const Projection& projection,
                                const Eigen::AlignedBox2d& pixels);

/// The place on a prop or on the floor that a ray hits, looking through some objects and their children. Empty for the
/// sky.
std::optional<Vec3> pickGround(const Scene& scene, const Frame& frame, const Ray& ray,
                               std::span<const ObjectId> through);
/// The same straight down; from under the floor, the floor.
Vec3 groundBelow(const Scene& scene, const Frame& frame, const Vec3& place, std::span<const ObjectId> through);
/// Where something would stand in the middle of a view; under its target, if that is far away or in the sky.
Vec3 groundAhead(const Scene& scene, const Frame& frame, const Orbit& view);

/// Of their bodies; of their origins if none has one.
Box boundsWithChildren(const Scene& scene, const Frame& frame, std::span<const ObjectId> ids);

} // namespace marey
