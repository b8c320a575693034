#include "core/edit/values.h"

#include "core/edit/camera_edits.h"
#include "core/edit/edits.h"
#include "core/keys/key_edits.h"
#include "core/scene/references.h"

namespace marey {

namespace {

ChannelKind channelKindOf(const QString& key) {
    for (const ChannelKind kind : {ChannelKind::Position, ChannelKind::Scale, ChannelKind::Length})
        if (key == trackKeyOf(kind))
            return kind;
    return ChannelKind::Rotation;
}

void keyAll(Object& object, int node, const Values& values, double localTime) {
    for (const ParamSpec& spec : specsOf(object, node)) {
        const TrackId id{node, spec.key};
        const bool placesObject =
            object.skeleton().joints.empty() && (id.key == keys::position || id.key == keys::rotation);
        if (spec.keyable && (placesObject || needsKey(object, id)))
            object.tracks[id] = setKey(trackFor(object, id), localTime, toKeyValue(values[spec.key]));
    }
}

} // namespace

double playedTime(const Object& object, double time) {
    const auto* camera = object.as<Camera>();
    return camera ? camera->trackTime(object, time) : time;
}

Values valuesAt(const Scene& scene, NodeRef ref, double time) {
    const Object& object = scene.at(ref.object);
    const double local = clockOf(scene, object, ref.node).toLocal(playedTime(object, time));
    Values values = ref.node == objectNode ? staticValues(object) : Values();
    if (isSwarm(object) && ref.node == objectNode)
        values.set("end_time", flightParamsOf(scene, object).endTime);
    for (const ParamSpec& spec : specsOf(object, ref.node)) {
        if (const Track* track = findTrack(object.tracks, {ref.node, spec.key}))
            values.set(spec.key, toParamValue(spec, valueAt(*track, local)));
        else if (ref.node != objectNode)
            values.set(spec.key,
                       toParamValue(spec, object.skeleton().joints[ref.node].restValue(channelKindOf(spec.key))));
    }
    return values;
}

Track trackFor(const Object& object, const TrackId& id) {
    if (const Track* track = findTrack(object.tracks, id))
        return *track;
    Track track = id.node == objectNode ? Track{.width = specOf(object, id).width()}
                                        : object.skeleton().joints[id.node].blankTrack(channelKindOf(id.key));
    track.interpolation = Interpolation::Bezier;
    if (id.node == objectNode && id.key == keys::rotation)
        track.rotation = RotationStyle{Placement::order};
    return track;
}

bool needsKey(const Object& object, const TrackId& id) {
    return id.node != objectNode || object.tracks.contains(id);
}

Scene keyValue(Scene scene, NodeRef ref, const QString& key, const Value& value, double time) {
    const double localTime =
        clockOf(scene, scene.at(ref.object), ref.node).snap(playedTime(scene.at(ref.object), time));
    return editObject(std::move(scene), ref.object, [&](Object& object) {
        const TrackId id{ref.node, key};
        validate(specOf(object, id), value);
        object.tracks[id] = setKey(trackFor(object, id), localTime, toKeyValue(value));
    });
}

Scene setValue(Scene scene, NodeRef ref, const QString& key, const Value& value, double time, bool alwaysKey) {
    if (key == "follow" && isCamera(scene.at(ref.object))) {
        validate(specOf(scene.at(ref.object), {objectNode, key}), value);
        return withFollowTarget(scene, ref.object, value.toReference(), time);
    }
    const Object& current = scene.at(ref.object);
    if (specOf(current, {ref.node, key}).keyable && (alwaysKey || needsKey(current, {ref.node, key})))
        return keyValue(std::move(scene), ref, key, value, time);
    const Value shownEnd = valuesAt(scene, {ref.object}, time)["end_time"];
    scene = editObject(std::move(scene), ref.object, [&](Object& object) {
        // A take's keys stay on their frames when its rate is corrected.
        if (isCharacter(object) && key == "take_fps") {
            validate(specOf(object, {objectNode, key}), value);
            object = withTake(object, relabelledTake(takeOf(object), value.toDouble()));
        }
        if (isSwarm(object))
            setSwarmValue(object, key, value);
        else
            assignStaticValues(object, {{key, value}});
        if (key == "spans_scene")
            assignStaticValues(object, {{"end_time", shownEnd}});
    });
    if (const std::optional<TimeSpan> take = key == "take_fps" ? takeSpan(scene.at(ref.object)) : std::nullopt)
        scene.settings.frames =
            std::clamp(scene.settings.frameAt(take->end) + 1, scene.settings.frames, limits::frames);
    if (isSwarm(scene.at(ref.object))) {
        checkSwarm(scene, scene.at(ref.object));
        return withoutDanglingReferences(std::move(scene));
    }
    checkReferences(scene);
    return scene;
}

Scene keyNode(Scene scene, NodeRef ref, double time) {
    Object object = scene.at(ref.object);
    const int last = ref.node == objectNode ? object.skeleton().size() - 1 : ref.node;
    for (int node = ref.node; node <= last; ++node) {
        const Clock clock = clockOf(scene, object, node);
        keyAll(object, node, valuesAt(scene, {ref.object, node}, clock.toScene(clock.snap(time))),
               clock.snap(playedTime(scene.at(ref.object), time)));
    }
    return withObject(std::move(scene), std::move(object));
}

ValueEdit withinLimits(const Scene& scene, ValueEdit edit) {
    const Object& object = scene.at(edit.node.object);
    if (edit.node.node != objectNode)
        edit.value = toParamValue(
            specOf(object, {edit.node.node, edit.key}),
            withinLimits(object.skeleton().joints[edit.node.node], channelKindOf(edit.key), toKeyValue(edit.value)));
    return edit;
}

bool hasKeyAt(const Scene& scene, NodeRef ref, const QString& key, double time) {
    const Object& object = scene.at(ref.object);
    const Track* track = findTrack(object.tracks, {ref.node, key});
    return track && track->keyAt(clockOf(scene, object, ref.node).snap(playedTime(object, time)));
}

} // namespace marey
