#include "core/figure/rig.h"

#include "core/base/memo.h"
#include "core/skeleton/joint_names.h"
#include "core/skeleton/joint_tree.h"
#include "core/skeleton/rest_pose.h"

namespace marey {

std::shared_ptr<const Rig> Rig::of(const Take& figure) {
    static Memo<Take, Rig> memo(16);
    return memo.get(figure, [&] { return std::make_shared<const Rig>(figure); });
}

Rig::Rig(const Take& figure)
    : figure_(figure), anatomy_(*figure.skeleton), up_(upOf(figure)),
      legLength_(std::max(marey::legLength(figure, anatomy_), 1e-3 / figure.metresPerUnit)),
      left_(rotationOf(restWorld(figure)[anatomy_.hips]).conjugate() * restAxes(figure, anatomy_).col(0)) {
    for (const Limb& limb : anatomy_.limbs())
        hinges_[limb.upper] = marey::hingeOf(figure, anatomy_, limb);
    // In a left-handed take, the front is the other way from the left and the top.
    const Mat3 axes = restAxes(figure, anatomy_) * Vec3(1, 1, figure.axes < Axes::YUpLeft ? 1 : -1).asDiagonal();
    for (const Affine& rest : restWorld(figure))
        restAxes_.emplace_back(rotationOf(rest).conjugate() * axes);
    const std::vector<NameHint> hints = nameHintsOf(skeleton());
    for (int joint = 0; joint < skeleton().size() && anatomy_.head >= 0; ++joint)
        if (hints[joint].stem.endsWith("eye") && isAtOrBelow(skeleton(), joint, anatomy_.head))
            eyes_.push_back(joint);
    for (const BodySide& side : anatomy_.sides)
        if (side.leg && anatomy_.hasFeet())
            legs_.push_back({*side.leg, side.ball < 0 ? side.leg->end : side.ball, hingeOf(*side.leg)});
    carrier_ = carrierOf(skeleton(), anatomy_);
    for (int joint = anatomy_.top; joint >= std::max(carrier_, 0); joint = skeleton().joints[joint].parent)
        turner_ = skeleton().joints[joint].axesWith(ChannelKind::Rotation).all() ? joint : turner_;
    for (const Column& column : columnsOf(skeleton()))
        if (const std::pair channels(column.joint, column.channel.kind); std::ranges::count(channels_, channels) == 0)
            channels_.push_back(channels);
    for (const Joint& joint : skeleton().joints) {
        axes_.push_back(joint.axis.quaternion());
        rests_.push_back(joint.orientation.quaternion());
        hasTwoAxes_.push_back(joint.axesWith(ChannelKind::Rotation).count() == 2);
    }
}

Affine Rig::placing(const Vec3& from, const Vec3& to, double radians) const {
    return Affine(Eigen::Translation3d(to) * Eigen::AngleAxisd(canTurn() ? radians : 0, up_) *
                  Eigen::Translation3d(-from));
}

double Rig::headingOf(const Pose& pose) const {
    return bearingOf(jointRotation(skeleton(), pose, anatomy_.hips) * left_);
}

Landmarks Rig::landmarksOf(const Pose& pose) const {
    Landmarks points;
    points.fill(hipsOf(pose));
    for (std::size_t side = 0; side < legs_.size(); ++side) {
        points[2 * side] = jointWorld(skeleton(), pose, legs_[side].limb.end).translation();
        points[2 * side + 1] = jointWorld(skeleton(), pose, legs_[side].ball).translation();
    }
    return points;
}

void Rig::place(Pose& pose, const Affine& placement) const {
    const Vec3 target = placement * hipsOf(pose);
    if (canTurn()) {
        const Quat above = jointRotation(skeleton(), pose, skeleton().joints[turner_].parent);
        pose[turner_].rotation = above.conjugate() * Quat(placement.linear()) * above * pose[turner_].rotation;
    }
    if (carrier_ >= 0)
        pose[carrier_].translation +=
            jointWorld(skeleton(), pose, skeleton().joints[carrier_].parent).linear().inverse() *
            (target - hipsOf(pose));
}

void Rig::conform(Pose& pose) const {
    for (int joint = 0; joint < countOf(pose); ++joint)
        conform(pose, joint);
}

void Rig::conform(Pose& pose, int joint) const {
    if (!hasTwoAxes_[joint])
        return;
    const Joint& rest = skeleton().joints[joint];
    const Quat channels = (rests_[joint] * axes_[joint]).conjugate() * pose[joint].rotation * axes_[joint];
    const Vec3 angles = toEulerWithin(channels, rest.order, rest.axesWith(ChannelKind::Rotation), Vec3::Zero());
    pose[joint].rotation = rests_[joint] * turnOf(joint, fromEuler(angles, rest.order));
}

std::vector<std::pair<int, double>> tellingJoints(const Rig& rig) {
    std::vector<std::pair<int, double>> joints{{rig.anatomy().hips, 1}};
    for (const Leg& leg : rig.legs())
        joints.insert(joints.end(), {{leg.limb.middle, 1}, {leg.limb.end, 1}, {leg.ball, 1}});
    for (const BodySide& side : rig.anatomy().sides)
        if (side.arm)
            joints.emplace_back(side.arm->end, 0.3);
    for (int joint = 0; rig.legs().empty() && joint < rig.skeleton().size(); joint += rig.skeleton().size() / 16 + 1)
        joints.emplace_back(joint, 1);
    return joints;
}

} // namespace marey
