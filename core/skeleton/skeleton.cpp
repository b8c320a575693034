#include "core/skeleton/skeleton.h"

#include "core/base/text.h"

#include <algorithm>

namespace marey {

const char* trackKeyOf(ChannelKind kind) {
    constexpr std::array names{keys::position, keys::rotation, keys::scale, keys::length};
    return names[static_cast<std::size_t>(kind)];
}

ChannelKind channelKindOf(const QString& key) {
    for (const ChannelKind kind : {ChannelKind::Position, ChannelKind::Scale, ChannelKind::Length})
        if (key == trackKeyOf(kind))
            return kind;
    return ChannelKind::Rotation;
}

std::vector<Channel> channelTriple(ChannelKind kind) {
    return {{kind, 0}, {kind, 1}, {kind, 2}};
}

AxisSet Joint::axesWith(ChannelKind kind) const {
    AxisSet axes;
    for (const Channel& channel : channels)
        if (channel.kind == kind)
            axes.set(channel.axis);
    return axes;
}

const Channel* Joint::findChannel(ChannelKind kind, int channelAxis) const {
    const auto found = std::ranges::find_if(
        channels, [&](const Channel& channel) { return channel.kind == kind && channel.axis == channelAxis; });
    return found == channels.end() ? nullptr : &*found;
}

Track Joint::blankTrack(ChannelKind kind) const {
    Track track{.width = kind == ChannelKind::Length ? 1 : 3, .free = axesWith(kind)};
    // Quaternions, so that angles that wrap or flip at gimbal lock never spin between two frames.
    if (kind == ChannelKind::Rotation)
        track.rotation = RotationStyle{order, RotationMode::Quaternion, true};
    return track;
}

Vec3 Joint::restValue(ChannelKind kind) const {
    switch (kind) {
    case ChannelKind::Position:
        return positionReplacesOffset ? masked(offset, axesWith(kind)) : Vec3::Zero();
    case ChannelKind::Scale:
        return masked(Vec3::Ones(), axesWith(kind));
    case ChannelKind::Length:
        return {bone ? bone->length : 0, 0, 0};
    case ChannelKind::Rotation:
        break;
    }
    return Vec3::Zero();
}

const std::vector<Choice>& BodyMap::choices() {
    static const std::vector<Choice> choices{{"hips", QT_TRANSLATE_NOOP("Marey", "Hips")},
                                             {"chest", QT_TRANSLATE_NOOP("Marey", "Chest")},
                                             {"head", QT_TRANSLATE_NOOP("Marey", "Head")},
                                             {"left-collar", QT_TRANSLATE_NOOP("Marey", "Left collar")},
                                             {"left-shoulder", QT_TRANSLATE_NOOP("Marey", "Left shoulder")},
                                             {"left-elbow", QT_TRANSLATE_NOOP("Marey", "Left elbow")},
                                             {"left-wrist", QT_TRANSLATE_NOOP("Marey", "Left wrist")},
                                             {"left-hip", QT_TRANSLATE_NOOP("Marey", "Left hip")},
                                             {"left-knee", QT_TRANSLATE_NOOP("Marey", "Left knee")},
                                             {"left-ankle", QT_TRANSLATE_NOOP("Marey", "Left ankle")},
                                             {"left-ball", QT_TRANSLATE_NOOP("Marey", "Left ball")},
                                             {"right-collar", QT_TRANSLATE_NOOP("Marey", "Right collar")},
                                             {"right-shoulder", QT_TRANSLATE_NOOP("Marey", "Right shoulder")},
                                             {"right-elbow", QT_TRANSLATE_NOOP("Marey", "Right elbow")},
                                             {"right-wrist", QT_TRANSLATE_NOOP("Marey", "Right wrist")},
                                             {"right-hip", QT_TRANSLATE_NOOP("Marey", "Right hip")},
                                             {"right-knee", QT_TRANSLATE_NOOP("Marey", "Right knee")},
                                             {"right-ankle", QT_TRANSLATE_NOOP("Marey", "Right ankle")},
                                             {"right-ball", QT_TRANSLATE_NOOP("Marey", "Right ball")}};
    return choices;
}

void BodyMap::swapSides(BodyPart first, BodyPart last) {
    for (int place = placeOf(first, 0); place <= placeOf(last, 0); ++place)
        std::swap(joints[place], joints[place + sidedParts]);
}

std::optional<int> Skeleton::find(const QString& name) const {
    const auto found = std::ranges::find(joints, name, &Joint::name);
    return found == joints.end() ? std::nullopt : std::optional(static_cast<int>(found - joints.begin()));
}

QStringList Skeleton::names() const {
    QStringList all;
    for (const Joint& joint : joints)
        all << joint.name;
    return all;
}

std::vector<std::vector<int>> Skeleton::children() const {
    std::vector<std::vector<int>> lists(joints.size());
    for (int index = 0; index < size(); ++index)
        if (joints[index].parent >= 0)
            lists[joints[index].parent].push_back(index);
    return lists;
}

bool Skeleton::hasBonesOf(const Skeleton& other) const {
    return this == &other || std::ranges::equal(joints, other.joints, [](Joint own, const Joint& theirs) {
               own.name = theirs.name;
               return own == theirs;
           });
}

bool Skeleton::hasShapeOf(const Skeleton& other) const {
    return std::ranges::equal(joints, other.joints, [](const Joint& a, const Joint& b) {
        return a.parent == b.parent && a.offset == b.offset;
    });
}

} // namespace marey
