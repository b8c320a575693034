#pragma once

#include "core/cleanup/feet.h"

namespace marey {

/// A foot as it lies flat on the ground, in its take's space.
struct FlatFoot {
    Quat foot;
    Quat ball;
    /// Level, toward the toes.
    Vec3 forward;
    /// Points of the sole that no joint marks, in the foot's own space: below the ankle, and for a foot without a ball
    /// where that would be.
    std::vector<Vec3> sole;
};

/// Left and right.
using FlatFeet = std::array<FlatFoot, 2>;

/// From the rest pose if the figure stands upright in it, or else from the take's contacts. Empty if neither tells.
std::optional<FlatFeet> flatFeetOf(const Take& take);

/// The height of the lowest joints of a figure that is built standing on the ground, as a skinned one is. Empty for any
/// other, and if a take whose feet stand at `level` is well above or below the ground.
std::optional<double> standingLevel(const Take& figure, double level);

/// `result` is the source's pose on other legs, which are `scale` times as long. This moves its hips, and bends its
/// legs a little, so that its soles are as high as the source's and its planted feet stay as put. Both are dense, in
/// one unit and with the same axes; `flat` has the source's feet and the result's, if both are known.
Take withFootingOf(const Take& source, const Take& result, double scale,
                   const std::optional<std::array<FlatFeet, 2>>& flat);

} // namespace marey
