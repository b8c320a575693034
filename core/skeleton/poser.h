#pragma once

#include "core/skeleton/rest_pose.h"

#include <functional>

namespace marey {

/// One pose of a take, changed in the take's own space and always within each joint's channels.
/// It refers to the skeleton, which must outlive it.
class Poser {
public:
    Poser(const Take& take, double time);
    Poser(const Skeleton& skeleton, Pose pose);

    const Pose& pose() const { return pose_; }

    Affine world(int joint) const;

    Vec3 position(int joint) const { return world(joint).translation(); }

    Quat rotation(int joint) const;

    /// The joint's rotation channels, and its position channels.
    Vec3 angles(int joint) const;

    Vec3 shift(int joint) const;

    /// As near to a rotation as the joint's axes allow.
    void turnTo(int joint, const Quat& rotation);
    void moveBy(int joint, const Vec3& way);
    /// Turns a joint as little as makes the way to a joint below it point along `direction`.
    void aim(int joint, int below, const Vec3& direction);
    /// Two-bone IK: brings the limb's end to `target`, or as near as it reaches, keeping that end's rotation.
    void reach(const Limb& limb, const Vec3& hinge, const Vec3& target);
    /// The axis about which the limb's middle joint bends further, in the take's space. `hinge` is from hingeOf.
    Vec3 bendAxis(const Limb& limb, const Vec3& hinge) const;

private:
    void setAngles(int joint, const Vec3& angles);
    /// Columns: the axis that each of the joint's angles turns about now, or zero.
    Mat3 gimbals(int joint) const;

    const Skeleton* skeleton_;
    Pose pose_;
    /// Of a bare pose, these are worked out when first asked for.
    mutable std::vector<std::optional<Vec3>> angles_;
    mutable std::vector<std::optional<Vec3>> shifts_;
};

/// The way a limb bends, as an axis in its upper joint's space: from the take or, if that keeps it straight, from
/// anatomy.
Vec3 hingeOf(const Take& take, const Anatomy& anatomy, const Limb& limb);
/// The take on every frame, with each of `frames` changed by `edit`.
Take reposedTake(const Take& take, FrameRange frames, const std::function<void(Poser&, int frame)>& edit);

} // namespace marey
