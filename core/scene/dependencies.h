#pragma once

#include "core/scene/scene.h"

namespace marey {

/// Whether a swarm steers by this object at any time: as an obstacle or a zone, or as an attractor.
bool isRegionFor(const Object& object, ObjectId swarm);
bool isAttractorFor(const Object& object, ObjectId swarm);

/// Whether it is a source or a sink, or anything else with an "Only for", that this swarm heeds.
bool servesSwarm(const Object& object, ObjectId swarm);

/// Whether it moves with boids that are yet to be baked. No swarm makes way for such an object unasked.
bool goesWithBoids(const Scene& scene, const Object& object);

/// Swarms that bake together: those that heed each other, and those with solid bodies.
struct BakeGroup {
    std::vector<ObjectId> swarms;
    /// The swarms whose boids carry something that these steer by.
    std::vector<ObjectId> after{};
};

/// The swarms that are not frozen, each group after those that it needs. It walks all that objects and flights depend
/// on, and throws for a circle, naming its members, or for too long a chain. No reference may dangle.
std::vector<BakeGroup> bakeGroups(const Scene& scene);

/// Whether nothing can change the object or its place over time.
bool isStill(const Scene& scene, const Object& object);

} // namespace marey
