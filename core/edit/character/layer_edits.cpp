#include "core/edit/character/layer_edits.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/character/aim_edits.h"
#include "core/edit/character/clip_edits.h"
#include "core/edit/character/strip_edits.h"
#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/keys/interpolate.h"
#include "core/keys/key_edits.h"
#include "core/keys/key_styles.h"

namespace marey {

namespace {

Scene editCharacter(Scene scene, ObjectId id, const std::function<void(Character&)>& edit) {
    characterOf(scene.at(id));
    return editObject(std::move(scene), id, [&](Object& object) { edit(std::get<Character>(object.data)); });
}

QString freeLayerName(const Character& character, const QString& wanted, LayerId self) {
    if (wanted.trimmed().isEmpty())
        throw Error(Tr::tr("A layer needs a name."));
    QStringList taken;
    for (const Layer& layer : character.layers)
        if (layer.id != self)
            taken << layer.name;
    return uniqueName(wanted.trimmed(), taken, ' ');
}

/// The layer's keys in another mode, each giving the pose that it does at full weight.
TrackSet keysInMode(const Scene& scene, PartRef ref, LayerMode mode) {
    Object alone = scene.at(ref.object);
    Layer& layer = layerIn(alone, ref.layer);
    std::tie(layer.weight, layer.mask, layer.muted, layer.solo) = std::tuple(1, JointMask::WholeBody, false, true);
    alone.tracks.erase({objectNode, keys::weight, ref.layer});
    const Scene full = withObject(scene, alone);
    const Evaluator present(scene, 0);
    const Evaluator fully(full, 0);
    const Rig& rig = present.performerOf(ref.object).rig();
    const int place = placeOfLayer(characterOf(alone), ref.layer);
    TrackSet tracks = scene.at(ref.object).tracks;
    for (auto& [id, track] : tracks) {
        if (id.layer != ref.layer || id.node == objectNode)
            continue;
        std::vector<Vec3> values;
        for (const double time : *track.times) {
            const Pose below = present.performerOf(ref.object).poseBelow(place, time);
            Pose wanted = below;
            fully.performerOf(ref.object).layerAt(place, time, below).applyTo(rig.skeleton(), wanted);
            values.push_back(
                keyOfChange(rig, changeBetween(rig.skeleton(), below, wanted, id.node, channelKindOf(id.key), mode),
                            mode, track, values.empty() ? Vec3::Zero() : values.back()));
        }
        track = mappedKeys(track, track, values, [](int /*key*/) -> Mat3 { return Mat3::Identity(); });
    }
    return tracks;
}

/// The character with a baked take in place of its base. What it played is kept among the clips.
Scene withBakedBase(const Scene& scene, ObjectId id, const Take& take, double start) {
    Scene result = withClipsOf(scene, stripsOf(scene.at(id), LayerId::Base));
    return editCharacter(withObject(std::move(result), withTake(scene.at(id), take)), id, [&](Character& character) {
        character.start = start;
        character.ending = Ending::Hold;
    });
}

/// Keys on every frame that add to the layers below `first` what those from there up to `end` do.
TrackSet differenceKeys(const Evaluator& start, PartRef ref, int first, int end, const Progress& progress) {
    const Object& object = start.scene().at(ref.object);
    const Performer& performer = start.performerOf(ref.object);
    const Rig& rig = performer.rig();
    const PlayedFrames frames = PlayedFrames::ofScene(start.scene(), object);
    TrackSet tracks;
    for (const auto& [joint, kind] : rig.channels())
        tracks[{joint, trackKeyOf(kind), ref.layer}] =
            withInterpolation(trackFor(object, {joint, trackKeyOf(kind), ref.layer}), Interpolation::Linear);
    std::vector<double> times;
    std::map<TrackId, std::vector<Vec3>> values;
    for (int frame = 0; frame < frames.count; ++frame) {
        progress.report(frame, frames.count);
        const Pose below =
            performer.poseBelow(first, times.emplace_back(frames.clock.toScene(frame / frames.clock.rate)));
        const Pose wanted = performer.poseBelow(end, times.back());
        for (const auto& [id, track] : tracks) {
            std::vector<Vec3>& keys = values[id];
            keys.push_back(keyOfChange(
                rig, changeBetween(rig.skeleton(), below, wanted, id.node, channelKindOf(id.key), LayerMode::Additive),
                LayerMode::Additive, track, keys.empty() ? Vec3::Zero() : keys.back()));
        }
    }
    const SharedArray<double> keyTimes = std::move(times);
    std::erase_if(tracks, [&](const auto& entry) {
        return std::ranges::all_of(values[entry.first], [](const Vec3& key) { return key.isZero(0); });
    });
    for (auto& [id, track] : tracks)
        track = withKeys(track, keyTimes, values[id]);
    return tracks;
}

} // namespace

Layer& layerIn(Object& character, LayerId id) {
    const int place = placeOfLayer(characterOf(character), id);
    if (place < 0)
        throw Error(Tr::tr("“%1” has no such layer.").arg(character.name));
    return std::get<Character>(character.data).layers[place];
}

const Layer& layerAt(const Scene& scene, PartRef ref) {
    const Layer* layer = characterOf(scene.at(ref.object)).findLayer(ref.layer);
    return layer ? *layer : throw Error(Tr::tr("“%1” has no such layer.").arg(scene.at(ref.object).name));
}

int placeOfLayer(const Character& character, LayerId id) {
    const Layer* layer = character.findLayer(id);
    return layer ? static_cast<int>(layer - character.layers.data()) : -1;
}

bool hasJointKeys(const Object& character, LayerId id) {
    const auto first = character.tracks.lower_bound({0, {}, id});
    return first != character.tracks.end() && first->first.layer == id;
}

Scene addLayer(Scene scene, ObjectId character, Layer layer) {
    return editCharacter(std::move(scene), character, [&](Character& data) {
        if (countOf(data.layers) >= limits::listItems)
            throw Error(Tr::tr("A character can have at most %1 layers.").arg(limits::listItems));
        int free = 1;
        while (data.findLayer(static_cast<LayerId>(free)))
            ++free;
        layer.id = data.activeLayer = static_cast<LayerId>(free);
        layer.name = freeLayerName(data, layer.name, layer.id);
        layer.solo = std::ranges::any_of(data.layers, &Layer::solo);
        data.layers.push_back(std::move(layer));
    });
}

Scene removeLayer(Scene scene, PartRef ref) {
    layerAt(scene, ref);
    return editObject(std::move(scene), ref.object, [&](Object& object) {
        auto& character = std::get<Character>(object.data);
        const int place = placeOfLayer(character, ref.layer);
        character.layers.erase(character.layers.begin() + place);
        if (character.activeLayer == ref.layer)
            character.activeLayer = place == 0 ? LayerId::Base : character.layers[place - 1].id;
        std::erase_if(object.tracks, [&](const auto& entry) { return entry.first.layer == ref.layer; });
    });
}

Scene withActiveLayer(Scene scene, PartRef ref) {
    const LayerId id = ref.layer == LayerId::Base ? ref.layer : layerAt(scene, ref).id;
    return editCharacter(std::move(scene), ref.object, [&](Character& character) { character.activeLayer = id; });
}

Scene moveLayer(Scene scene, PartRef ref, int places) {
    layerAt(scene, ref);
    return editCharacter(std::move(scene), ref.object, [&](Character& character) {
        const int place = placeOfLayer(character, ref.layer);
        std::swap(character.layers[place],
                  character.layers[std::clamp(place + places, 0, countOf(character.layers) - 1)]);
    });
}

Scene withChosenJoints(Scene scene, PartRef ref, std::vector<int> joints) {
    if (joints.empty())
        throw Error(Tr::tr("Select the joints that the layer is to move first."));
    return editObject(std::move(scene), ref.object, [&](Object& object) {
        layerIn(object, ref.layer).mask = JointMask::Chosen;
        layerIn(object, ref.layer).joints = std::move(joints);
    });
}

Values layerValues(const Scene& scene, PartRef ref, double time) {
    Layer layer = layerAt(scene, ref);
    if (const Track* weight = findTrack(scene.at(ref.object).tracks, {objectNode, keys::weight, ref.layer}))
        layer.weight = std::clamp(valueAt(*weight, time).x(), 0.0, 1.0);
    return valuesOf(layer);
}

Scene setLayerValue(const Scene& scene, PartRef ref, const QString& key, const Value& value) {
    return editObject(scene, ref.object, [&](Object& object) {
        Layer& layer = layerIn(object, ref.layer);
        assignValues(layer, {{key, value}});
        layer.name = freeLayerName(characterOf(object), layer.name, layer.id);
        if (layer.mode != layerAt(scene, ref).mode)
            object.tracks = keysInMode(scene, ref, layer.mode);
        if (key == "mask" && std::ranges::none_of(maskOf(layer, *rigOf(object)), std::identity()))
            throw Error(Tr::tr("No joint of “%1” belongs to this mask.").arg(object.name));
    });
}

Scene mergeDown(const Scene& scene, PartRef ref, const Progress& progress) {
    const Character& character = characterOf(scene.at(ref.object));
    const int place = placeOfLayer(character, layerAt(scene, ref).id);
    for (const Layer& layer : std::span(character.layers).first(place + 1).last(place == 0 ? 1 : 2))
        if (!isAudible(layer, character.layers))
            throw Error(
                Tr::tr("“%1” does not play, so merging would lose it. Unmute it, or delete it.").arg(layer.name));
    if (place > 0) {
        const Layer lower = character.layers[place - 1];
        TrackSet merged = differenceKeys({scene, 0}, {ref.object, lower.id}, place - 1, place + 1, progress);
        return editObject(removeLayer(scene, ref), ref.object, [&](Object& object) {
            layerIn(object, lower.id) = {.id = lower.id, .name = lower.name, .solo = lower.solo, .ease = lower.ease};
            std::erase_if(object.tracks, [&](const auto& entry) { return entry.first.layer == lower.id; });
            object.tracks.merge(merged);
        });
    }
    const PlayedFrames frames = PlayedFrames::ofScene(scene, scene.at(ref.object));
    const Scene lowest = editCharacter(scene, ref.object, [](Character& data) {
        data.layers.resize(1);
        data.plantsFeet = false;
    });
    return removeLayer(
        withBakedBase(scene, ref.object, playedTake({lowest, 0}, ref.object, frames, progress), frames.clock.start),
        ref);
}

Scene flatten(const Scene& scene, ObjectId character, std::optional<PlayedFrames> frames, const Caches& caches,
              const Progress& progress) {
    if (characterOf(scene.at(character)).isPlain())
        throw Error(Tr::tr("“%1” plays one take already.").arg(scene.at(character).name));
    const PlayedFrames grid = frames.value_or(PlayedFrames::ofScene(scene, scene.at(character)));
    const Caches flights = caches.withoutArrangements();
    Scene baked =
        withBakedBase(scene, character, playedTake({scene, 0, flights}, character, grid, progress), grid.clock.start);

    const std::vector<Layer>& layers = characterOf(scene.at(character)).layers;
    for (const Layer& layer : layers)
        if (isAudible(layer, layers))
            baked = removeLayer(std::move(baked), {character, layer.id});
    return editCharacter(withoutAims(baked, character), character, [](Character& data) {
        data.plantsFeet = false;
        data.activeLayer = LayerId::Base;
        for (Layer& layer : data.layers)
            layer.muted = true;
    });
}

} // namespace marey
