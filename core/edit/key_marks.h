#pragma once

#include "core/edit/lanes.h"

namespace marey {

/// What a timeline row draws: one key where the span has no length, otherwise a bar of keys too dense to tell apart.
using KeyMarks = std::vector<TimeSpan>;

/// The marks within `visible`, where keys closer than `resolution` seconds merge. With `only`, just those keys.
/// The cost follows the number of marks and the logarithm of the number of keys.
KeyMarks keyMarks(const Scene& scene, const LaneScope& scope, TimeSpan visible, double resolution,
                  const LaneSelection* only = nullptr);

} // namespace marey
