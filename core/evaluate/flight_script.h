#pragma once

#include "core/evaluate/step_sampler.h"

namespace marey {

/// A swarm's directions for the solver, with its sources and sinks. Throws for a stream along something without a
/// route.
Script sampleScript(const StepSampler& sampler);

/// The characters, the frozen solid bodies and, if asked, the cameras; and for solid bodies, the obstacles that move.
PerStep<std::vector<Passer>> samplePassers(const StepSampler& sampler, const FlightInputs& inputs);

} // namespace marey
