#include "core/edit/character/posing.h"

#include "core/edit/character/strip_values.h"
#include "core/edit/edits.h"
#include "core/keys/key_edits.h"
#include "core/scene/references.h"

namespace marey {

Manipulator::Manipulator(const Evaluator& now, NodeRef node) : node_(node) {
    const Object& object = now.scene().at(node.object);
    const Affine world = now.worldOf(node);
    const Values values = valuesAt(now, node);
    origin_ = world.translation();
    position_ = values[keys::position].toVector();
    angles_ = values[keys::rotation].toVector();
    Mat3 toScene = world.linear();
    if (node.node == objectNode) {
        moveAxes_ = now.spaceOf(object.id).linear();
        turnable_ = linkedNode(object, Link::AimsAt) ? AxisSet(0b100) : allAxes;
    } else if (node.node >= object.skeleton().size()) {
        movable_ = turnable_ = {};
    } else {
        const Joint& joint = object.skeleton().joints[node.node];
        const Affine parent = joint.parent >= 0 ? now.worldOf({node.object, joint.parent}) : now.takeToScene(object.id);
        order_ = joint.order;
        movable_ = joint.axesWith(ChannelKind::Position);
        turnable_ = joint.axesWith(ChannelKind::Rotation);
        moveAxes_ = parent.linear() * joint.axis.quaternion();
        toScene = toScene * joint.axis.quaternion();
        if (const std::optional<Limb> limb = Anatomy(object.skeleton()).limbTo(object.skeleton(), node.node)) {

            reach_ = {takeOf(object), now.time() - takeStart(object), *limb,
                      now.takeToScene(object.id).linear().inverse()};
            if (isLayered(object))
                reach_->take = takeOfPoses(
                    reach_->take, 1, 1, [&](int /*frame*/) { return now.performerOf(object.id).poseAt(now.time()); });
            movable_ = allAxes;
            moveAxes_ = Mat3::Identity();
        }
        for (const Channel& channel : joint.channels)
            if (channel.kind == ChannelKind::Rotation && channel.limit)
                room_[channel.axis] =
                    Limit{channel.limit->min - angles_[channel.axis], channel.limit->max - angles_[channel.axis]};
    }
    // A free joint turns about its own axes. One with limits or fewer axes turns about its gimbals, each of
    // which changes exactly one angle; so does an object, whose heading ring then stays level.
    const bool gimbals = node.node == objectNode || !turnable_.all() || room_ != decltype(room_){};
    ownAxes_ = gimbals ? eulerRateMatrix(angles_, order_) : Mat3::Identity();
    turnAxes_ = (toScene * ownAxes_).colwise().normalized() * (toScene.determinant() < 0 ? -1 : 1);
}

Manipulator::Manipulator(const Evaluator& now, PartRef strip)
    : node_{strip.object}, strip_(strip), ownAxes_(Mat3::Identity()) {
    turnable_ = 0b010;
    const Values values = stripValues(now, strip);
    const Affine world = now.worldOf(node_);
    position_ = values[keys::position].toVector();
    angles_ = values["heading"].toDouble() * Vec3::UnitY();
    origin_ = world * position_;
    moveAxes_ = world.linear();
    turnAxes_ = world.linear().colwise().normalized();
}

ValueEdits Manipulator::moved(const Vec3& metres) const {
    if (!reach_)
        return {{node_, keys::position, Vec3(position_ + masked(moveAxes_.inverse() * metres, movable_)), strip_}};
    const auto& [take, time, limb, sceneToTake] = *reach_;
    Poser poser(take, time);
    poser.reach(limb, hingeOf(take, Anatomy(*take.skeleton), limb), poser.position(limb.end) + sceneToTake * metres);
    ValueEdits edits;
    for (const int joint : {limb.upper, limb.middle, limb.end})
        if (take.skeleton->joints[joint].axesWith(ChannelKind::Rotation).any())
            edits.push_back({{node_.object, joint}, keys::rotation, poser.angles(joint)});
    return edits;
}

ValueEdits Manipulator::turned(int axis, double degrees) const {
    if (strip_)
        return {{node_, "heading", angles_.y() + degrees, strip_}};
    const Vec3 about = fromEuler(angles_, order_) * ownAxes_.col(axis);
    return {{node_, keys::rotation,
             turnedAngles(angles_, order_, node_.node == objectNode ? allAxes : turnable_, about, degrees)}};
}

PoseClipboard copyPose(const Scene& scene, std::span<const NodeRef> nodes, double time) {
    PoseClipboard clipboard;
    for (const NodeRef ref : nodes) {
        const Skeleton& skeleton = scene.at(ref.object).skeleton();
        if (skeleton.joints.empty())
            clipboard.entries.push_back({{}, valuesAt(scene, ref, time), Placement::order});
        for (int joint = 0; joint < skeleton.size(); ++joint)
            if (ref.node == objectNode || ref.node == joint)
                clipboard.entries.push_back({skeleton.joints[joint].name, valuesAt(scene, {ref.object, joint}, time),
                                             skeleton.joints[joint].order,
                                             takeUnitOf(scene.at(ref.object), {joint, keys::position}).value_or(1)});
    }
    return clipboard;
}

ValueEdits pastePose(const Scene& scene, const PoseClipboard& clipboard, ObjectId target, double time) {
    const Object& object = scene.at(target);
    ValueEdits edits;
    for (const auto& [joint, values, order, unit] : clipboard.entries) {
        const std::optional<int> node = joint.isEmpty() ? objectNode : object.skeleton().find(joint);
        if (!node)
            continue;
        const NodeRef ref{target, *node};
        const Values present = valuesAt(scene, ref, time);
        const auto inBoth = [&present, &copied = values](const char* key) {
            return copied.contains(key) && present.contains(key);
        };
        if (inBoth(keys::position) && (*node == objectNode || object.skeleton().joints[*node].parent >= 0))
            edits.push_back({ref, keys::position,
                             Vec3(values[keys::position].toVector() *
                                  (unit / takeUnitOf(object, {*node, keys::position}).value_or(1)))});
        if (inBoth(keys::rotation)) {
            const Track track = trackFor(object, {*node, keys::rotation});
            edits.push_back({ref, keys::rotation,
                             toEulerWithin(fromEuler(values[keys::rotation].toVector(), order), track.order(),
                                           track.free, present[keys::rotation].toVector())});
        }
    }
    if (edits.empty())
        throw Error(Tr::tr("“%1” has none of the joints of the copied pose.").arg(object.name));
    return edits;
}

Scene bridgeObject(const Scene& scene, ObjectId id, TimeSpan span, RotationMode mode) {
    return editObject(scene, id, [&](Object& object) {
        for (auto& [trackId, track] : object.tracks) {

            const Clock clock = clockOf(scene, object, trackId);
            if (const TimeSpan local{clock.snap(span.start), clock.snap(span.end)};
                local.length() > timeTolerance && !isStepped(object, trackId))
                track = bridged(track, local, clock.rate, mode);
        }
    });
}

} // namespace marey
