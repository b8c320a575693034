#include "core/edit/character/layer_keys.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/character/layer_edits.h"
#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/keys/interpolate.h"
#include "core/keys/key_edits.h"
#include "core/keys/key_styles.h"

namespace marey {

namespace {

bool isDenseAt(const Object& character, double time) {
    constexpr int fewest = 24;
    const Clock clock = characterOf(character).jointClock();
    const double local = clock.snap(time);
    return std::ranges::any_of(character.tracks, [&](const auto& entry) {
        const auto& [id, track] = entry;
        return id.isOfTake() && track.size() >= fewest && track.keyAt(local) &&
               track.firstKeyAfter(local + 3 / clock.rate) - track.firstKeyFrom(local - 3 / clock.rate) > 3;
    });
}

/// The scene with a layer of keys active: the one that is, or the top one if it is a plain adjustment, or a new one.
Scene withKeyLayer(const Scene& scene, ObjectId id) {
    const Character& character = characterOf(scene.at(id));
    if (const Layer* active = character.findLayer(character.activeLayer); active && active->strips->empty())
        return scene;
    if (const Layer* top = character.layers.empty() ? nullptr : &character.layers.back();
        top && top->strips->empty() && top->mode == LayerMode::Additive && top->mask == JointMask::WholeBody &&
        top->weight == 1 && isAudible(*top, character.layers) &&
        !scene.at(id).tracks.contains({objectNode, keys::weight, top->id}))
        return withActiveLayer(scene, {id, top->id});
    return addLayer(scene, id, {.name = Tr::tr("Adjustment")});
}

/// A new key is level, so that an adjustment neither overshoots nor leaves the capture with a kink.
Track withLevelKey(const Track& track, double time, const Vec3& value) {
    Track keyed = setKey(track, time, value);
    if (track.keyAt(time) || track.interpolation != Interpolation::Bezier)
        return keyed;
    return applyPreset(keyed, {keyed.firstKeyFrom(time)}, HandlePreset::Flat);
}

/// The key, with a zero key `ease` seconds before and after it, unless other keys are near enough to lead there.
Track withEasedKey(const Track& track, double time, const Vec3& value, double ease) {
    const auto isZero = [&](int key) { return track.value(key).isZero(0); };
    const auto endsAnEase = [&](int key) { return easedKeyOf(track, key, ease).has_value(); };
    KeyIndices inTheWay;
    std::array<bool, 2> isLed{};
    for (int key = track.firstKeyFrom(time - 4 * ease); key < track.firstKeyAfter(time + 4 * ease); ++key) {
        const double way = track.time(key) - time;
        if (std::abs(way) < timeTolerance)
            continue;
        if (endsAnEase(key) && std::abs(way) < ease + timeTolerance)
            inTheWay.push_back(key);
        else if (std::abs(way) < 2 * ease + timeTolerance ? !endsAnEase(key) : isZero(key) && !endsAnEase(key))
            isLed[way < 0 ? 0 : 1] = true;
    }
    Track keyed = withLevelKey(eraseKeys(track, inTheWay), time, value);
    for (std::size_t side = 0; side < 2; ++side)
        if (const double edge = side == 0 ? time - ease : time + ease;
            !isLed[side] && (track.empty() || valueAt(track, edge).isZero(0)))
            keyed = withLevelKey(keyed, edge, Vec3::Zero());
    return keyed;
}

/// Sets keys in a character's active layer, at one moment.
class LayerKeyer {
public:
    LayerKeyer(const Scene& scene, ObjectId id, double time)
        : scene_(withKeyLayer(scene, id)), now_(scene_, time), object_(scene_.at(id)), performer_(now_.performerOf(id)),
          layer_(layerAt(scene_, {id, characterOf(object_).activeLayer})),
          place_(placeOfLayer(characterOf(object_), layer_.id)), below_(performer_.poseBelow(place_, time)),
          mask_(maskOf(layer_, performer_.rig())) {}

    const Evaluator& now() const { return now_; }

    int place() const { return place_; }

    /// The channels that a node stands for. A hand or a foot is posed by its limb, so that counts too, where it has
    /// keys.
    std::vector<TrackId> channelsOf(NodeRef node) const {
        const bool hasKeys = hasJointKeys(object_, layer_.id);
        const std::optional<Limb> limb =
            node.node == objectNode ? std::nullopt : performer_.rig().anatomy().limbTo(object_.skeleton(), node.node);
        std::vector<TrackId> ids;
        for (const auto& [joint, kind] : performer_.rig().channels())
            if (const TrackId id{joint, trackKeyOf(kind), layer_.id};
                node.node == objectNode
                    ? mask_[joint] && (!hasKeys || object_.tracks.contains(id))
                    : node.node == joint ||
                          (limb && (joint == limb->upper || joint == limb->middle) && object_.tracks.contains(id)))
                ids.push_back(id);
        return ids;
    }

    /// `wanted` is the pose that this layer is to give.
    void keyPose(int joint, ChannelKind kind, const Pose& wanted) {
        const double weight = performer_.layerAt(place_, now_.time(), below_).weight;
        const JointChange change =
            changeBetween(object_.skeleton(), below_, wanted, joint, kind, layer_.mode, std::max(weight, 0.01));
        if (weight < 0.01 || !givesPose(object_.skeleton(), {layer_.mode, weight, {change}}, below_, wanted))
            throw Error(Tr::tr("The active layer, “%1”, is muted or has too little weight here to give this pose.")
                            .arg(layer_.name));
        const TrackId id{joint, trackKeyOf(kind), layer_.id};
        set(id, keyOfChange(performer_.rig(), change, layer_.mode, trackFor(object_, id), presentValue(id)));
    }

