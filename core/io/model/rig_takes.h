#pragma once

#include "core/io/model/node_frames.h"
#include "core/skeleton/take.h"

namespace marey {

/// What NodeFrames::motionOf gives for every joint of a rig.
using RigMotion = std::vector<NodeMotion>;

/// A take of one rig for each of `motions`, all on one skeleton: `bones`, with the channels that those need.
std::vector<Take> takesOfRig(Skeleton bones, std::span<const RigMotion> motions, double rate);

} // namespace marey
