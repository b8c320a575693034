#include "core/edit/key_clipboard.h"

#include "core/edit/edits.h"
#include "core/edit/values.h"

#include <algorithm>

namespace marey {

namespace {

/// The copied keys in the rotation order, the free axes and the unit of the track that they go into.
Track adaptedKeys(const Track& keys, const Track& destination, double scale) {
    if (keys.order() == destination.order() && keys.free == destination.free && scale == 1)
        return keys;
    if (keys.rotation)
        return turnedKeys(keys, destination);
    std::vector<Vec3> values(keys.size());
    for (int key = 0; key < keys.size(); ++key)
        values[key] = scale * keys.value(key);
    return mappedKeys(keys, destination, values, [&](int /*key*/) -> Mat3 { return scale * Mat3::Identity(); });
}

std::optional<TrackId> destinationOf(const KeyClipboard::Entry& entry, const Object& object) {
    const std::optional<int> node = entry.joint.isEmpty() ? objectNode : object.skeleton->find(entry.joint);
    if (!node || (entry.key == keys::flight && !isFrozen(object)))
        return std::nullopt;
    const ParamSpecs specs = specsOf(object, *node);
    const ParamSpec* spec = findSpec(specs, entry.key);
    return spec && spec->keyable && spec->width() == entry.keys.width ? std::optional(TrackId{*node, entry.key})
                                                                      : std::nullopt;
}

} // namespace

KeyClipboard copyKeys(const Scene& scene, const KeySelection& keys) {
    const double earliest = spanOf(scene, keys).value_or(TimeSpan{}).start;
    KeyClipboard clipboard;
    for (const auto& [address, chosen] : keys) {
        const std::optional<TrackView> view = findTrack(scene, address);
        if (!view)
            continue;
        const QString joint =
            address.track.node == objectNode ? QString() : nodeName(scene.at(address.object), address.track.node);
        clipboard.entries.push_back(
            {address.object, joint, address.track.key,
             retimed(pickKeys(*view->track, chosen), [&](double time) { return view->clock.toScene(time) - earliest; }),
             takeUnitOf(scene.at(address.object), address.track).value_or(1)});
    }
    return clipboard;
}

KeyEdit pasteKeys(const Scene& scene, const KeyClipboard& clipboard, double time, ObjectId target) {
    const bool redirect = target != ObjectId::None && std::ranges::all_of(clipboard.entries, [&](const auto& entry) {
                              return entry.object == clipboard.entries.front().object;
                          });
    KeyEdit result{scene, {}};
    for (const KeyClipboard::Entry& entry : clipboard.entries) {
        const Object* object = scene.find(redirect ? target : entry.object);
        const std::optional<TrackId> id = object ? destinationOf(entry, *object) : std::nullopt;
        if (!id)
            continue;
        const Clock clock = clockOf(scene, *object, *id);
        Track destination = trackFor(*object, *id);
        if (destination.empty()) {
            destination = withRotationMode(destination, entry.keys.rotation.value_or(RotationStyle{}).mode);
            destination.interpolation = entry.keys.interpolation;
        }
        const Track incoming =
            retimed(adaptedKeys(entry.keys, destination, entry.unit / takeUnitOf(*object, *id).value_or(1)),
                    [&](double offset) { return clock.snap(time + offset); });
        EditedTrack merged = mergeKeys(destination, incoming);
        result.scene =
            editObject(std::move(result.scene), object->id, [&](Object& edited) { edited.tracks[*id] = merged.track; });
        result.keys[{object->id, *id}] = std::move(merged.keys);
    }
    if (result.keys.empty())
        throw Error(Tr::tr("The copied keys belong to joints or parameters that the selected object does not have."));
    return withoutRivalCuts(result);
}

KeyEdit duplicateKeys(const Scene& scene, const KeySelection& keys, double time) {
    const TimeSpan span = spanOf(scene, keys).value_or(TimeSpan{});
    const bool onItself = scene.settings.frameAt(span.start) == scene.settings.frameAt(time);
    return pasteKeys(scene, copyKeys(scene, keys), onItself ? span.end + scene.settings.timeOf(1) : time);
}

} // namespace marey
