#include "core/edit/lane_clipboard.h"

#include "core/edit/addresses.h"
#include "core/edit/character/strip_edits.h"
#include "core/edit/values.h"
#include "core/keys/key_styles.h"

#include <algorithm>

namespace marey {

namespace {

/// The copied keys in the rotation order, the free axes and the unit of the track that they go into.
Track adaptedKeys(const Track& keys, const Track& destination, double scale) {
    if (keys.order() == destination.order() && keys.free == destination.free && scale == 1)
        return keys;
    if (keys.rotation)
        return reorderedKeys(keys, destination);
    std::vector<Vec3> values(keys.size());
    for (int key = 0; key < keys.size(); ++key)
        values[key] = scale * keys.value(key);
    return mappedKeys(keys, destination, values, [&](int /*key*/) -> Mat3 { return scale * Mat3::Identity(); });
}

/// A layer's keys mean nothing in a take, nor a take's in a layer, so each go to their like. Throws if there is none.
LayerId layerForPaste(const Object& object, const TrackId& copied) {
    const auto* character = object.as<Character>();
    if (copied.layer == LayerId::Base) {
        if (copied.isOfTake() && character && !character->strips->empty())
            throw Error(Tr::tr("“%1” plays strips. Flatten it first.").arg(object.name));
        return LayerId::Base;
    }
    for (const LayerId id : {character ? character->activeLayer : copied.layer, copied.layer})
        if (const Layer* layer = character ? character->findLayer(id) : nullptr;
            layer && (copied.node == objectNode || layer->strips->empty()))
            return id;
    throw Error(
        Tr::tr("These keys are a layer's. Choose a layer of keys on “%1” to paste them into.").arg(object.name));
}

/// The entry's keys in the object's track for them, if it can have one.
void pasteTrack(std::map<LaneAddress, EditedLane>& lanes, const Scene& scene, const LaneClipboard::Entry& entry,
                const Object& object, double time) {
    const Track& keys = std::get<Track>(entry.content);
    const std::optional<int> node = entry.joint.isEmpty() ? objectNode : object.skeleton().find(entry.joint);
    const TrackId id{node.value_or(objectNode), entry.lane.track.key, layerForPaste(object, entry.lane.track)};
    const ParamSpecs specs = node ? specsOf(object, id) : ParamSpecs();
    const ParamSpec* spec = findSpec(specs, entry.lane.track.key);
    if (!node || !spec || !spec->keyable || spec->width() != keys.width)
        return;

    Track destination = trackFor(object, id);
    if (destination.empty()) {
        destination = withRotationMode(destination, keys.rotation.value_or(RotationStyle{}).mode);
        destination.interpolation = keys.interpolation;
        if (!id.isOfTake())
            std::tie(destination.before, destination.after) = std::pair(keys.before, keys.after);
    }
    const Clock clock = clockOf(scene, object, id);
    Track pasted = retimed(adaptedKeys(keys, destination, entry.unit / takeUnitOf(object, id).value_or(1)),
                           [&](double offset) { return clock.snap(time + offset); });
    if (destination.empty() && keys.width > 1)
        pasted = withKeylessChannelsAt(pasted, id.layer != LayerId::Base
                                                   ? Vec3::Zero()
                                                   : valuesAt(scene, {object.id, id.node}, time)[id.key].toVector());
    lanes[{object.id, id}] = merged(destination, pasted);
}

/// The items with their references found anew by name, and without those that refer to what is gone.
LaneItems reboundItems(const LaneItems& items, const LaneClipboard& clipboard, const Scene& scene) {
    LaneItems rebound;
    for (const LaneItem& item : items) {
        const auto* ref = std::get_if<NodeRef>(&item.payload);
        if (!ref)
            rebound.push_back(item);
        else if (const std::optional<NodeRef> found = findNode(scene, clipboard.paths.at(*ref)))
            rebound.emplace_back(item).payload = *found;
    }
    return rebound;
}

/// As pasteTrack, for any other lane.
void pasteOthers(std::map<LaneAddress, EditedLane>& lanes, const Scene& scene, const LaneItems& items,
                 const LaneAddress& lane, double time) {
    if (items.empty() || !laneTypeOf(lane.kind).fits(scene, lane))
        return;
    const Clock clock = laneAt(scene, lane).clock;
    lanes[lane] =
        merged(contentOf(scene, lane), retimedContent(items, [&](double offset) { return clock.snap(time + offset); }));
}

} // namespace

LaneClipboard copyItems(const Scene& scene, const LaneSelection& items) {
    const double earliest = spanOf(scene, items).value_or(TimeSpan{}).start;
    LaneClipboard clipboard;
    for (const auto& [address, chosen] : existingItems(scene, items)) {
        if (address.kind != LaneKind::Keys && laneTypeOf(address.kind).partOf)
            continue;
        const Clock clock = laneAt(scene, address).clock;
        const bool ofJoint = address.track.node != objectNode;
        clipboard.entries.push_back({address,
                                     ofJoint ? nodeName(scene.at(address.object), address.track.node) : QString(),
                                     retimedContent(picked(contentOf(scene, address), chosen),
                                                    [&](double time) { return clock.toScene(time) - earliest; }),
                                     ofJoint ? takeUnitOf(scene.at(address.object), address.track).value_or(1) : 1});
        if (const auto* copied = std::get_if<LaneItems>(&clipboard.entries.back().content))
            for (const LaneItem& item : *copied)
                if (const auto* ref = std::get_if<NodeRef>(&item.payload))
                    clipboard.paths[*ref] = pathOf(scene, *ref);
    }
    return clipboard;
}

LaneEdit pasteItems(const Scene& scene, const LaneClipboard& clipboard, double time, ObjectId target) {
    const bool redirect =
        target != ObjectId::None && std::ranges::all_of(clipboard.entries, [&](const auto& entry) {
            return entry.lane.object != ObjectId::None && entry.lane.object == clipboard.entries.front().lane.object;
        });
    std::map<LaneAddress, EditedLane> lanes;
    for (const LaneClipboard::Entry& entry : clipboard.entries) {
        const LaneAddress lane{redirect ? target : entry.lane.object, entry.lane.track, entry.lane.kind};
        if (const auto* items = std::get_if<LaneItems>(&entry.content))
            pasteOthers(lanes, scene, reboundItems(*items, clipboard, scene), lane, time);
        else if (const Object* object = scene.find(lane.object))
            pasteTrack(lanes, scene, entry, *object, time);
    }
    if (lanes.empty())
        throw Error(Tr::tr("The copied keys belong to joints or parameters that the selected object does not have."));
    return withLanes(scene, std::move(lanes));
}

LaneEdit duplicateItems(const Scene& scene, const LaneSelection& items, double time) {
    if (const PartRef strip = onlyStripIn(items))
        return duplicateStrip(scene, strip);
    const LaneClipboard copied = copyItems(scene, items);
    if (copied.entries.empty())
        throw Error(Tr::tr("A route's points are not copied. Double-click its line to add one."));
    const TimeSpan span = spanOf(scene, items).value_or(TimeSpan{});
    const bool onItself = scene.settings.frameAt(span.start) == scene.settings.frameAt(time);
    return pasteItems(scene, copied, onItself ? span.end + scene.settings.timeOf(1) : time);
}

} // namespace marey
