#pragma once

#include "core/skeleton/anatomy.h"
#include "core/skeleton/poser.h"

#include <memory>

namespace marey {

/// Where the foot points are, in the order of FootPoint, and then the hips. Without feet, all are the hips.
using Landmarks = std::array<Vec3, 5>;
constexpr int hipsLandmark = 4;

/// A leg that can be held.
struct Leg {
    Limb limb;
    /// The ankle, for a foot without a ball.
    int ball;
    Vec3 hinge;
};

/// What joining, layering and planting need to know of a figure. All is in its take's own space and unit.
class Rig {
public:
    /// Of a take from figureOf. The same figure gives the same rig.
    static std::shared_ptr<const Rig> of(const Take& figure);
    explicit Rig(const Take& figure);

    const Take& figure() const { return figure_; }

    const Skeleton& skeleton() const { return *figure_.skeleton; }

    const Anatomy& anatomy() const { return anatomy_; }

    const Vec3& up() const { return up_; }

    /// The measure for all thresholds, so that they suit a figure of any size.
    double legLength() const { return legLength_; }

    /// Left and right; none for a figure without two.
    std::span<const Leg> legs() const { return legs_; }

    /// Each kind of channel that each joint has.
    std::span<const std::pair<int, ChannelKind>> channels() const { return channels_; }

    /// The joint whose position channels carry the hips, or -1.
    int carrier() const { return carrier_; }

    bool canTurn() const { return turner_ >= 0; }

    Vec3 level(const Vec3& vector) const { return vector - up_ * up_.dot(vector); }

    /// Radians about the vertical from X to a direction.
    double bearingOf(const Vec3& direction) const {
        return std::atan2(up_.dot(Vec3::UnitX().cross(direction)), direction.x());
    }

    /// The reverse.
    Vec3 directionOf(double bearing) const { return Eigen::AngleAxisd(bearing, up_) * Vec3::UnitX(); }

    /// Turns about the vertical through `from`, and takes that point to `to`.
    Affine placing(const Vec3& from, const Vec3& to, double radians) const;

    Vec3 hipsOf(const Pose& pose) const { return jointWorld(skeleton(), pose, anatomy_.hips).translation(); }

    /// The bearing of the hips' left side.
    double headingOf(const Pose& pose) const;

    /// The bearing of their front.
    double facingOf(const Pose& pose) const { return headingOf(pose) + (figure_.axes < Axes::YUpLeft ? -pi : pi) / 2; }

    Landmarks landmarksOf(const Pose& pose) const;

    /// Columns: where the directions that were left, up and forward at rest now point, for one joint.
    Mat3 axesOf(const Poser& poser, int joint) const { return poser.rotation(joint) * restAxes_[joint]; }

    /// Joints below the head that are named so.
    std::span<const int> eyes() const { return eyes_; }

    /// As the free function gives it, for one of the anatomy's limbs.
    const Vec3& hingeOf(const Limb& limb) const { return hinges_.at(limb.upper); }

    /// Moves the whole figure rigidly, as far as its channels allow.
    void place(Pose& pose, const Affine& placement) const;
    /// A blend can turn a joint with two axes about the third. This takes that back, so that a take can hold the pose.
    void conform(Pose& pose) const;
    void conform(Pose& pose, int joint) const;

    /// A rotation in a joint's channels as it acts in the joint's own space, and at rest the joint's local rotation.
    Quat turnOf(int joint, const Quat& channels) const { return axes_[joint] * channels * axes_[joint].conjugate(); }

    const Quat& restOf(int joint) const { return rests_[joint]; }

private:
    Take figure_;
    Anatomy anatomy_;
    Vec3 up_;
    double legLength_;
    /// In the hips' own space.
    Vec3 left_;
    std::vector<Leg> legs_;
    std::vector<int> eyes_;
    /// By the limbs' upper joints.
    std::map<int, Vec3> hinges_;
    /// In each joint's own space.
    std::vector<Mat3> restAxes_;
    int carrier_ = -1;
    /// The first joint from there down to the hips that turns freely, or -1.
    int turner_ = -1;
    std::vector<std::pair<int, ChannelKind>> channels_;
    std::vector<Quat> axes_;
    std::vector<Quat> rests_;
    std::vector<bool> hasTwoAxes_;
};

/// The joints that tell one pose from another, each with its weight. The hips come first.
std::vector<std::pair<int, double>> tellingJoints(const Rig& rig);

} // namespace marey
