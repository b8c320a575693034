#include "core/skeleton/joint_tree.h"

#include "core/skeleton/pose.h"

namespace marey {

JointTree::JointTree(const Skeleton& bones)
    : skeleton(bones), names(nameHintsOf(bones)), children(bones.children()), reaches(bones.joints.size()) {
    for (const Affine& joint : PoseSampler(bones, {}).worldAt(0))
        places.emplace_back(joint.translation());
    std::vector<bool> leadsToNamedEnd(reaches.size());
    for (int joint = bones.size() - 1; joint >= 0; --joint) {
        std::ranges::stable_sort(children[joint], std::greater(), [&](int child) {
            return std::pair<bool, double>(leadsToNamedEnd[child], reaches[child]);
        });
        const bool isLeaf = children[joint].empty();
        reaches[joint] = lengthOf(joint) + (isLeaf ? 0 : reaches[children[joint].front()]);
        leadsToNamedEnd[joint] = isNameOf(BodyPart::Ankle, names[joint].stem) ||
                                 isNameOf(BodyPart::Wrist, names[joint].stem) ||
                                 (!isLeaf && leadsToNamedEnd[children[joint].front()]);
    }
}

std::vector<int> JointTree::chainFrom(int joint) const {
    std::vector<int> chain{joint};
    while (!children[chain.back()].empty())
        chain.push_back(children[chain.back()].front());
    return chain;
}

bool isBelow(const Skeleton& skeleton, int joint, int ancestor) {
    while (joint > ancestor && (joint = skeleton.joints[joint].parent) >= 0)
        if (joint == ancestor)
            return true;
    return false;
}

bool isAtOrBelow(const Skeleton& skeleton, int joint, int ancestor) {
    return joint == ancestor || isBelow(skeleton, joint, ancestor);
}

int commonAncestor(const Skeleton& skeleton, int a, int b) {
    while (a != b && a >= 0 && b >= 0)
        (a > b ? a : b) = skeleton.joints[std::max(a, b)].parent;
    return a == b ? a : -1;
}

} // namespace marey
