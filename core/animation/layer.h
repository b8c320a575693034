#pragma once

#include "core/animation/strip.h"

namespace marey {

enum class LayerMode : std::uint8_t { Additive, Override };
enum class JointMask : std::uint8_t { WholeBody, UpperBody, LowerBody, LeftArm, RightArm, Head, Chosen };

/// Strips or keys that change the pose beneath them. Its keys, and its weight's, are among its character's tracks.
struct Layer {
    static const ParamTable<Layer>& params();

    LayerId id = LayerId::Base;
    QString name{};
    LayerMode mode = LayerMode::Additive;
    double weight = 1;
    JointMask mask = JointMask::WholeBody;
    /// For a chosen mask, which takes in all below them too.
    std::vector<int> joints{};
    bool muted = false;
    bool solo = false;
    /// Seconds over which a new key comes and goes.
    double ease = 0.5;
    SharedArray<Strip> strips{};

    bool operator==(const Layer&) const = default;
};

/// For each joint, whether the layer's mask has it.
std::vector<bool> maskOf(const Layer& layer, const Rig& rig);
/// Whether it is neither muted, nor silenced by another's solo.
bool isAudible(const Layer& layer, std::span<const Layer> all);

/// For a zero key that stands `ease` seconds from another key, and so begins or ends its ease: that other key.
std::optional<int> easedKeyOf(const Track& track, int key, double ease);

/// What a layer holds for one kind of channel of one joint, at one moment.
struct JointChange {
    int joint;
    ChannelKind kind;
    /// For a rotation: the local one that overrides, or the turn that is added in the joint's own space.
    Quat turn = Quat::Identity();
    /// For any other kind: its channels, or what is added to them.
    Vec3 values = Vec3::Zero();
};

/// A layer at one moment.
struct LayerPose {
    LayerMode mode = LayerMode::Additive;
    double weight = 0;
    std::vector<JointChange> changes{};

    void applyTo(const Skeleton& skeleton, Pose& pose) const;
    /// The reverse, for one joint. False if too little of what is beneath shows through to give that pose.
    bool removeFrom(const Skeleton& skeleton, Pose& pose, int joint, ChannelKind kind) const;
};

/// The change that takes a joint from `below` to `wanted`, in a layer of this mode and weight.
JointChange changeBetween(const Skeleton& skeleton, const Pose& below, const Pose& wanted, int joint, ChannelKind kind,
                          LayerMode mode, double weight = 1);
/// Whether the change, at this weight, really gives `wanted`: no turn can be made up for beyond a half.
bool givesPose(const Skeleton& skeleton, const LayerPose& change, Pose below, const Pose& wanted);
/// A change as the numbers of a key; of angles, those nearest to `near`.
Vec3 keyOfChange(const Rig& rig, const JointChange& change, LayerMode mode, const Track& style, const Vec3& near);

} // namespace marey
