#include "core/animation/layer.h"

#include "core/base/text.h"
#include "core/math/splines.h"

namespace marey {

namespace {

/// `part` of a turn, which may be more than all of it.
Quat partOf(const Quat& turn, double part) {
    return part == 1 ? turn : fromRotationVector(part * rotationVector(turn));
}

/// The topmost joints of a mask.
std::vector<int> topsOf(const Layer& layer, const Anatomy& anatomy) {
    const auto armOf = [](const BodySide& side) {
        return !side.arm ? std::vector<int>() : std::vector{side.collar >= 0 ? side.collar : side.arm->upper};
    };
    switch (layer.mask) {
    case JointMask::UpperBody:
    case JointMask::LowerBody:
        return anatomy.spine.empty() ? std::vector<int>() : std::vector{anatomy.spine.front()};
    case JointMask::LeftArm:
        return armOf(anatomy.sides[0]);
    case JointMask::RightArm:
        return armOf(anatomy.sides[1]);
    case JointMask::Head:
        return {anatomy.neck.empty() ? anatomy.head : anatomy.neck.front()};
    default:
        return layer.joints;
    }
}

} // namespace

const ParamTable<Layer>& Layer::params() {
    static const ParamTable<Layer> table{
        param(&Layer::name, {.key = "name",
                             .label = QT_TRANSLATE_NOOP("Marey", "Name"),
                             .help = QT_TRANSLATE_NOOP("Marey", "What the timeline calls it."),
                             .hidden = true}),
        param(&Layer::mode,
              {.key = "mode",
               .label = QT_TRANSLATE_NOOP("Marey", "Mode"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey", "An additive layer adds to the pose beneath it, and an override layer replaces it."),
               .choices = {{"additive", QT_TRANSLATE_NOOP("Marey", "Additive")},
                           {"override", QT_TRANSLATE_NOOP("Marey", "Override")}}}),
        param(&Layer::weight, {.key = keys::weight,
                               .label = QT_TRANSLATE_NOOP("Marey", "Weight"),
                               .help = QT_TRANSLATE_NOOP("Marey", "How much of the layer plays."),
                               .min = 0,
                               .max = 1,
                               .keyable = true,
                               .slider = {0, 1}}),
        param(&Layer::mask,
              {.key = "mask",
               .label = QT_TRANSLATE_NOOP("Marey", "Joints"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey",
                   "The joints that it moves. Chosen joints are those that were selected then, and all below them."),
               .choices = {{"whole-body", QT_TRANSLATE_NOOP("Marey", "Whole body")},
                           {"upper-body", QT_TRANSLATE_NOOP("Marey", "Upper body")},
                           {"lower-body", QT_TRANSLATE_NOOP("Marey", "Lower body")},
                           {"left-arm", QT_TRANSLATE_NOOP("Marey", "Left arm")},
                           {"right-arm", QT_TRANSLATE_NOOP("Marey", "Right arm")},
                           {"head", QT_TRANSLATE_NOOP("Marey", "Head")},
                           {"chosen", QT_TRANSLATE_NOOP("Marey", "Chosen joints")}}}),
        param(&Layer::ease,
              {.key = "ease",
               .label = QT_TRANSLATE_NOOP("Marey", "Ease"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey",
                   "A new key on an additive layer gets a zero key this long before and after it. At 0, it holds."),
               .unit = "s",
               .min = 0,
               .max = 600}),
        param(&Layer::muted, {.key = "mute",
                              .label = QT_TRANSLATE_NOOP("Marey", "Mute"),
                              .help = QT_TRANSLATE_NOOP("Marey", "It does not play."),
                              .hidden = true}),
        param(&Layer::solo, {.key = "solo",
                             .label = QT_TRANSLATE_NOOP("Marey", "Solo"),
                             .help = QT_TRANSLATE_NOOP("Marey", "Only the layers with this on play, over the base."),
                             .hidden = true})};
    return table;
}

std::vector<bool> maskOf(const Layer& layer, const Rig& rig) {
    std::vector<bool> mask(rig.skeleton().size(), layer.mask == JointMask::WholeBody);
    if (layer.mask == JointMask::WholeBody)
        return mask;
    const std::vector<int> tops = topsOf(layer, rig.anatomy());
    for (int joint = 0; joint < countOf(mask); ++joint) {
        const int parent = rig.skeleton().joints[joint].parent;
        mask[joint] = std::ranges::count(tops, joint) > 0 || (parent >= 0 && mask[parent]);
    }
    if (layer.mask == JointMask::LowerBody)
        mask.flip();
    return mask;
}

bool isAudible(const Layer& layer, std::span<const Layer> all) {
    return !layer.muted && (layer.solo || std::ranges::none_of(all, &Layer::solo));
}

std::optional<int> easedKeyOf(const Track& track, int key, double ease) {
    for (const double way : {-ease, ease})
        if (const std::optional<int> other = track.keyAt(track.time(key) + way);
            other && track.value(key).isZero(0) && !track.value(*other).isZero(0))
            return other;
    return std::nullopt;
}

void LayerPose::applyTo(const Skeleton& skeleton, Pose& pose) const {
    for (const auto& [joint, kind, turn, values] : changes) {
        if (Quat& rotation = pose[joint].rotation; kind == ChannelKind::Rotation) {
            rotation = rotation * partOf(mode == LayerMode::Additive ? turn : rotation.conjugate() * turn, weight);
        } else {
            const Vec3 own = channelsIn(skeleton, pose, joint, kind);
            setChannels(skeleton, pose, joint, kind,
                        own + weight * (mode == LayerMode::Additive ? values : values - own));
        }
    }
}

bool LayerPose::removeFrom(const Skeleton& skeleton, Pose& pose, int joint, ChannelKind kind) const {
    const auto change =
        std::ranges::find_if(changes, [&](const JointChange& one) { return one.joint == joint && one.kind == kind; });
    if (change == changes.end())
        return true;
    if (mode == LayerMode::Override && weight > 0.99)
        return false;
    const Pose wanted = pose;
    // Going on away from an override, by as much as it pulled, is the same as a negative weight.
    LayerPose{mode, mode == LayerMode::Additive ? -weight : weight / (weight - 1), {*change}}.applyTo(skeleton, pose);
    return givesPose(skeleton, {mode, weight, {*change}}, pose, wanted);
}

JointChange changeBetween(const Skeleton& skeleton, const Pose& below, const Pose& wanted, int joint, ChannelKind kind,
                          LayerMode mode, double weight) {
    if (kind == ChannelKind::Rotation) {
        const Quat turn = partOf(below[joint].rotation.conjugate() * wanted[joint].rotation, 1 / weight);
        return {joint, kind, mode == LayerMode::Additive ? turn : below[joint].rotation * turn};
    }
    const Vec3 own = channelsIn(skeleton, below, joint, kind);
    const Vec3 way = (channelsIn(skeleton, wanted, joint, kind) - own) / weight;
    return {joint, kind, Quat::Identity(), mode == LayerMode::Additive ? way : own + way};
}

bool givesPose(const Skeleton& skeleton, const LayerPose& change, Pose below, const Pose& wanted) {
    change.applyTo(skeleton, below);
    return std::ranges::all_of(change.changes, [&](const JointChange& one) {
        return one.kind != ChannelKind::Rotation ||
               below[one.joint].rotation.angularDistance(wanted[one.joint].rotation) < 1e-6;
    });
}

Vec3 keyOfChange(const Rig& rig, const JointChange& change, LayerMode mode, const Track& style, const Vec3& near) {
    Vec3 numbers = change.values;
    if (change.kind == ChannelKind::Rotation) {
        const Quat axis = rig.skeleton().joints[change.joint].axis.quaternion();
        const Quat turn =
            mode == LayerMode::Additive ? change.turn : rig.restOf(change.joint).conjugate() * change.turn;
        numbers = toEulerWithin(axis.conjugate() * turn * axis, style.order(), style.free, near);
    }
    // Rounding must not pass for a change.
    return numbers.isZero(1e-7) ? Vec3::Zero() : numbers;
}

} // namespace marey
