#pragma once

#include "core/figure/rig.h"

namespace marey {

/// Turns chest, neck, head and eyes toward a place in the take's space, as far as people can; `weight` is from 0 to 1.
/// What is right behind the figure is not looked at, so that the head never flips from one shoulder to the other.
void lookAt(const Rig& rig, Poser& poser, const Vec3& target, double weight);

/// Bends the chest, as far as is comfortable, toward what an arm cannot reach. A leg gets no such help.
void bendToward(const Rig& rig, Poser& poser, const Limb& limb, const Vec3& target);
/// Takes a wrist or an ankle to a place, or else points the limb at it.
void reachFor(const Rig& rig, Poser& poser, const Limb& limb, const Vec3& target);

} // namespace marey
