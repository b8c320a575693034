#pragma once

#include "core/skeleton/joint_tree.h"

namespace marey {

enum class LimbKind : std::uint8_t { Leg, Arm };

/// Two chains that branch off one joint and mirror each other.
struct LimbPair {
    int junction;
    /// Down to their ends. Which is the left is still open.
    std::array<std::vector<int>, 2> chains;
    /// Of the shorter.
    double length;
};

struct LegsAndArms {
    std::optional<LimbPair> legs;
    std::optional<LimbPair> arms;
};

LegsAndArms findLimbPairs(const JointTree& tree);

/// The hip, knee and ankle, or the shoulder, elbow and wrist, of one chain of a pair: the three joints that part it
/// most as a person's limb is parted. Twist bones may lie between them.
std::array<int, 3> limbJointsOf(const JointTree& tree, const LimbPair& pair, int chain, LimbKind kind);

} // namespace marey
