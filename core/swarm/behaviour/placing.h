#pragma once

#include "core/swarm/behaviour/surroundings.h"

namespace marey::solver {

/// A boid as the others see it.
Body bodyOf(const Moment& moment, const Boid& boid, const Mind& mind);

/// Stands a solid body on the ground near where it is, at a speed that it has room for. False if someone is in its way.
bool standIfClear(const Moment& moment, const Wayfinder& wayfinder, const Boid& boid, Mind& mind);

/// The same, ever further afield until there is room.
void standNearby(const Moment& moment, const Wayfinder& wayfinder, const Boid& boid, Mind& mind);

/// Brings a solid body that has moved to the height of the ground; over a step, by degrees.
void keepToGround(const Moment& moment, const Boid& boid, Mind& mind);

} // namespace marey::solver
