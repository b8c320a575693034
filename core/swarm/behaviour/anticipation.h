#pragma once

#include "core/swarm/behaviour/surroundings.h"

namespace marey::solver {

/// How far ahead a body that wants this speed looks.
float horizonOf(const Body& self, float speed);

/// Tries a fan of ways about the wish, while the others keep their velocities, and takes the one that gets furthest.
/// Of two that are as good, it takes the right, so that those who meet agree.
Plan anticipate(const Surroundings& around, const Wish& wish, Party party);

/// The speed at which it keeps its time gap to whoever goes ahead of it one way, or stands there.
float followingSpeed(const Surroundings& around, const Vec2f& way);

/// The speed at which a vehicle, which cannot reverse, stops with room for itself and those that stand to turn round.
float unwedgedSpeed(const Surroundings& around, const Brakes& brakes);

/// The speed at which a vehicle can wait for those that come to a crossing of their ways before it.
float yieldingSpeed(const Surroundings& around, const Brakes& brakes);

} // namespace marey::solver
