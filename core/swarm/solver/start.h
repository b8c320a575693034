#pragma once

#include "core/swarm/flight/boid.h"

namespace marey::solver {

/// Fills these rows with the boids of those numbers as they are before their first step.
void startBoids(const FlightInputs& inputs, const BoidColumns& boids, int first, int end);

} // namespace marey::solver
