#include "core/edit/values.h"

#include "core/edit/character/layer_edits.h"
#include "core/edit/character/layer_keys.h"
#include "core/edit/character/strip_values.h"
#include "core/edit/edits.h"
#include "core/edit/rebase.h"
#include "core/keys/key_edits.h"
#include "core/keys/key_styles.h"
#include "core/scene/references.h"

namespace marey {

namespace {

/// Without what layers add.
Values ownValues(const Scene& scene, NodeRef ref, double time) {
    const Object& object = scene.at(ref.object);
    const double local = clockOf(scene, object, ref.node).toLocal(playedTime(object, time));
    Values values = ref.node == objectNode ? staticValues(object) : Values();

    for (const ParamSpec& spec : specsOf(object, ref.node)) {
        if (const Track* track = findTrack(object.tracks, {ref.node, spec.key}))
            values.set(spec.key, toParamValue(spec, valueAt(*track, local)));
        else if (spec.effects && spec.effects->shown)
            values.set(spec.key, spec.effects->shown(scene, object));
        else if (ref.node != objectNode)
            values.set(spec.key,
                       toParamValue(spec, object.skeleton().joints[ref.node].restValue(channelKindOf(spec.key))));
    }
    return values;
}

void keyAll(Object& object, int node, const Values& values, double localTime) {
    for (const ParamSpec& spec : specsOf(object, node)) {
        const TrackId id{node, spec.key};
        const bool placesObject =
            object.skeleton().joints.empty() && (id.key == keys::position || id.key == keys::rotation);
        if (spec.keyable && (placesObject || needsKey(object, id)))
            object.tracks[id] = setKey(trackFor(object, id), localTime, toKeyValue(spec, values[spec.key]));
    }
}

} // namespace

Values valuesAt(const Scene& scene, NodeRef ref, double time) {
    return valuesAt({scene, time}, ref);
}

Values valuesAt(const Evaluator& now, NodeRef ref) {
    return ref.node != objectNode && isLayered(now.scene().at(ref.object)) ? layeredValues(now, ref)
                                                                           : ownValues(now.scene(), ref, now.time());
}

Track trackFor(const Object& object, const TrackId& id) {
    if (const Track* track = findTrack(object.tracks, id))
        return *track;
    Track track = id.node == objectNode ? Track{.width = specOf(object, id).width()}
                                        : object.skeleton().joints[id.node].blankTrack(channelKindOf(id.key));
    track.interpolation = isStepped(object, id) ? Interpolation::Step : Interpolation::Bezier;
    if (id.node == objectNode && id.key == keys::rotation)
        track.rotation = RotationStyle{Placement::order};
    if (id.layer != LayerId::Base && track.rotation) {
        // What is added to a joint with two axes is about all three.
        track.rotation = RotationStyle{track.order()};
        track.free = track.free.count() == 2 ? allAxes : track.free;
    }
    return track;
}

bool needsKey(const Object& object, const TrackId& id) {
    return id.node != objectNode || object.tracks.contains(id);
}

Scene keyValue(Scene scene, NodeRef ref, const QString& key, const Value& value, double time) {
    return keyValue(std::move(scene), ref.object, TrackId{ref.node, key}, value, time);
}

Scene keyValue(Scene scene, ObjectId object, const TrackId& id, const Value& value, double time) {
    const Object& before = scene.at(object);
    const ParamSpec spec = specOf(before, id);
    if (!spec.keyable)
        throw Error(Tr::tr("%1 cannot be keyed.").arg(rowName(spec)));
    validate(spec, value);
    if (id.node != objectNode && (isLayered(before) || keysGoToLayer(before, time)))
        return keyThroughLayers(scene, {object, id.node}, channelKindOf(id.key), toKeyValue(spec, value), time);
    const double localTime = clockOf(scene, before, id).snap(playedTime(before, time));
    Track track = trackFor(before, id);
    if (const Value plain = spec.isStepped() && track.empty() ? staticValues(before)[id.key] : value;
        plain != value && localTime > 0)
        track = setKey(track, 0, toKeyValue(spec, plain));
    track = setKey(track, localTime, toKeyValue(spec, value));
    // A weight that swings past its ends would stop dead there.
    if (id.layer != LayerId::Base && track.interpolation == Interpolation::Bezier)
        track = applyPreset(track, {track.firstKeyFrom(localTime)}, HandlePreset::Flat);
    return editObject(std::move(scene), object, [&](Object& edited) { edited.tracks[id] = track; });
}

TrackId trackOf(const Scene& scene, const ValueEdit& edit, double time) {
    const Object& object = scene.at(edit.node.object);
    if (edit.part)
        return {objectNode, edit.part.isStrip() ? QString() : edit.key, edit.part.layer};
    const bool onLayer = edit.node.node != objectNode && keysGoToLayer(object, time);
    return {edit.node.node, edit.key, onLayer ? characterOf(object).activeLayer : LayerId::Base};
}

Scene setUnchecked(const Evaluator& now, const ValueEdit& edit) {
    const Object& before = now.scene().at(edit.node.object);
    Scene scene = now.scene();
    Object object = before;
    assignStaticValues(object, {{edit.key, edit.value}});
    RowChange change{now.scene(), before, object, scene, now.time()};
    if (const RowEffects* effects = specOf(before, {objectNode, edit.key}).effects; effects && effects->changed)
        effects->changed(change);
    scene.replace(object);
    if (!change.keepsPose)
        return scene;
    checkReferences(scene);
    return withPoseKept(now, std::move(scene), before.id);
}

Scene setValue(const Evaluator& now, const ValueEdit& edit, bool autoKey) {
    const Object& before = now.scene().at(edit.node.object);
    if (edit.part.isStrip())
        return setStripValue(now, edit.part, edit.key, edit.value);
    const TrackId id{edit.node.node, edit.key, edit.part.layer};
    const ParamSpec spec = specOf(before, id);
    const bool byKey = spec.keyable && ((autoKey && !spec.isStepped()) || needsKey(before, id));
    if (edit.part && !byKey)
        return setLayerValue(now.scene(), edit.part, edit.key, edit.value);
    Scene scene = byKey ? keyValue(now.scene(), before.id, id, edit.value, now.time()) : setUnchecked(now, edit);
    if (!byKey)
        checkObject(scene, scene.at(before.id));
    if (nodeCount(scene.at(before.id)) < nodeCount(before))
        scene = withReferencesMended(now, scene);
    // No plain number changes what depends on what, and a drag should not walk the whole scene.
    if (spec.type != ParamType::Number && spec.width() == 1)
        checkReferences(scene);
    return scene;
}

Scene keyNode(Scene scene, NodeRef ref, double time) {
    Object object = scene.at(ref.object);
    const bool onLayer = keysGoToLayer(object, time);
    const int last = onLayer ? objectNode : ref.node == objectNode ? object.skeleton().size() - 1 : ref.node;
    for (int node = ref.node; node <= last; ++node) {
        const Clock clock = clockOf(scene, object, node);
        keyAll(object, node, ownValues(scene, {ref.object, node}, clock.toScene(clock.snap(time))),
               clock.snap(playedTime(scene.at(ref.object), time)));
    }
    scene.replace(std::move(object));
    if (!onLayer)
        return scene;
    // A whole character is often keyed for its own placement, which is no reason to start a layer.
    const Character& character = characterOf(scene.at(ref.object));
    const Layer* active = character.findLayer(character.activeLayer);
    return ref.node != objectNode || (active && active->strips->empty()) ? keyInLayer(scene, ref, time) : scene;
}

ValueEdit withinLimits(const Scene& scene, ValueEdit edit) {
    const Object& object = scene.at(edit.node.object);
    if (edit.node.node != objectNode)
        edit.value = toParamValue(specOf(object, {edit.node.node, edit.key}),
                                  withinLimits(object.skeleton().joints[edit.node.node], channelKindOf(edit.key),
                                               toKeyValue(specOf(object, {edit.node.node, edit.key}), edit.value)));
    return edit;
}

bool hasKeyAt(const Scene& scene, ObjectId object, const TrackId& id, double time) {
    const Track* track = findTrack(scene.at(object).tracks, id);
    return track && track->keyAt(clockOf(scene, scene.at(object), id).snap(playedTime(scene.at(object), time)));
}

} // namespace marey
