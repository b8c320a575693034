#include "core/skeleton/pose.h"

#include "core/keys/interpolate.h"

#include <algorithm>

namespace marey {

PoseSampler::PoseSampler(const Skeleton& skeleton, const TrackSet& tracks) : skeleton_(&skeleton) {
    bindings_.reserve(skeleton.joints.size());
    for (const Joint& joint : skeleton.joints) {
        const Quat axis = joint.axis.quaternion();
        bindings_.push_back({.axis = axis, .before = joint.orientation.quaternion() * axis});
    }
    for (const auto& [id, track] : tracks)
        for (std::size_t kind = 0; kind < 4 && id.isOfTake(); ++kind)
            if (id.key == QLatin1String(trackKeyOf(static_cast<ChannelKind>(kind))))
                bindings_[id.node].tracks[kind] = &track;
}

Vec3 PoseSampler::translationAt(int joint, double time) const {
    const Joint& rest = skeleton_->joints[joint];
    Vec3 translation = rest.offset;
    if (const Track* position = bindings_[joint].track(ChannelKind::Position)) {
        if (rest.positionReplacesOffset)
            translation = masked(translation, ~position->free);
        translation += bindings_[joint].axis * valueAt(*position, time);
    }
    if (const Track* length = rest.parent >= 0 ? bindings_[rest.parent].track(ChannelKind::Length) : nullptr) {
        const Bone bone = skeleton_->joints[rest.parent].bone.value_or(Bone{});
        translation += bone.direction * (valueAt(*length, time).x() - bone.length);
    }
    return translation;
}

JointPose PoseSampler::jointAt(int joint, double time) const {
    const Binding& binding = bindings_[joint];
    const Track* rotation = binding.track(ChannelKind::Rotation);
    JointPose pose{translationAt(joint, time), binding.before *
                                                   (rotation ? rotationAt(*rotation, time) : Quat::Identity()) *
                                                   binding.axis.conjugate()};
    if (const Track* scale = binding.track(ChannelKind::Scale))
        pose.scale = valueAt(*scale, time) + masked(Vec3::Ones(), ~scale->free);
    return pose;
}

Pose PoseSampler::poseAt(double time) const {
    Pose pose(bindings_.size());
    for (int joint = 0; joint < countOf(pose); ++joint)
        pose[joint] = jointAt(joint, time);
    return pose;
}

std::vector<Affine> PoseSampler::worldAt(double time) const {
    return forwardKinematics(*skeleton_, poseAt(time));
}

Affine PoseSampler::jointWorldAt(int joint, double time) const {
    Affine world = Affine::Identity();
    for (; joint >= 0; joint = skeleton_->joints[joint].parent) {
        const JointPose local = jointAt(joint, time);
        world = composeTransform(local.translation, local.rotation, local.scale) * world;
    }
    return world;
}

std::vector<Affine> forwardKinematics(const Skeleton& skeleton, std::span<const JointPose> pose) {
    std::vector<Affine> world(pose.size());
    for (int joint = 0; joint < countOf(pose); ++joint) {
        const Affine local = composeTransform(pose[joint].translation, pose[joint].rotation, pose[joint].scale);
        const int parent = skeleton.joints[joint].parent;
        world[joint] = parent < 0 ? local : world[parent] * local;
    }
    return world;
}

Vec3 anglesFor(const Joint& joint, const Quat& localRotation, const Vec3& near) {
    const Quat axis = joint.axis.quaternion();
    const Quat turn = (joint.orientation.quaternion() * axis).conjugate() * localRotation * axis;
    return toEulerWithin(turn, joint.order, joint.axesWith(ChannelKind::Rotation), near);
}

Vec3 withinLimits(const Joint& joint, ChannelKind kind, const Vec3& values) {
    Vec3 clamped = values;
    for (const Channel& channel : joint.channels)
        if (channel.kind == kind && channel.limit)
            clamped[channel.axis] = std::max(channel.limit->min, std::min(channel.limit->max, values[channel.axis]));
    return clamped;
}

JointPose decomposed(const Affine& transform) {
    Vec3 scale = transform.linear().colwise().norm();
    scale.x() = std::copysign(scale.x(), transform.linear().determinant());
    return {transform.translation(), Quat(Mat3(transform.linear() * scale.cwiseInverse().asDiagonal())).normalized(),
            scale};
}

Affine jointWorld(const Skeleton& skeleton, std::span<const JointPose> pose, int joint) {
    Affine world = Affine::Identity();
    for (; joint >= 0; joint = skeleton.joints[joint].parent)
        world = composeTransform(pose[joint].translation, pose[joint].rotation, pose[joint].scale) * world;
    return world;
}

Quat jointRotation(const Skeleton& skeleton, std::span<const JointPose> pose, int joint) {
    Quat rotation = Quat::Identity();
    for (; joint >= 0; joint = skeleton.joints[joint].parent)
        rotation = pose[joint].rotation * rotation;
    return rotation;
}

Vec3 channelsIn(const Skeleton& skeleton, std::span<const JointPose> pose, int joint, ChannelKind kind,
                const Vec3& near) {
    const Joint& rest = skeleton.joints[joint];
    const AxisSet free = rest.axesWith(kind);
    if (kind == ChannelKind::Rotation)
        return anglesFor(rest, pose[joint].rotation, near);
    if (kind == ChannelKind::Scale)
        return masked(pose[joint].scale, free);
    if (kind == ChannelKind::Position) {
        const Vec3 fixed = rest.positionReplacesOffset ? masked(rest.offset, ~free) : rest.offset;
        return masked(rest.axis.quaternion().conjugate() * (pose[joint].translation - fixed), free);
    }
    const Bone bone = rest.bone.value_or(Bone{});
    const auto child = std::ranges::find(skeleton.joints, joint, &Joint::parent);
    if (child == skeleton.joints.end() || bone.direction.isZero())
        return rest.restValue(kind);
    const Vec3 growth = pose[child - skeleton.joints.begin()].translation - child->offset;
    return {bone.length + bone.direction.dot(growth) / bone.direction.squaredNorm(), 0, 0};
}

void setChannels(const Skeleton& skeleton, std::span<JointPose> pose, int joint, ChannelKind kind, const Vec3& values) {
    const Joint& rest = skeleton.joints[joint];
    const Quat axis = rest.axis.quaternion();
    if (kind == ChannelKind::Rotation) {
        pose[joint].rotation = rest.orientation.quaternion() * axis * fromEuler(values, rest.order) * axis.conjugate();
        return;
    }
    const Vec3 change = masked(values - channelsIn(skeleton, pose, joint, kind), rest.axesWith(kind));
    if (kind == ChannelKind::Scale)
        pose[joint].scale += change;
    else if (kind == ChannelKind::Position)
        pose[joint].translation += axis * change;
    for (int child = joint + 1; kind == ChannelKind::Length && child < skeleton.size(); ++child)
        if (skeleton.joints[child].parent == joint)
            pose[child].translation += change.x() * rest.bone.value_or(Bone{}).direction;
}

} // namespace marey
