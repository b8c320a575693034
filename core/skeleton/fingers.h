#pragma once

#include "core/skeleton/joint_tree.h"

namespace marey {

/// Thumb, index, middle, ring and little finger: up to three joints each, from the knuckle on.
using Fingers = std::array<std::vector<int>, 5>;

/// Whether the fingers hang from the forearm, side by side, so that no joint turns the whole hand.
bool isHandLoose(const JointTree& tree, int wrist);

/// By their names, or else by their places on the hand.
Fingers findFingers(const JointTree& tree, int wrist);

} // namespace marey
