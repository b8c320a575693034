#pragma once

#include "core/swarm/flight/inputs.h"
#include "core/swarm/kernels/step.h"

// A swarm's parameters in the form that the kernels read.
namespace marey::solver {

StepLimits limitsOf(const FlightParams& params);

/// Without what comes from the boids or from other objects.
Rules rulesOf(const FlightParams& params, int step);

/// In the order of behaviourOf.
std::vector<Behaviour> behavioursOf(const FlightInputs& inputs, int step);

/// Whether the boids of a state are bound for somewhere.
bool hasGoal(const StateRules& state, const FlightParams& params);

/// The level that boids avoid, if they do; and that, if it never changes.
std::optional<float> groundOf(const FlightParams& params);
std::optional<float> steadyGroundOf(const PerStep<FlightParams>& params);

PerStep<EscapeLimits> escapeLimitsOf(const FlightInputs& inputs);

} // namespace marey::solver
