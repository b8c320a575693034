#pragma once

#include "core/skeleton/take.h"

namespace marey {

/// Which joints are the body: of a figure with legs, not the helpers above or beside it.
std::vector<bool> bodyJointsOf(const Skeleton& skeleton);

/// How tall the figure would stand, in the take's unit: from its bones, so the pose does not matter.
double figureHeight(const Skeleton& skeleton, const TrackSet& tracks);

/// Y up or Z up, from how the figure stands and travels during the take.
Axes guessUpAxis(const Take& take);

/// Of the units that takes are known to use, the one that brings the figure nearest to human size.
double guessMetresPerUnit(const Take& take);

/// Where no name tells left from right, and the rest pose suggests other sides than the way that the knees bend does,
/// the take with a body map that goes by the knees.
Take withSidesFromMotion(Take take);

} // namespace marey
