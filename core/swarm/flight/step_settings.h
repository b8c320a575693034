#pragma once

#include "core/swarm/flight/inputs.h"
#include "core/swarm/kernels/step.h"

// A swarm's parameters in the form that the kernels read.
namespace marey::solver {

StepLimits limitsOf(const FlightParams& params);

/// Without what comes from the boids or from other objects.
Rules rulesOf(const FlightParams& params, int step);

/// One for each FlightState; only the first unless the boids ever land.
std::vector<Behaviour> behavioursOf(const FlightParams& params, bool lands);

bool everLands(const PerStep<FlightParams>& params);

/// The level that boids avoid, if they do; and that, if it never changes.
std::optional<float> groundOf(const FlightParams& params);
std::optional<float> steadyGroundOf(const PerStep<FlightParams>& params);

PerStep<EscapeLimits> escapeLimitsOf(const PerStep<FlightParams>& params);

} // namespace marey::solver
