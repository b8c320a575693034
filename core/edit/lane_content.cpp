#include "core/edit/lane_content.h"

#include "core/edit/character/layer_edits.h"
#include "core/edit/rebase.h"

#include <algorithm>
#include <numeric>

namespace marey {

namespace {

bool isMoment(const LaneItem& item) {
    return item.span.length() < timeTolerance;
}

/// Adds an item to those in order, in place of whatever it covers.
void overlay(LaneItems& items, const LaneItem& item) {
    // Strips may overlap and points may meet; their lanes sort that out.
    if (std::holds_alternative<Shared<Strip>>(item.payload) || std::holds_alternative<LanePoint>(item.payload)) {
        items.insert(std::ranges::lower_bound(items, item.span.start, {},
                                              [](const LaneItem& other) { return other.span.start; }),
                     item);
        return;
    }
    // A moment covers others at its time; two items with lengths may touch.
    const double margin = isMoment(item) ? timeTolerance : -timeTolerance;
    const auto first = std::ranges::partition_point(
        items, [&](const LaneItem& other) { return other.span.end < item.span.start - margin; });
    const auto end = std::ranges::partition_point(
        items, [&](const LaneItem& other) { return other.span.start <= item.span.end + margin; });
    LaneItems pieces;
    if (first < end && first->span.start < item.span.start - timeTolerance)
        pieces.push_back({{first->span.start, item.span.start}, first->payload});
    pieces.push_back(item);
    if (first < end && (end - 1)->span.end > item.span.end + timeTolerance)
        pieces.push_back({{item.span.end, (end - 1)->span.end}, (end - 1)->payload});
    items.insert(items.erase(first, std::max(first, end)), pieces.begin(), pieces.end());
}

/// Where these items are among those of a lane, which may have joined or shortened them.
KeyIndices indicesIn(const Lane& lane, const LaneItems& items, const ChosenKeys& wanted) {
    KeyIndices found;
    for (const int item : wanted)
        if (const std::optional<int> index =
                lane.itemAt(lane.clock.toScene(std::midpoint(items[item].span.start, items[item].span.end)));
            index && (found.empty() || found.back() != *index))
            found.push_back(*index);
    return found;
}

bool goesAlong(const LaneAddress& lane, const std::map<LaneAddress, EditedLane>& lanes) {
    const std::optional<LaneKind> whole = laneTypeOf(lane.kind).partOf;
    return whole && std::ranges::any_of(lanes, [&](const auto& entry) {
               const LaneAddress& other = entry.first;
               return other.object == lane.object && other.track.layer == lane.track.layer && other.kind >= *whole &&
                      other.kind < lane.kind;
           });
}

void removeTrack(Object& object, const TrackId& id) {
    const auto track = object.tracks.find(id);
    if (track == object.tracks.end())
        return;
    if (id.node == objectNode) {
        const Values last{{id.key, toParamValue(specOf(object, id), track->second.value(0))}};
        if (id.layer == LayerId::Base)
            assignStaticValues(object, last);
        else
            assignValues(layerIn(object, id.layer), last);
    }
    object.tracks.erase(track);
}

/// Copies each object once, however many of its tracks change.
void writeTracks(LaneEdit& result, std::map<LaneAddress, EditedLane>& lanes) {
    std::map<ObjectId, Object> objects;
    SharedArray<double> lastTimes;
    for (auto& [address, edited] : lanes) {
        auto* track = std::get_if<Track>(&edited.content);
        if (!track)
            continue;
        // Tracks that shared their times before go on sharing them, which keeps takes small.
        if (track->times == lastTimes)
            track->times = lastTimes;
        lastTimes = track->times;
        Object& object = objects.try_emplace(address.object, result.scene.at(address.object)).first->second;
        if (track->empty())
            removeTrack(object, address.track);
        else
            object.tracks[address.track] = std::move(*track);
        result.items[address] = std::move(edited.items);
    }
    for (auto& [id, object] : objects)
        result.scene.replace(std::move(object));
}

} // namespace

LaneContent contentOf(const Scene& scene, const LaneAddress& lane) {
    if (lane.kind == LaneKind::Keys)
        return scene.at(lane.object).tracks.at(lane.track);
    return laneTypeOf(lane.kind).read(scene, lane);
}

LaneContent picked(const LaneContent& content, const ChosenKeys& items) {
    if (const auto* track = std::get_if<Track>(&content))
        return pickKeys(*track, items);
    LaneItems result;
    for (const int item : items)
        result.push_back(std::get<LaneItems>(content)[item]);
    return result;
}

LaneContent erased(const LaneContent& content, const ChosenKeys& items) {
    if (const auto* track = std::get_if<Track>(&content))
        return eraseKeys(*track, items);
    return picked(content, ChosenKeys::run(0, countOf(std::get<LaneItems>(content))).without(items));
}

LaneContent retimedContent(const LaneContent& content, const std::function<double(double)>& newTime) {
    if (const auto* track = std::get_if<Track>(&content))
        return retimed(*track, newTime);
    LaneItems result;
    for (const LaneItem& item : std::get<LaneItems>(content)) {
        const auto [start, end] = std::minmax({newTime(item.span.start), newTime(item.span.end)});
        if (const LaneItem moved = item.during({start, end}); isMoment(moved) == isMoment(item))
            overlay(result, moved);
    }
    return result;
}

EditedLane merged(const LaneContent& content, const LaneContent& incoming) {
    if (const auto* track = std::get_if<Track>(&content)) {
        EditedTrack edited = mergeKeys(*track, std::get<Track>(incoming));
        return {std::move(edited.track), std::move(edited.keys)};
    }
    LaneItems items = std::get<LaneItems>(content);
    KeyIndices placed;
    for (const LaneItem& item : std::get<LaneItems>(incoming)) {
        overlay(items, item);
        const auto at = std::ranges::lower_bound(items, item.span.start, {},
                                                 [](const LaneItem& other) { return other.span.start; });
        placed.push_back(static_cast<int>(at - items.begin()));
    }
    return {std::move(items), std::move(placed)};
}

LaneEdit withLanes(const Scene& scene, std::map<LaneAddress, EditedLane> lanes) {
    LaneEdit result{scene, {}};
    writeTracks(result, lanes);
    bool mayLoseBoids = false;
    for (const auto& [address, edited] : lanes) {
        if (const auto* items = std::get_if<LaneItems>(&edited.content); items && !goesAlong(address, lanes)) {
            laneTypeOf(address.kind).write(result.scene, address, *items);
            result.items[address] = indicesIn(laneAt(result.scene, address), *items, edited.items);
            mayLoseBoids = mayLoseBoids || address.kind == LaneKind::FrozenPoses;
        }
    }
    if (mayLoseBoids)
        result.scene = withReferencesMended({scene, 0}, result.scene);
    result.items = existingItems(result.scene, std::move(result.items));
    return result;
}

} // namespace marey
