#pragma once

#include "core/skeleton/take.h"

namespace marey {

/// The part of a take that a clean-up tool works on.
struct Scope {
    /// None means all.
    std::vector<int> joints{};
    /// The take's own frames; empty means all.
    std::optional<FrameRange> frames{};

    bool hasJoint(int joint) const { return joints.empty() || std::ranges::find(joints, joint) != joints.end(); }

    /// Throws if the take has no frames, or not these.
    FrameRange framesOf(const Take& take) const;
};

/// For each joint, how many millimetres its farthest descendant moves when it turns by one radian, at most.
std::vector<double> leversOf(const Take& take);

} // namespace marey
