#pragma once

#include "core/skeleton/anatomy.h"

namespace marey {

/// Every joint in the take's space with no rotation channel turned. Lengths are those of frame 0.
std::vector<Affine> unturnedWorld(const Take& take);

/// The same; but where that is no standing figure, because the file lays every bone along one axis, a T-pose made from
/// frame 0.
std::vector<Affine> restWorld(const Take& take);
/// Columns: the left, up and forward directions of the figure at rest.
Mat3 restAxes(const Take& take, const Anatomy& anatomy);
/// From hip to ankle in the take's unit; for a figure without legs, half its height.
double legLength(const Take& take, const Anatomy& anatomy);

} // namespace marey
