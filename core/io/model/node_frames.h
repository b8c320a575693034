#pragma once

#include "core/io/model/model_reading.h"
#include "core/io/model/node_roles.h"

namespace marey {

/// A node's position, rotation and scale, by their keys.
using NodeMotion = std::map<QString, SourceKeys>;

/// Where a file's nodes stand at rest, in metres with Y up, and how the kept ones move. Each kept node gets a frame
/// without scale, so that the file's units and scales end up in the meshes. It refers to its arguments.
class NodeFrames {
public:
    NodeFrames(const SourceScene& source, const NodeRoles& roles);

    /// With the file's scale. A rig rests in the pose in which its skin was bound.
    const std::vector<Affine>& rest() const { return rest_; }

    /// A joint's has the scene's axes, as a BVH's does, unless it is stretched along its own. The identity for -1.
    Affine frameOf(int node) const;

    /// How a kept node's frame stands in that of the kept node above it.
    /// What the animation does not key has one key.
    NodeMotion motionOf(int node, const SourceAnimation& animation, ModelReading& reading) const;

private:
    /// Without keys, and with no scale of zero.
    JointPose poseOf(int node) const;
    /// What takes the space that a rig was bound in to the scene.
    Affine bindSpaceOf(std::span<const int> joints, std::span<const Affine> unkeyed) const;

    const SourceScene& source_;
    const NodeRoles& roles_;
    std::vector<Affine> rest_;
};

/// Without scale or mirroring.
Affine rigidPart(const Affine& transform);

} // namespace marey
