#include "core/io/model/node_roles.h"

#include <set>

namespace marey {

namespace {

/// A keyed chain this long is a figure or a machine, which is better played as clips than edited part by part.
constexpr int figureDepth = 3;

/// What a property is without keys; empty for one that is no part of a placement.
std::optional<Vec4> unkeyedValue(const JointPose& pose, const QString& key) {
    if (key == keys::rotation)
        return pose.rotation.coeffs();
    if (key == keys::position || key == keys::scale)
        return padded(key == keys::scale ? pose.scale : pose.translation);
    return std::nullopt;
}

} // namespace

NodeRoles::NodeRoles(const SourceScene& source)
    : source_(source), keying_(source.nodes.size()), below_(source.nodes.size()), within_(source.nodes.size(), -1),
      kept_(source.nodes.size()) {
    for (const SourceAnimation& animation : source.animations)
        readKeying(animation);
    measureBranches();
    findRigs();
    joinRigs();
    absorbKeyedAncestors();
    for (int node = 0; node < source.size(); ++node)
        if (const SourceNode& own = source.nodes[node]; own.hasLooseVertices() && within_[node] < 0 && !own.isAimed())
            within_[node] =
                within_[(*std::ranges::max_element(own.meshes, {},
                                                   [](const Shared<SourceMesh>& mesh) { return mesh->bones.size(); }))
                            ->bones.front()
                            .node];
    std::map<int, int> numbers;
    for (int node = 0; node < source.size(); ++node) {
        kept_[node] = within_[node] >= 0 ? isJoint(node) : isObject(node);
        if (within_[node] < 0 || !kept_[node])
            continue;
        const int rig = numbers.try_emplace(within_[node], countOf(numbers)).first->second;
        rigs_.resize(numbers.size());
        rigs_[rig].push_back(node);
    }
    for (int rig = 0; rig < countOf(rigs_); ++rig)
        for (const int joint : rigs_[rig])
            within_[joint] = rig;
}

int NodeRoles::keeperOf(int node) const {
    while (node >= 0 && !kept_[node])
        node = source_.nodes[node].parent;
    return node;
}

int NodeRoles::ownerOf(int node) const {
    const int keeper = keeperOf(node);
    return rigOf(keeper) < 0 ? keeper : rigs_[rigOf(keeper)].front();
}

void NodeRoles::readKeying(const SourceAnimation& animation) {
    std::set<int> keyed;
    for (const auto& [id, own] : animation.keys) {
        const JointPose& pose = source_.nodes[id.node].pose;
        Keying& keying = keying_[id.node];
        keying.hasKeys = true;
        keying.animations += keyed.insert(id.node).second && !animation.isBorrowed ? 1 : 0;
        keying.changes =
            keying.changes || own.leaves(unkeyedValue(pose, id.key).value_or(own.valueAt(0)), id.key == keys::rotation);
        if (id.key != keys::scale)
            continue;
        keying.hasScale = true;
        for (const double time : own.times) {
            const Vec3 ratio = own.valueAt(time).head<3>().cwiseQuotient(usableScale(pose.scale, 1));
            keying.stretches =
                keying.stretches || ratio.maxCoeff() - ratio.minCoeff() > 1e-4 * ratio.cwiseAbs().maxCoeff();
            keying.mirrors = keying.mirrors || ratio.minCoeff() < 0;
        }
    }
}

void NodeRoles::measureBranches() {
    for (int index = source_.size() - 1; index >= 0; --index) {
        const SourceNode& node = source_.nodes[index];
        Branch& own = below_[index];
        own.keyedDepth += keying_[index].changes ? 1 : 0;
        own.rigidMeshes += node.hasRigidMesh() ? 1 : 0;
        own.aimed |= node.isAimed();
        own.bone |= node.isBone;
        own.changes |= keying_[index].changes;
        if (node.parent < 0)
            continue;
        Branch& above = below_[node.parent];
        above.nodes += own.nodes;
        above.depth = std::max(above.depth, own.depth + 1);
        above.keyedDepth = std::max(above.keyedDepth, own.keyedDepth);
        above.rigidMeshes += own.rigidMeshes;
        above.aimed |= own.aimed;
        above.bone |= own.bone;
        above.changes |= own.changes;
        above.hasObjectBelow |= own.aimed || own.changes || own.bone;
    }
}

bool NodeRoles::beginsRig(int node) const {
    constexpr int fewestBareJoints = 12;
    const Branch& branch = below_[node];
    const Keying& keying = keying_[node];
    if (source_.nodes[node].isBone)
        return true;
    if (source_.nodes[node].isAimed() || branch.bone)
        return false;
    // An object has one set of keys, and hands on only an even scale.
    if (keying.changes && (branch.rigidMeshes > 0 || branch.hasObjectBelow) &&
        (keying.mirrors || (keying.stretches && branch.hasObjectBelow)))
        return true;
    if (keying.changes && keying.animations > 1 && branch.rigidMeshes > 0)
        return true;
    if (branch.aimed)
        return false;
    // Some exporters write a skeleton without a mesh as plain nodes.
    const bool isBare = branch.rigidMeshes == 0 && branch.depth >= figureDepth;
    if (branch.changes)
        return keying.hasKeys && (isBare || branch.keyedDepth >= figureDepth);
    return isBare &&
           ((branch.nodes >= fewestBareJoints && branch.depth > figureDepth + 1) || branch.nodes == source_.size());
}

void NodeRoles::findRigs() {
    for (int index = 0; index < source_.size(); ++index) {
        const SourceNode& node = source_.nodes[index];
        if (node.parent >= 0 && within_[node.parent] >= 0 && (!node.isAimed() || below_[index].bone))
            within_[index] = within_[node.parent];
        else if (beginsRig(index))
            within_[index] = index;
    }
}

void NodeRoles::joinRigs() {
    const auto join = [&](int rig, int other) {
        if (rig != other)
            std::ranges::replace(within_, other, rig);
    };
    std::set<int> skinned;
    for (const SourceNode& node : source_.nodes) {
        for (const Shared<SourceMesh>& mesh : node.meshes) {
            for (const SourceBone& bone : mesh->bones) {
                join(within_[mesh->bones.front().node], within_[bone.node]);
                skinned.insert(within_[bone.node]);
            }
        }
    }
    // IK targets and the loose parts of a machine belong to the largest rig beside them.
    std::map<int, std::vector<int>> siblings;
    for (int node = 0; node < source_.size(); ++node)
        if (const int parent = source_.nodes[node].parent; within_[node] >= 0 && (parent < 0 || within_[parent] < 0))
            siblings[parent].push_back(node);
    for (const auto& [parent, tops] : siblings) {
        const int largest = std::ranges::max(tops, {}, [&](int top) { return below_[top].nodes; });
        for (const int top : tops) {
            const bool isPart = source_.nodes[top].isBone ? 2 * below_[top].nodes < below_[largest].nodes : parent >= 0;
            if (isPart && !skinned.contains(within_[top]))
                join(within_[largest], within_[top]);
        }
    }
}

void NodeRoles::absorbKeyedAncestors() {
    // For each node outside the rigs: the one rig below it, and whether anything else that shows lies there too.
    std::vector<int> only = within_;
    std::vector<bool> isShared(only.size());
    for (int index = source_.size() - 1; index >= 0; --index) {
        const SourceNode& node = source_.nodes[index];
        below_[index].rig = only[index] >= 0;
        if (within_[index] < 0 && (node.isAimed() || node.hasRigidMesh()))
            isShared[index] = true;
        if (node.parent < 0 || within_[node.parent] >= 0)
            continue;
        if (isShared[index] || (std::min(only[index], only[node.parent]) >= 0 && only[index] != only[node.parent]))
            isShared[node.parent] = true;
        only[node.parent] = std::max(only[node.parent], only[index]);
    }
    std::vector<bool> absorbed(only.size());
    for (int index = 0; index < source_.size(); ++index) {
        const int parent = source_.nodes[index].parent;
        if (within_[index] >= 0)
            continue;
        if (parent >= 0 && absorbed[parent])
            within_[index] = within_[parent];
        else if (keying_[index].hasKeys && !isShared[index])
            within_[index] = only[index];
        absorbed[index] = within_[index] >= 0;
    }
}

bool NodeRoles::isJoint(int node) const {
    const SourceNode& own = source_.nodes[node];
    if (own.isBone || within_[node] == node || own.hasLooseVertices())
        return true;
    if (!own.meshes.empty() && !own.hasRigidMesh() && below_[node].nodes == 1)
        return false;
    return keying_[node].hasKeys ||
           (own.meshes.empty() && own.parent >= 0 && kept_[own.parent] && within_[own.parent] >= 0);
}

bool NodeRoles::isObject(int node) const {
    const SourceNode& own = source_.nodes[node];
    if (own.isAimed())
        return true;
    if (keying_[node].changes)
        return own.meshes.empty() || own.hasRigidMesh() || below_[node].nodes > 1;
    // The still nodes above a keyed object keep its hierarchy.
    return below_[node].changes && !below_[node].rig && below_[node].rigidMeshes > 0;
}

} // namespace marey
