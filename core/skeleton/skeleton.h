#pragma once

#include "core/keys/track.h"

namespace marey {

enum class ChannelKind : std::uint8_t { Position, Rotation, Scale, Length };

/// The key of the track that holds channels of this kind.
const char* trackKeyOf(ChannelKind kind);

/// The reverse; a rotation for any other key.
ChannelKind channelKindOf(const QString& key);

/// The least and greatest value of a channel; either may be infinite.
struct Limit {
    double min = 0;
    double max = 0;

    bool operator==(const Limit&) const = default;
};

/// One number that a joint takes from each frame of a file.
struct Channel {
    ChannelKind kind = ChannelKind::Rotation;
    int axis = 0;
    std::optional<Limit> limit{};

    bool operator==(const Channel&) const = default;
};

/// The X, Y and Z channels of one kind.
std::vector<Channel> channelTriple(ChannelKind kind);

/// A fixed rotation, kept as the angles that a file gave so that it is written back as read.
struct FixedRotation {
    Vec3 degrees = Vec3::Zero();
    EulerOrder order = EulerOrder::XYZ;

    Quat quaternion() const { return fromEuler(degrees, order); }

    bool operator==(const FixedRotation&) const = default;
};

/// The bone that an ASF joint turns. Its children's offsets are direction × length.
struct Bone {
    Vec3 direction = Vec3::UnitY();
    double length = 0;

    bool operator==(const Bone&) const = default;
};

/// A pivot. Its local transform is T · orientation · axis · R · axis⁻¹ · S, where
/// T moves by the offset and by axis · position. Lengths are in the take's own unit.
struct Joint {
    QString name;
    /// An earlier joint's index, or -1 for a root.
    int parent = -1;
    Vec3 offset = Vec3::Zero();
    /// In the order of the file.
    std::vector<Channel> channels{};
    EulerOrder order = EulerOrder::XYZ;
    /// A position channel replaces that axis of the offset, as in BVH, and does not add to it.
    bool positionReplacesOffset = false;
    /// An end effector: it only marks where its parent ends.
    bool isTip = false;
    FixedRotation orientation{};
    FixedRotation axis{};
    std::optional<Bone> bone{};

    AxisSet axesWith(ChannelKind kind) const;
    const Channel* findChannel(ChannelKind kind, int channelAxis) const;

    /// A track without keys that fits this joint's channels of one kind.
    Track blankTrack(ChannelKind kind) const;
    /// The channel values that leave the joint at rest.
    Vec3 restValue(ChannelKind kind) const;

    bool operator==(const Joint&) const = default;
};

/// The joints by which a body is understood. From Collar on, there is one on each side.
enum class BodyPart : std::uint8_t { Hips, Chest, Head, Collar, Shoulder, Elbow, Wrist, Hip, Knee, Ankle, Ball };

/// Which joint is which body part; -1 where there is none.
struct BodyMap {
    static constexpr int centralParts = 3;
    static constexpr int sidedParts = 8;
    static constexpr int size = centralParts + 2 * sidedParts;
    /// The names of its places, in their order.
    static const std::vector<Choice>& choices();

    /// Side 0 is the left.
    static int placeOf(BodyPart part, int side) {
        return static_cast<int>(part) + (part >= BodyPart::Collar ? side * sidedParts : 0);
    }

    int& at(BodyPart part, int side = 0) { return joints[placeOf(part, side)]; }

    int at(BodyPart part, int side = 0) const { return joints[placeOf(part, side)]; }

    /// Swaps left and right, from one part to another.
    void swapSides(BodyPart first, BodyPart last);

    std::vector<int> joints = std::vector(size, -1);

    bool operator==(const BodyMap&) const = default;
};

/// Joints, parents first, with unique names.
struct Skeleton {
    std::vector<Joint> joints;
    /// Where this is set, it stands in for what Marey would find from the joints alone.
    std::optional<BodyMap> body{};

    int size() const { return countOf(joints); }

    std::optional<int> find(const QString& name) const;
    QStringList names() const;
    /// For each joint, its children's indices.
    std::vector<std::vector<int>> children() const;

    /// Whether it differs from the other in names and body parts at most.
    bool hasBonesOf(const Skeleton& other) const;
    /// Whether its joints have the same parents and offsets, whatever their channels.
    bool hasShapeOf(const Skeleton& other) const;
    bool operator==(const Skeleton&) const = default;
};

} // namespace marey
