#include "core/edit/lane_edits.h"

#include "core/edit/edits.h"

#include <algorithm>

namespace marey {

namespace {

LaneEdit editLanes(const Scene& scene, const LaneSelection& items,
                   const std::function<EditedLane(const LaneContent&, Clock, const ChosenKeys&)>& edit) {
    std::map<LaneAddress, EditedLane> lanes;
    for (const auto& [address, chosen] : items)
        if (const Lane lane = laneAt(scene, address); lane.size() > 0)
            lanes[address] = edit(contentOf(scene, address), lane.clock, chosen);
    return withLanes(scene, std::move(lanes));
}

double snapped(Clock clock, double sceneTime) {
    return clock.snap(std::clamp(sceneTime, -limits::time / 2, limits::time / 2));
}

LaneEdit retimeItems(const Scene& scene, const LaneSelection& items,
                     const std::function<double(double)>& newSceneTime) {
    return editLanes(scene, items, [&](const LaneContent& content, Clock clock, const ChosenKeys& chosen) {
        const auto newTime = [&](double time) { return snapped(clock, newSceneTime(clock.toScene(time))); };
        EditedLane lane = merged(erased(content, chosen), retimedContent(picked(content, chosen), newTime));
        // Channels that only went along, as a quaternion's do, are not chosen for that.
        if (!chosen.isWhole())
            lane.items = lane.items.on(chosen.channels());
        return lane;
    });
}

} // namespace

LaneEdit editKeys(const Scene& scene, const LaneSelection& keys,
                  const std::function<EditedTrack(const TrackView&, const ChosenKeys&)>& edit) {
    std::map<LaneAddress, EditedLane> lanes;
    for (const auto& [address, chosen] : keys) {
        if (const std::optional<TrackView> view = findTrack(scene, address)) {
            EditedTrack edited = edit(*view, chosen);
            lanes[address] = {std::move(edited.track), std::move(edited.keys)};
        }
    }
    return withLanes(scene, std::move(lanes));
}

LaneEdit shiftItems(const Scene& scene, const LaneSelection& items, double seconds) {
    const double shift = std::max(seconds, std::min(-spanOf(scene, items).value_or(TimeSpan{}).start, 0.0));
    return retimeItems(scene, items, [&](double time) { return time + shift; });
}

LaneEdit scaleItems(const Scene& scene, const LaneSelection& items, double pivot, double factor) {
    return retimeItems(scene, items, [&](double time) { return pivot + (time - pivot) * factor; });
}

LaneEdit deleteItems(const Scene& scene, const LaneSelection& items) {
    return editLanes(scene, items, [&](const LaneContent& content, Clock /*clock*/, const ChosenKeys& chosen) {
        return EditedLane{erased(content, chosen)};
    });
}

LaneEdit placeItem(const Scene& scene, const LaneAddress& lane, const LaneItem& item) {
    const Clock clock = laneAt(scene, lane).clock;
    const LaneItem local = item.during({clock.toLocal(item.span.start), clock.toLocal(item.span.end)});
    return withLanes(scene, {{lane, merged(contentOf(scene, lane), LaneItems{local})}});
}

LaneEdit resizeItem(const Scene& scene, const LaneAddress& lane, std::optional<int> item, TimeSpan ends) {
    const Clock clock = laneAt(scene, lane).clock;
    if (const auto resize = laneTypeOf(lane.kind).resize; resize && item) {
        // Here the order counts: the first end stays where it is, and the second is the one that is held.
        Scene resized = resize(scene, lane, *item, {ends.start, clock.toScene(snapped(clock, ends.end))});
        LaneSelection chosen = existingItems(resized, {{lane, {*item}}});
        return {std::move(resized), std::move(chosen)};
    }
    const LaneContent content = contentOf(scene, lane);
    const auto [start, end] = std::minmax({snapped(clock, ends.start), snapped(clock, ends.end)});
    LaneItems resized;
    if (end - start > timeTolerance)
        resized.push_back({{start, end}, (item ? std::get<LaneItems>(content)[*item] : LaneItem{}).payload});
    return withLanes(scene, {{lane, merged(item ? erased(content, {*item}) : content, resized)}});
}

Scene toggleItem(const Scene& scene, const LaneAddress& lane, TimeSpan span) {
    if (!laneTypeOf(lane.kind).fits(scene, lane))
        throw Error(Tr::tr("“%1” plays strips. Flatten it first.").arg(scene.at(lane.object).name));
    const Lane present = laneAt(scene, lane);
    KeyIndices overlapping;
    for (int item = 0; item < present.size(); ++item)
        if (present.spanOf(item).start < span.end && span.start < present.spanOf(item).end)
            overlapping.push_back(item);
    return (overlapping.empty() ? resizeItem(scene, lane, {}, span) : deleteItems(scene, {{lane, overlapping}})).scene;
}

Scene shiftTake(const Scene& scene, ObjectId id, double seconds) {
    if (!isCharacter(scene.at(id)))
        return scene;
    const double start = characterOf(scene.at(id)).start + scene.settings.onFrame(seconds);
    return withObject(scene, withStart(scene.at(id), std::clamp(start, -limits::time, limits::time)));
}

} // namespace marey
