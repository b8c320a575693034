#pragma once

#include "core/base/progress.h"
#include "core/evaluate/evaluator.h"
#include "core/math/axes.h"

namespace marey {

/// CSV `time,boid,x,y,z,heading,pitch,bank,speed`: a row for each boid and each key within a span, or for
/// each boid at every multiple of 1 / `rate`. The conversion applies to positions and speeds.
void writeSwarmCsv(const Evaluator& baked, ObjectId swarm, TimeSpan span, std::optional<double> rate,
                   const AxisConversion& conversion, const QString& path, const Progress& progress);

} // namespace marey
