#pragma once

#include "tests/support/fixtures.h"

namespace marey {

/// Adds a swarm of a built-in preset, with its objects and these parameters.
ObjectId putSwarm(Scene& scene, const QString& preset, const Values& values = {});

NodeRef putMarker(Scene& scene, const Vec3& position);

/// A box that stands on the floor.
NodeRef putBlock(Scene& scene, const Vec2& place, const Vec3& size);

/// A block of walkers in rows, 1.4 m apart, that goes to the other side of the origin.
ObjectId putMarchers(Scene& scene, const Vec3& from, int count, int seed = 1);

/// At 30 frames a second.
inline Scene sceneLasting(double seconds) {
    return {.settings = {.rate = 30, .frames = roundToInt(30 * seconds)}};
}

/// The keys of every boid of every swarm that is present, on one frame.
std::vector<BoidKey> boidsOn(const CachedScene& baked, int frame);

/// The least distance over the ground between any two of those, on any frame.
double leastSpacingOf(const CachedScene& baked);

} // namespace marey
