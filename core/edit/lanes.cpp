#include "core/edit/lanes.h"

#include "core/edit/lane_types.h"

#include <algorithm>
#include <numeric>

namespace marey {

namespace {

void extend(std::optional<TimeSpan>& span, const Lane& lane, int first, int last) {
    const TimeSpan items{lane.spanOf(first).start, lane.spanOf(last).end};
    span = span ? TimeSpan{std::min(span->start, items.start), std::max(span->end, items.end)} : items;
}

std::span<const Shared<Object>> objectsIn(const Scene& scene, const LaneScope& scope) {
    return scope.object == ObjectId::None
               ? scene.objects
               : std::span(std::ranges::equal_range(scene.objects, scope.object, {}, &Object::id));
}

} // namespace

bool LaneScope::covers(const LaneAddress& address) const {
    return (object == ObjectId::None || object == address.object) && (!node || *node == address.track.node) &&
           (key.isEmpty() || key == address.track.key) && (!kind || *kind == address.kind) &&
           (!layer || *layer == address.track.layer);
}

int Lane::firstFrom(double time) const {
    return static_cast<int>(std::ranges::lower_bound(*starts, clock.toLocal(time) - timeTolerance) - starts->begin());
}

int Lane::firstAfter(double time) const {
    return static_cast<int>(std::ranges::upper_bound(*starts, clock.toLocal(time) + timeTolerance) - starts->begin());
}

std::optional<int> Lane::itemAt(double time, double reach) const {
    std::optional<int> nearest;
    const int next = firstAfter(time);
    for (int item = std::max(next - 1, 0); item < std::min(next + 1, size()); ++item) {
        if (const double distance = std::max(spanOf(item).start - time, time - spanOf(item).end); distance <= reach) {
            reach = distance;
            nearest = item;
        }
    }
    return nearest;
}

std::vector<Lane> lanesIn(const Scene& scene, const LaneScope& scope) {
    std::vector<Lane> lanes;
    for (const auto& [address, track, clock] : tracksIn(scene, scope))
        lanes.push_back({address, clock, track->times});
    const auto addOwn = [&](const Object* owner) {
        for (const NamedLane& named : namedLanes(scene, owner))
            if (scope.covers(named.address) && lanes.emplace_back(laneAt(scene, named.address)).size() == 0)
                lanes.pop_back();
    };
    addOwn(nullptr);
    for (const Shared<Object>& object : objectsIn(scene, scope))
        addOwn(object.get());
    return lanes;
}

Lane laneAt(const Scene& scene, const LaneAddress& address) {
    if (address.kind == LaneKind::Keys) {
        const std::optional<TrackView> view = findTrack(scene, address);
        return view ? Lane{address, view->clock, view->track->times} : Lane{address, {}, {}};
    }
    const LaneType& type = laneTypeOf(address.kind);
    if (!type.fits(scene, address))
        return {address, {}, {}};
    std::vector<double> starts;
    std::vector<double> ends;
    for (const LaneItem& item : type.read(scene, address)) {
        starts.push_back(item.span.start);
        if (type.hasLengths)
            ends.push_back(item.span.end);
    }
    return {address, type.clock(scene, address), std::move(starts), std::move(ends)};
}

std::vector<TrackView> tracksIn(const Scene& scene, const LaneScope& scope) {
    std::vector<TrackView> views;
    for (const Shared<Object>& object : objectsIn(scene, scope))
        for (const auto& [id, track] : object->tracks)
            if ((!scope.node || *scope.node == id.node) && scope.covers({object->id, id}))
                views.push_back({{object->id, id}, &track, clockOf(scene, *object, id)});
    return views;
}

std::optional<TrackView> findTrack(const Scene& scene, const LaneAddress& address) {
    const Object* object = address.kind == LaneKind::Keys ? scene.find(address.object) : nullptr;
    const Track* track = object ? findTrack(object->tracks, address.track) : nullptr;
    return track ? std::optional(TrackView{address, track, clockOf(scene, *object, address.track)}) : std::nullopt;
}

LaneSelection itemsIn(const Scene& scene, const LaneScope& scope, TimeSpan span) {
    LaneSelection items;
    for (const Lane& lane : lanesIn(scene, scope)) {
        const int first = lane.hasLengths() ? 0 : lane.firstFrom(span.start);
        const auto isHeld = [&](int item) {
            return span.length() >= timeTolerance &&
                   span.contains(std::midpoint(lane.spanOf(item).start, lane.spanOf(item).end));
        };
        ChosenKeys& chosen = items[lane.address];
        for (int item = first, end = lane.firstAfter(span.end); item < end; ++item)
            if (!lane.hasLengths() || isHeld(item))
                chosen.add(item);
    }
    return without(std::move(items), {});
}

LaneSelection united(LaneSelection items, const LaneSelection& more) {
    for (const auto& [address, chosen] : more)
        items[address] = items[address].with(chosen);
    return items;
}

LaneSelection without(LaneSelection items, const LaneSelection& removed) {
    for (const auto& [address, chosen] : removed)
        items[address] = items[address].without(chosen);
    std::erase_if(items, [](const auto& entry) { return entry.second.empty(); });
    return items;
}

bool includes(const LaneSelection& items, const LaneSelection& some) {
    return !some.empty() && std::ranges::all_of(some, [&](const auto& entry) {
        const auto chosen = items.find(entry.first);
        return chosen != items.end() && std::ranges::includes(chosen->second, entry.second);
    });
}

LaneSelection existingItems(const Scene& scene, LaneSelection items) {
    for (auto& [address, chosen] : items) {
        const int size = laneAt(scene, address).size();
        if (chosen.empty() || (chosen.isWhole() && chosen.back() < size))
            continue;
        const std::optional<TrackView> view = findTrack(scene, address);
        const ChosenKeys all = std::exchange(chosen, {});
        for (const int item : all)
            if (item < size &&
                (!view || (view->track->channelsWith(item) & view->track->free & all.channelsOf(item)).any()))
                chosen.add(item, all.channelsOf(item));
    }
    return without(std::move(items), {});
}

LaneSelection followedItems(const Scene& before, const Scene& after, LaneSelection items) {
    for (auto& [address, chosen] : items) {
        const Lane old = laneAt(before, address);
        const Lane now = laneAt(after, address);
        if (old.starts == now.starts)
            continue;
        const ChosenKeys all = std::exchange(chosen, {});
        for (const int item : all) {
            const double start = now.clock.toScene((*old.starts)[item]);
            if (now.firstFrom(start) < now.firstAfter(start))
                chosen.add(now.firstFrom(start), all.channelsOf(item));
        }
    }
    return without(std::move(items), {});
}

std::optional<TimeSpan> spanOf(const Scene& scene, const LaneSelection& items) {
    std::optional<TimeSpan> span;
    for (const auto& [address, indices] : items)
        if (const Lane lane = laneAt(scene, address); indices.back() < lane.size())
            extend(span, lane, indices.front(), indices.back());
    return span;
}

std::optional<TimeSpan> spanOf(const Scene& scene, const LaneScope& scope) {
    std::optional<TimeSpan> span;
    for (const Lane& lane : lanesIn(scene, scope))
        extend(span, lane, 0, lane.size() - 1);
    return span;
}

std::optional<double> neighbouringKey(const Scene& scene, const LaneScope& scope, double time, int direction) {
    std::optional<double> nearest;
    for (const Lane& lane : lanesIn(scene, scope)) {
        const int item = direction > 0 ? lane.firstAfter(time) : lane.firstFrom(time) - 1;
        if (lane.hasLengths() || item < 0 || item >= lane.size())
            continue;
        const double found = lane.spanOf(item).start;
        if (!nearest || direction * found < direction * *nearest)
            nearest = found;
    }
    return nearest;
}

} // namespace marey
