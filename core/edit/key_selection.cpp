#include "core/edit/key_selection.h"

#include "core/edit/edits.h"
#include "core/scene/references.h"

#include <algorithm>
#include <numeric>

namespace marey {

namespace {

void extend(std::optional<TimeSpan>& span, const TrackView& view, int firstKey, int lastKey) {
    const TimeSpan keys{view.clock.toScene(view.track->time(firstKey)), view.clock.toScene(view.track->time(lastKey))};
    span = span ? TimeSpan{std::min(span->start, keys.start), std::max(span->end, keys.end)} : keys;
}

void removeTrack(Object& object, const TrackId& id) {
    const ParamSpecs specs = specsOf(object, id.node);
    if (const ParamSpec* spec = findSpec(specs, id.key); spec && id.node == objectNode)
        assignStaticValues(object, {{id.key, toParamValue(*spec, object.tracks.at(id).value(0))}});
    object.tracks.erase(id);
    if (id.key == keys::flight)
        object.frozen = {};
}

KeyEdit retimeKeys(const Scene& scene, const KeySelection& keys, const std::function<double(double)>& newSceneTime) {
    return withoutRivalCuts(editKeys(scene, keys, [&](const TrackView& view, const KeyIndices& chosen) {
        return moveKeys(*view.track, chosen, [&](double time) {
            return view.clock.snap(
                std::clamp(newSceneTime(view.clock.toScene(time)), -limits::time / 2, limits::time / 2));
        });
    }));
}

} // namespace

bool TrackScope::covers(const TrackAddress& address) const {
    return (object == ObjectId::None || object == address.object) && (!node || *node == address.track.node) &&
           (key.isEmpty() ? address.track.key != keys::cut : key == address.track.key);
}

std::vector<TrackView> tracksIn(const Scene& scene, const TrackScope& scope) {
    std::vector<TrackView> views;
    for (const Shared<Object>& object : scene.objects) {
        if (scope.object != ObjectId::None && scope.object != object->id)
            continue;
        for (const auto& [id, track] : object->tracks)
            if ((!scope.node || *scope.node == id.node) && scope.covers({object->id, id}))
                views.push_back({{object->id, id}, &track, clockOf(scene, *object, id)});
    }
    return views;
}

std::optional<TrackView> findTrack(const Scene& scene, const TrackAddress& address) {
    const Object* object = scene.find(address.object);
    const Track* track = object ? findTrack(object->tracks, address.track) : nullptr;
    return track ? std::optional(TrackView{address, track, clockOf(scene, *object, address.track)}) : std::nullopt;
}

KeySelection keysIn(const Scene& scene, const TrackScope& scope, TimeSpan span) {
    KeySelection keys;
    for (const auto& [address, track, clock] : tracksIn(scene, scope)) {
        const int first = track->firstKeyFrom(clock.toLocal(span.start));
        const int count = track->firstKeyAfter(clock.toLocal(span.end)) - first;
        if (count <= 0)
            continue;
        KeyIndices& indices = keys[address] = KeyIndices(count);
        std::iota(indices.begin(), indices.end(), first);
    }
    return keys;
}

KeySelection united(KeySelection keys, const KeySelection& more) {
    for (const auto& [address, indices] : more) {
        KeyIndices both;
        std::ranges::set_union(keys[address], indices, std::back_inserter(both));
        keys[address] = std::move(both);
    }
    return keys;
}

KeySelection without(KeySelection keys, const KeySelection& removed) {
    for (const auto& [address, indices] : removed) {
        KeyIndices rest;
        std::ranges::set_difference(keys[address], indices, std::back_inserter(rest));
        keys[address] = std::move(rest);
    }
    std::erase_if(keys, [](const auto& entry) { return entry.second.empty(); });
    return keys;
}

KeySelection existingKeys(const Scene& scene, KeySelection keys) {
    for (auto& [address, indices] : keys) {
        const std::optional<TrackView> view = findTrack(scene, address);
        indices.erase(std::ranges::lower_bound(indices, view ? view->track->size() : 0), indices.end());
    }
    return without(std::move(keys), {});
}

std::optional<TimeSpan> spanOf(const Scene& scene, const KeySelection& keys) {
    std::optional<TimeSpan> span;
    for (const auto& [address, indices] : keys)
        if (const std::optional<TrackView> view = findTrack(scene, address))
            extend(span, *view, indices.front(), indices.back());
    return span;
}

std::optional<TimeSpan> spanOf(const Scene& scene, const TrackScope& scope) {
    std::optional<TimeSpan> span;
    for (const TrackView& view : tracksIn(scene, scope))
        extend(span, view, 0, view.track->size() - 1);
    return span;
}

std::optional<double> neighbouringKey(const Scene& scene, const TrackScope& scope, double time, int direction) {
    std::optional<double> nearest;
    for (const auto& [address, track, clock] : tracksIn(scene, scope)) {
        const int key =
            direction > 0 ? track->firstKeyAfter(clock.toLocal(time)) : track->firstKeyFrom(clock.toLocal(time)) - 1;
        if (key < 0 || key >= track->size())
            continue;
        const double found = clock.toScene(track->time(key));
        if (!nearest || direction * found < direction * *nearest)
            nearest = found;
    }
    return nearest;
}

KeyEdit editKeys(const Scene& scene, const KeySelection& keys,
                 const std::function<EditedTrack(const TrackView&, const KeyIndices&)>& edit) {
    KeyEdit result{scene, {}};
    std::map<ObjectId, Object> objects;
    SharedArray<double> lastTimes;
    for (const auto& [address, chosen] : keys) {
        const std::optional<TrackView> view = findTrack(scene, address);
        if (!view)
            continue;
        EditedTrack edited = edit(*view, chosen);
        // Tracks that shared their times before go on sharing them, which keeps takes small.
        if (edited.track.times == lastTimes)
            edited.track.times = lastTimes;
        lastTimes = edited.track.times;
        Object& object = objects.try_emplace(address.object, scene.at(address.object)).first->second;
        if (edited.track.empty())
            removeTrack(object, address.track);
        else
            object.tracks[address.track] = std::move(edited.track);
        if (!edited.keys.empty())
            result.keys[address] = std::move(edited.keys);
    }
    for (auto& [id, object] : objects) {
        const bool losesNodes = nodeCount(object) < nodeCount(scene.at(id));
        result.scene = withObject(std::move(result.scene), std::move(object));
        if (losesNodes)
            result.scene = withoutDanglingReferences(std::move(result.scene));
    }
    return result;
}

KeyEdit shiftKeys(const Scene& scene, const KeySelection& keys, double seconds) {
    const double shift = std::max(seconds, std::min(-spanOf(scene, keys).value_or(TimeSpan{}).start, 0.0));
    return retimeKeys(scene, keys, [&](double time) { return time + shift; });
}

KeyEdit scaleKeys(const Scene& scene, const KeySelection& keys, double pivot, double factor) {
    return retimeKeys(scene, keys, [&](double time) { return pivot + (time - pivot) * factor; });
}

KeyEdit deleteKeys(const Scene& scene, const KeySelection& keys) {
    return editKeys(scene, keys, [](const TrackView& view, const KeyIndices& chosen) {
        return EditedTrack{eraseKeys(*view.track, chosen), {}};
    });
}

Scene shiftTake(const Scene& scene, ObjectId id, double seconds) {
    return editObject(scene, id, [&](Object& object) {
        if (auto* character = std::get_if<Character>(&object.data))
            character->start = std::clamp(character->start + scene.settings.timeOf(scene.settings.frameAt(seconds)),
                                          -limits::time, limits::time);
    });
}

KeyEdit withoutRivalCuts(const KeyEdit& edit) {
    KeySelection rivals;
    for (const auto& [address, keys] : edit.keys) {
        const std::optional<TrackView> view = cutsScope.covers(address) ? findTrack(edit.scene, address) : std::nullopt;
        for (std::size_t index = 0; view && index < keys.size(); ++index)
            rivals =
                united(std::move(rivals),
                       keysIn(edit.scene, cutsScope, {view->track->time(keys[index]), view->track->time(keys[index])}));
    }
    rivals = without(std::move(rivals), edit.keys);
    KeyEdit result{deleteKeys(edit.scene, rivals).scene, edit.keys};
    for (const auto& [address, removed] : rivals)
        if (const auto kept = result.keys.find(address); kept != result.keys.end())
            for (int& key : kept->second)
                key -= static_cast<int>(std::ranges::lower_bound(removed, key) - removed.begin());
    return result;
}

KeySelection followedKeys(const Scene& before, const Scene& after, KeySelection keys) {
    for (auto& [address, indices] : keys) {
        const std::optional<TrackView> old = findTrack(before, address);
        const std::optional<TrackView> now = findTrack(after, address);
        if (!old || !now || old->track->times == now->track->times)
            continue;
        for (const int key : std::exchange(indices, {}))
            if (const std::optional<int> found = now->track->keyAt(old->track->time(key)))
                indices.push_back(*found);
    }
    return existingKeys(after, std::move(keys));
}

} // namespace marey