    void keyAsItIs(const TrackId& id) {
        if (object_.tracks.contains(id))
            set(id, presentValue(id));
        else
            keyZero(id);
    }

    void keyZero(const TrackId& id) {
        set(id,
            keyOfChange(performer_.rig(),
                        changeBetween(object_.skeleton(), below_, below_, id.node, channelKindOf(id.key), layer_.mode),
                        layer_.mode, trackFor(object_, id),
                        layer_.mode == LayerMode::Additive ? Vec3::Zero() : presentValue(id)));
    }

    Scene finished() const { return withObject(scene_, object_); }

private:
    Vec3 presentValue(const TrackId& id) const {
        const Track* track = findTrack(object_.tracks, id);
        return track ? valueAt(*track, now_.time()) : Vec3::Zero();
    }

    void set(const TrackId& id, const Vec3& value) {
        if (!mask_[id.node])
            throw Error(Tr::tr("The active layer, “%1”, does not move “%2”. Choose another, or change its joints.")
                            .arg(layer_.name, nodeName(object_, id.node)));
        const Clock clock = clockOf(scene_, object_, id);
        const double ease = layer_.mode == LayerMode::Additive && !value.isZero(0) ? clock.snap(layer_.ease) : 0;
        const Track track = trackFor(object_, id);
        object_.tracks[id] = ease > 0 ? withEasedKey(track, clock.snap(now_.time()), value, ease)
                                      : withLevelKey(track, clock.snap(now_.time()), value);
    }

    const Scene scene_;
    const Evaluator now_;
    /// The character with the keys so far.
    Object object_;
    const Performer& performer_;
    const Layer& layer_;
    int place_;
    Pose below_;
    std::vector<bool> mask_;
};

/// The pose that the layers from `first` up must be given for a joint's channels to come out as `values`.
Pose poseBeneath(const Evaluator& now, NodeRef joint, ChannelKind kind, const Vec3& values, int first) {
    const Object& object = now.scene().at(joint.object);
    const Performer& performer = now.performerOf(joint.object);
    Pose pose = performer.poseAt(now.time());
    setChannels(object.skeleton(), pose, joint.node, kind, values);
    for (int place = countOf(characterOf(object).layers) - 1; place >= first; --place)
        if (!performer.layerAt(place, now.time(), performer.poseBelow(place, now.time()))
                 .removeFrom(object.skeleton(), pose, joint.node, kind))
            throw Error(Tr::tr("“%1” overrides “%2” here. Pose in a layer above it, or lower its weight.")
                            .arg(characterOf(object).layers[place].name, nodeName(object, joint.node)));
    return pose;
}

} // namespace

bool keysGoToLayer(const Object& character, double time) {
    const auto* data = character.as<Character>();
    return data && (data->activeLayer != LayerId::Base || !data->strips->empty() || data->ending != Ending::Hold ||
                    isDenseAt(character, time));
}

Values layeredValues(const Evaluator& now, NodeRef joint) {
    const Object& object = now.scene().at(joint.object);
    const Pose pose = now.performerOf(joint.object).poseAt(now.time());
    Values values;
    for (const ParamSpec& spec : specsOf(object, joint.node)) {
        const Track* own = findTrack(object.tracks, {joint.node, spec.key});
        const Vec3 near = own ? valueAt(*own, characterOf(object).jointClock().toLocal(now.time())) : Vec3::Zero();
        values.set(spec.key,
                   toParamValue(spec, channelsIn(object.skeleton(), pose, joint.node, channelKindOf(spec.key), near)));
    }
    return values;
}

Scene keyThroughLayers(const Scene& scene, NodeRef joint, ChannelKind kind, const Vec3& values, double time) {
    if (keysGoToLayer(scene.at(joint.object), time)) {
        LayerKeyer keyer(scene, joint.object, time);
        keyer.keyPose(joint.node, kind, poseBeneath(keyer.now(), joint, kind, values, keyer.place() + 1));
        return keyer.finished();
    }
    const Pose own = poseBeneath({scene, time}, joint, kind, values, 0);
    return editObject(scene, joint.object, [&](Object& object) {
        const TrackId id{joint.node, trackKeyOf(kind)};
        object.tracks[id] = setKey(trackFor(object, id), clockOf(scene, object, id).snap(time),
                                   channelsIn(object.skeleton(), own, joint.node, kind, values));
    });
}

Scene keyInLayer(const Scene& scene, NodeRef node, double time) {
    LayerKeyer keyer(scene, node.object, time);
    for (const TrackId& id : keyer.channelsOf(node))
        keyer.keyAsItIs(id);
    return keyer.finished();
}

Scene keyZero(const Scene& scene, NodeRef node, double time) {
    LayerKeyer keyer(scene, node.object, time);
    for (const TrackId& id : keyer.channelsOf(node))
        keyer.keyZero(id);
    return keyer.finished();
}

} // namespace marey
