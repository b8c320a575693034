#pragma once

#include "core/cleanup/lock_style.h"
#include "core/cleanup/scope.h"

namespace marey {

/// Seconds that a cycle may last.
constexpr TimeSpan usualCycle{0.4, 2.5};

/// The two frames, a cycle apart, that are most alike in the pose and velocity of the scope's joints. Throws if
/// no two are alike enough.
FrameRange bestCycle(const Take& source, TimeSpan lengths = usualCycle, const Scope& scope = {});
/// Those frames alone, bent so that the last has the pose and the velocity of the first. The root keeps its travel.
/// That makes feet slide, so a source with contacts has them locked again.
Take loopedTake(const Take& source, FrameRange cycle, LockStyle style = LockStyle::RollFeet);

/// A loop whose feet are locked across its seam too, with its contacts. Throws as withLockedFeet does.
Take lockedLoop(Take loop, LockStyle style = LockStyle::RollFeet);

} // namespace marey
