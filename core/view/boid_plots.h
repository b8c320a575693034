#pragma once

#include "core/base/plot.h"
#include "core/scene/scene.h"

namespace marey {

/// A boid's heading, pitch, bank and speed against scene frames, with the limits as dashed lines. None unless `boid` is
/// one.
std::vector<Plot> boidPlots(const Scene& scene, NodeRef boid);

/// Where a boid has been over the last few seconds; nothing unless `boid` is one.
std::vector<Vec3> boidTrail(const Scene& scene, NodeRef boid, double time);

} // namespace marey
