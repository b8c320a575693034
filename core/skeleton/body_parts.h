#pragma once

#include "core/skeleton/joint_tree.h"

namespace marey {

/// Tells a figure's body parts from its structure and its rest pose, with names as hints.
BodyMap findBodyParts(const JointTree& tree);

/// Whether the toes point backward, if the sides are as the map has them.
bool toesContradictSides(const JointTree& tree, const BodyMap& body);

/// A joint outside the leg that stands where it ends, for a leg with nothing below its ankle; otherwise -1.
int looseFootOf(const JointTree& tree, int hip, int ankle);

} // namespace marey
