#pragma once

#include "core/skeleton/joint_names.h"

namespace marey {

/// A skeleton at rest, measured for telling its body parts. It refers to the skeleton.
struct JointTree {
    explicit JointTree(const Skeleton& bones);

    int parentOf(int joint) const { return skeleton.joints[joint].parent; }

    /// From its parent.
    double lengthOf(int joint) const { return skeleton.joints[joint].offset.norm(); }

    double distance(int a, int b) const { return (places[a] - places[b]).norm(); }

    /// From a joint down to an end: toward a hand or a foot where one is named, and otherwise the longest way.
    std::vector<int> chainFrom(int joint) const;

    const Skeleton& skeleton;
    std::vector<NameHint> names;
    /// Of each joint; the one that chainFrom goes on to comes first.
    std::vector<std::vector<int>> children;
    std::vector<Vec3> places;
    /// The longest way along the bones from each joint's parent, through it, to an end.
    std::vector<double> reaches;
};

bool isBelow(const Skeleton& skeleton, int joint, int ancestor);
bool isAtOrBelow(const Skeleton& skeleton, int joint, int ancestor);
/// -1 if they have none.
int commonAncestor(const Skeleton& skeleton, int a, int b);

} // namespace marey
