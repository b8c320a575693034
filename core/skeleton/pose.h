#pragma once

#include "core/skeleton/skeleton.h"

#include <span>

namespace marey {

/// A joint's transform relative to its parent.
struct JointPose {
    Vec3 translation = Vec3::Zero();
    Quat rotation = Quat::Identity();
    Vec3 scale = Vec3::Ones();

    bool operator==(const JointPose&) const = default;
};

/// Of a transform without shear. A mirroring goes into the scale's X.
JointPose decomposed(const Affine& transform);

/// One entry for each joint of a skeleton.
using Pose = std::vector<JointPose>;

/// Plays a skeleton's tracks. It points into both, which must outlive it.
class PoseSampler {
public:
    PoseSampler(const Skeleton& skeleton, const TrackSet& tracks);

    JointPose jointAt(int joint, double time) const;
    Pose poseAt(double time) const;

    /// Each joint's transform in the take's own space.
    std::vector<Affine> worldAt(double time) const;
    /// One joint's, at the cost of its ancestors only.
    Affine jointWorldAt(int joint, double time) const;

private:
    struct Binding {
        /// Indexed by ChannelKind; null where the joint is at rest.
        std::array<const Track*, 4> tracks{};
        Quat axis;
        Quat before;

        const Track* track(ChannelKind kind) const { return tracks[static_cast<std::size_t>(kind)]; }
    };

    Vec3 translationAt(int joint, double time) const;

    const Skeleton* skeleton_;
    std::vector<Binding> bindings_;
};

/// Each joint's transform in the space of the skeleton's roots.
std::vector<Affine> forwardKinematics(const Skeleton& skeleton, std::span<const JointPose> pose);

/// One joint's, at the cost of its ancestors only; the identity for -1.
Affine jointWorld(const Skeleton& skeleton, std::span<const JointPose> pose, int joint);
/// The same joint's rotation, without what scale channels do to it.
Quat jointRotation(const Skeleton& skeleton, std::span<const JointPose> pose, int joint);

/// The values of a joint's channels of one kind that give a pose; of angles, those nearest to `near`.
Vec3 channelsIn(const Skeleton& skeleton, std::span<const JointPose> pose, int joint, ChannelKind kind,
                const Vec3& near = Vec3::Zero());
/// The reverse. A length moves the joint's children.
void setChannels(const Skeleton& skeleton, std::span<JointPose> pose, int joint, ChannelKind kind, const Vec3& values);

/// The rotation channels, nearest to `near` and within the joint's freedom, for a local rotation.
Vec3 anglesFor(const Joint& joint, const Quat& localRotation, const Vec3& near);

/// `values` clamped to the limits of the joint's channels of one kind.
Vec3 withinLimits(const Joint& joint, ChannelKind kind, const Vec3& values);

} // namespace marey
