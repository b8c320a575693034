#pragma once

#include "core/animation/motion.h"

namespace marey {

/// What Marey may change of the first of two strips to join them. It always chooses where the second begins in its
/// clip.
struct JoinFreedom {
    /// Seconds by which its end may come earlier or later.
    double earlier = 0;
    double later = 0;
    /// What a second of that costs, beside a second that the second strip skips.
    double reluctance = 1;
    /// Otherwise the second strip's own, or Marey's choice.
    std::optional<double> fade{};
};

/// For a new join, which may drop up to a stride.
constexpr JoinFreedom newJoin{1.2, 0, 1};
/// For one whose first strip ends where the user wants it.
constexpr JoinFreedom gentleJoin{0.3, 0.3, 6};

/// Makes strip `index` overlap the one before it, at the frames and for the time at which their poses and their feet
/// agree best. It keeps its last frame, and the strips after it move along. Throws if a fade does not fit.
void matchJoin(const std::shared_ptr<const Rig>& rig, Strips& strips, int index, JoinFreedom freedom);

} // namespace marey
