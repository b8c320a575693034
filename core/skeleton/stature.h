#pragma once

#include "core/skeleton/take.h"

namespace marey {

/// How tall the figure would stand, in the take's unit: from its bones, so the pose does not matter.
double figureHeight(const Skeleton& skeleton, const TrackSet& tracks);

/// Y up or Z up, from how the figure stands and travels during the take.
Axes guessUpAxis(const Take& take);

/// Of the units that takes are known to use, the one that brings the figure nearest to human size.
double guessMetresPerUnit(const Take& take);

} // namespace marey
