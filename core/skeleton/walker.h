#pragma once

#include "core/skeleton/take.h"

namespace marey {

/// Marey's own figure, in metres, walking along +Z: `strides` strides of one second, with `keysPerStride`
/// keys each. `rate` must be a multiple of `keysPerStride`.
Take walkingTake(int strides, int keysPerStride, double rate);

} // namespace marey
