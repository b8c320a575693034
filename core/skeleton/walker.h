#pragma once

#include "core/skeleton/take.h"

namespace marey {

/// Of Marey's own figure, in metres: the back of its sole from its ankle, and how high its ball is above the sole.
inline const Vec3 walkerHeel(0, -0.08, -0.06);
constexpr double walkerBallHeight = 0.02;

/// Marey's own figure, in metres, walking along +Z: `strides` strides of one second, with `keysPerStride`
/// keys each. `rate` must be a multiple of `keysPerStride`.
Take walkingTake(int strides, int keysPerStride, double rate);
/// What a figure does with its hands while it stands.
enum class Gesture : std::uint8_t { AtEase, Talking, Clapping };

/// The same figure standing: it breathes, and shifts its weight. Its last frame is its first again.
Take standingTake(Gesture gesture = Gesture::AtEase);

} // namespace marey
