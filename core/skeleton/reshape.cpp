#include "core/skeleton/reshape.h"

#include "core/keys/key_edits.h"

#include <algorithm>

namespace marey {

namespace {

bool hasScale(const Skeleton& skeleton) {
    return std::ranges::any_of(skeleton.joints,
                               [](const Joint& joint) { return joint.axesWith(ChannelKind::Scale).any(); });
}

/// The pose without scale that puts every joint in the same place.
Pose withScaleBaked(const Skeleton& skeleton, Pose pose) {
    const std::vector<Affine> world = forwardKinematics(skeleton, pose);
    std::vector<Quat> turned(pose.size());
    for (int joint = 0; joint < countOf(pose); ++joint) {
        const int parent = skeleton.joints[joint].parent;
        turned[joint] = parent < 0 ? pose[joint].rotation : turned[parent] * pose[joint].rotation;
        if (parent >= 0)
            pose[joint].translation =
                turned[parent].conjugate() * (world[joint].translation() - world[parent].translation());
        pose[joint].scale = Vec3::Ones();
    }
    return pose;
}

/// One joint's channel values on every frame.
struct JointSamples {
    std::vector<Vec3> positions;
    std::vector<Vec3> angles;
    std::vector<Vec3> scales;
};

std::vector<JointSamples> sampleJoints(const Take& take, const AxisConversion& conversion, bool bakeScale) {
    std::vector<JointSamples> joints(take.skeleton->joints.size());
    const PoseSampler sampler = take.sampler();
    for (int frame = 0, count = take.frameCount(); frame < count; ++frame) {
        Pose pose = sampler.poseAt(frame / take.rate);
        if (bakeScale)
            pose = withScaleBaked(*take.skeleton, std::move(pose));
        for (std::size_t index = 0; index < pose.size(); ++index) {
            JointSamples& joint = joints[index];
            joint.positions.push_back(conversion.point(pose[index].translation));
            joint.angles.push_back(toEuler(conversion.rotation(pose[index].rotation), EulerOrder::XYZ,
                                           frame == 0 ? Vec3::Zero() : joint.angles.back()));
            joint.scales.emplace_back(
                conversion.direction(pose[index].scale).cwiseProduct(conversion.direction(Vec3::Ones())));
        }
    }
    return joints;
}

bool leaves(std::span<const Vec3> values, const Vec3& rest) {
    return std::ranges::any_of(values, [&](const Vec3& value) { return (value - rest).norm() > 1e-9; });
}

/// Builds the boned copy of a plain take, joint by joint.
class BoneBuilder {
public:
    explicit BoneBuilder(const Take& take)
        : source_(take), children_(take.skeleton->children()), taken_(take.skeleton->names()) {}

    Take build() {
        const std::vector<Joint>& joints = source_.skeleton->joints;
        const bool oneRoot = std::ranges::count(joints, -1, &Joint::parent) == 1;
        if (oneRoot) {
            addRootWithMotion();
        } else {
            bones_.joints.push_back({.name = "root", .channels = rootChannels(), .bone = Bone{}});
            for (int index = 0; index < countOf(joints); ++index)
                if (joints[index].parent < 0)
                    addBranch(index, 0);
        }
        Take result = source_;
        result.skeleton = std::move(bones_);
        result.tracks = std::move(tracks_);
        return denseTake(result, source_.rate, source_.frameCount());
    }

private:
    static std::vector<Channel> rootChannels() {
        std::vector<Channel> channels = channelTriple(ChannelKind::Position);
        std::ranges::copy(channelTriple(ChannelKind::Rotation), std::back_inserter(channels));
        return channels;
    }

    /// The root carries the motion, as other readers expect; a rigid bone keeps the joint's own name.
    void addRootWithMotion() {
        const Joint& joint = source_.skeleton->joints.front();
        Joint root{
            .name = "root", .channels = channelTriple(ChannelKind::Position), .order = joint.order, .bone = Bone{}};
        for (const int axis : axesOf(joint.order))
            root.channels.push_back({ChannelKind::Rotation, axis});
        bones_.joints.push_back(root);
        copyRotation(0, 0);
        copyTranslation(0, 0, Vec3::Zero());
        const bool keepsName = joint.name.compare("root", Qt::CaseInsensitive) == 0;
        const int parent = keepsName ? 0 : addBone({.name = joint.name}, 0, Vec3::Zero());
        for (const int child : children_.front())
            addBranch(child, parent);
        if (!keepsName && children_.front().empty())
            addTip(parent, joint.name + "_end");
    }

    int addBone(Joint joint, int parent, const Vec3& vector) {
        const Bone above = bones_.joints[parent].bone.value_or(Bone{});
        joint.parent = parent;
        joint.offset = above.direction * above.length;
        if (!joint.isTip)
            joint.bone = vector.isZero(0) ? Bone{} : Bone{vector.normalized(), vector.norm()};
        bones_.joints.push_back(std::move(joint));
        return bones_.size() - 1;
    }

    void addTip(int parent, const QString& name) { addBone({.name = name, .isTip = true}, parent, Vec3::Zero()); }

    /// Hangs a joint from a bone that ends at its parent's pivot.
    void addBranch(int index, int parent) {
        const Joint& joint = source_.skeleton->joints[index];
        if (!joint.offset.isZero(0)) {
            taken_ << uniqueName(joint.name + "_link", taken_, '_', Qt::CaseInsensitive);
            parent = addBone({.name = taken_.back()}, parent, joint.offset);
        }
        addJoint(index, parent);
    }

