#pragma once

#include "core/cleanup/feet.h"

namespace marey {

/// A foot as it lies flat on the ground, in its take's space.
struct FlatFoot {
    Quat foot;
    Quat ball;
    /// Level, toward the toes.
    Vec3 forward;
    /// From the ankle down to the sole, in the foot's own space.
    Vec3 heel;
};

/// Left and right.
using FlatFeet = std::array<FlatFoot, 2>;

/// From the rest pose if the figure stands upright in it, or else from the take's contacts. Empty if neither tells.
std::optional<FlatFeet> flatFeetOf(const Take& take);

/// The height at which a figure's feet are to stand, if they stand at `level` in a take that is put on it. One that is
/// built standing on the ground, as a skinned one is, stands on it exactly, unless the take is well above or below it.
double standingLevel(const Take& figure, double level);

/// `result` is the source's pose on other legs, which are `scale` times as long. This moves its hips, and bends its
/// legs a little, so that its soles are as high as the source's and its planted feet stay as put. Both are dense, in
/// one unit and with the same axes; `flat` has the source's feet and the result's, if both are known.
Take withFootingOf(const Take& source, const Take& result, double scale,
                   const std::optional<std::array<FlatFeet, 2>>& flat);

} // namespace marey
