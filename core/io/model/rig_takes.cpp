#include "core/io/model/rig_takes.h"

#include "core/io/model/fitted_keys.h"
#include "core/skeleton/anatomy.h"

namespace marey {

namespace {

constexpr std::array rigChannels{ChannelKind::Position, ChannelKind::Rotation, ChannelKind::Scale};

bool leavesRest(const Joint& joint, ChannelKind kind, const NodeMotion& motion) {
    const Vec4 rest = kind == ChannelKind::Rotation ? Vec4(joint.orientation.quaternion().coeffs())
                                                    : padded(kind == ChannelKind::Scale ? Vec3::Ones() : joint.offset);
    return motion.at(trackKeyOf(kind)).leaves(rest, kind == ChannelKind::Rotation);
}

/// Any take can then be put on it: roots, the hips and loose feet can travel, and all but tips can turn.
Skeleton withChannels(Skeleton skeleton, std::span<const RigMotion> motions) {
    const std::vector<std::vector<int>> children = skeleton.children();
    const auto moves = [&](int index, ChannelKind kind) {
        return std::ranges::any_of(
            motions, [&](const RigMotion& motion) { return leavesRest(skeleton.joints[index], kind, motion[index]); });
    };
    for (int index = 0; index < skeleton.size(); ++index) {
        Joint& joint = skeleton.joints[index];
        joint.isTip = joint.parent >= 0 && children[index].empty() && joint.name.endsWith("_end") &&
                      std::ranges::none_of(rigChannels, [&](ChannelKind kind) { return moves(index, kind); });
    }
    const std::vector<int> travellers = Anatomy(skeleton).travellers();
    for (int index = 0; index < skeleton.size(); ++index) {
        Joint& joint = skeleton.joints[index];
        if (joint.isTip)
            continue;
        if (joint.parent < 0 || std::ranges::count(travellers, index) > 0 || moves(index, ChannelKind::Position))
            joint.channels = channelTriple(ChannelKind::Position);
        std::ranges::reverse_copy(channelTriple(ChannelKind::Rotation), std::back_inserter(joint.channels));
        if (moves(index, ChannelKind::Scale))
            std::ranges::copy(channelTriple(ChannelKind::Scale), std::back_inserter(joint.channels));
    }
    return skeleton;
}

Track jointTrack(const Joint& joint, ChannelKind kind, SourceKeys keys, double rate) {
    if (kind == ChannelKind::Rotation)
        keys.valueAt = [local = keys.valueAt, unturn = joint.orientation.quaternion().conjugate()](
                           double time) -> Vec4 { return (unturn * Quat(local(time))).coeffs(); };
    return fittedTrack(joint.blankTrack(kind), keys, rate);
}

Take takeOfMotion(const Shared<Skeleton>& skeleton, const RigMotion& motion, double rate) {
    Take take{skeleton, {}, rate};
    SharedArray<double> lastTimes;
    for (int index = 0; index < skeleton->size(); ++index) {
        const Joint& joint = skeleton->joints[index];
        for (const ChannelKind kind : rigChannels) {
            // Keys that hold a joint at rest are kept too, because they give the take its length.
            const SourceKeys& keys = motion[index].at(trackKeyOf(kind));
            if (joint.axesWith(kind).none() || (keys.times.back() == 0 && !leavesRest(joint, kind, motion[index])))
                continue;
            Track& track = take.tracks[{index, trackKeyOf(kind)}] = jointTrack(joint, kind, keys, rate);
            lastTimes = track.times = track.times == lastTimes ? lastTimes : track.times;
        }
    }
    return take;
}

} // namespace

std::vector<Take> takesOfRig(Skeleton bones, std::span<const RigMotion> motions, double rate) {
    const Shared<Skeleton> skeleton = withChannels(std::move(bones), motions);
    std::vector<Take> takes;
    for (const RigMotion& motion : motions)
        takes.push_back(takeOfMotion(skeleton, motion, rate));
    return takes;
}

} // namespace marey