    /// Hangs a joint from a bone that ends at the joint's own pivot.
    void addJoint(int index, int parent) {
        const Joint& joint = source_.skeleton->joints[index];
        const std::vector<int>& children = children_[index];
        Joint bone{.name = joint.name, .order = joint.order};
        const bool shifts = leaves(translations(index, joint.offset), Vec3::Zero());
        if (shifts)
            bone.channels = channelTriple(ChannelKind::Position);
        for (const int axis : axesOf(joint.order))
            if (joint.findChannel(ChannelKind::Rotation, axis))
                bone.channels.push_back({ChannelKind::Rotation, axis});
        const Joint* only = children.size() == 1 ? &source_.skeleton->joints[children.front()] : nullptr;
        const int added = addBone(bone, parent, only ? only->offset : Vec3::Zero());
        copyRotation(index, added);
        if (shifts)
            copyTranslation(index, added, joint.offset);

        if (children.empty() || (only && only->isTip))
            addTip(added, joint.name + "_end");
        else if (only)
            addJoint(children.front(), added);
        else
            for (const int child : children)
                addBranch(child, added);
    }

    std::vector<Vec3> translations(int index, const Vec3& origin) const {
        std::vector<Vec3> values;
        for (const double time : *times_)
            values.emplace_back(sampler_.jointAt(index, time).translation - origin);
        return values;
    }

    void copyTranslation(int from, int to, const Vec3& origin) {
        if (!times_->empty())
            tracks_[{to, keys::position}] = withKeys({}, times_, translations(from, origin));
    }

    void copyRotation(int from, int to) {
        if (const Track* track = findTrack(source_.tracks, {from, keys::rotation}))
            (tracks_[{to, keys::rotation}] = *track).free = bones_.joints[to].axesWith(ChannelKind::Rotation);
    }

    const Take& source_;
    PoseSampler sampler_ = source_.sampler();
    SharedArray<double> times_ = frameTimes(source_.frameCount(), source_.rate);
    std::vector<std::vector<int>> children_;
    QStringList taken_;
    Skeleton bones_;
    TrackSet tracks_;
};

} // namespace

Take plainTake(const Take& take, Axes axes, double metresPerUnit, bool keepScale) {
    const AxisConversion conversion(take.axes, axes, take.metresPerUnit / metresPerUnit);
    const std::vector<JointSamples> samples = sampleJoints(take, conversion, !keepScale && hasScale(*take.skeleton));
    const SharedArray<double> times = frameTimes(take.frameCount(), take.rate);
    Skeleton skeleton{{}, take.skeleton->body};
    TrackSet tracks;
    for (int index = 0; index < take.skeleton->size(); ++index) {
        const Joint& source = take.skeleton->joints[index];
        Joint joint{.name = source.name,
                    .parent = source.parent,
                    .offset = conversion.point(source.offset),
                    .positionReplacesOffset = true};
        const auto addChannels = [&](ChannelKind kind, std::array<int, 3> order, std::span<const Vec3> values) {
            for (const int axis : order)
                joint.channels.push_back({kind, axis});
            if (!values.empty())
                tracks[{index, trackKeyOf(kind)}] = withKeys(joint.blankTrack(kind), times, values);
        };
        // A tip that moves on its parent needs channels, so it becomes a joint.
        const bool shifts = source.parent < 0 || leaves(samples[index].positions, joint.offset);
        joint.isTip = source.isTip && !shifts;
        if (shifts)
            addChannels(ChannelKind::Position, {0, 1, 2}, samples[index].positions);
        if (!joint.isTip)
            addChannels(ChannelKind::Rotation, {2, 1, 0}, samples[index].angles);
        if (leaves(samples[index].scales, Vec3::Ones()))
            addChannels(ChannelKind::Scale, {0, 1, 2}, samples[index].scales);
        skeleton.joints.push_back(std::move(joint));
    }
    return {std::move(skeleton), std::move(tracks), take.rate, metresPerUnit, axes};
}

Take withUprightJoints(const Take& take) {
    if (isPlain(*take.skeleton) || isBoned(*take.skeleton))
        return take;
    const std::vector<Affine> rest = PoseSampler(*take.skeleton, {}).worldAt(0);
    const auto turnOf = [&](int joint) { return joint < 0 ? Quat::Identity() : rotationOf(rest[joint]); };
    Skeleton skeleton = *take.skeleton;
    for (Joint& joint : skeleton.joints) {
        joint.offset = turnOf(joint.parent) * joint.offset;
        joint.orientation = {};
        joint.channels = channelTriple(ChannelKind::Position);
        std::ranges::reverse_copy(channelTriple(ChannelKind::Rotation), std::back_inserter(joint.channels));
        joint.channels.resize(joint.isTip ? 0 : joint.channels.size());
    }
    Take upright = takeOfPoses({skeleton, {}, take.rate, take.metresPerUnit, take.axes}, take.rate, take.frameCount(),
                               [&](int frame) {
                                   Pose pose = withScaleBaked(*take.skeleton, take.sampler().poseAt(frame / take.rate));
                                   for (int joint = 0; joint < countOf(pose); ++joint) {
                                       const Quat above = turnOf(skeleton.joints[joint].parent);
                                       pose[joint] = {above * pose[joint].translation,
                                                      above * pose[joint].rotation * turnOf(joint).conjugate()};
                                   }
                                   return pose;
                               });
    upright.contacts = take.contacts;
    return upright;
}

bool isPlain(const Skeleton& skeleton) {
    return std::ranges::none_of(skeleton.joints,
                                [](const Joint& joint) { return joint.bone || !joint.orientation.degrees.isZero(0); });
}

bool isBoned(const Skeleton& skeleton) {
    return std::ranges::all_of(skeleton.joints, [](const Joint& joint) { return joint.bone || joint.isTip; });
}

Take bonedTake(const Take& take) {
    return BoneBuilder(take).build();
}

} // namespace marey
