#pragma once

#include "core/cleanup/scope.h"

namespace marey {

/// Seconds that a cycle may last.
constexpr TimeSpan usualCycle{0.4, 2.5};

/// The two frames, a cycle apart, that are most alike in the pose and velocity of the scope's joints. Throws if
/// no two are alike enough.
FrameRange bestCycle(const Take& source, TimeSpan lengths = usualCycle, const Scope& scope = {});
/// Those frames alone, bent so that the last has the pose and the velocity of the first. The root keeps its travel.
Take loopedTake(const Take& source, FrameRange cycle);

} // namespace marey
