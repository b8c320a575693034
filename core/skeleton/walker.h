#pragma once

#include "core/skeleton/take.h"

namespace marey {

/// Marey's own figure, in metres, walking along +Z: `strides` strides of one second, with `keysPerStride`
/// keys each. `rate` must be a multiple of `keysPerStride`.
Take walkingTake(int strides, int keysPerStride, double rate);
/// The same figure standing at ease: it breathes, and shifts its weight. Its last frame is its first again.
Take standingTake();

} // namespace marey
