#pragma once

#include "core/base/plot.h"
#include "core/evaluate/evaluator.h"

namespace marey {

/// A boid's heading, pitch, bank and speed against scene frames, with the limits as dashed lines. None unless `boid` is
/// one.
std::vector<Plot> boidPlots(const Evaluator& now, NodeRef boid);

/// Where a boid has been over the last few seconds; nothing unless `boid` is one.
std::vector<Vec3> boidTrail(const Evaluator& now, NodeRef boid);

} // namespace marey
