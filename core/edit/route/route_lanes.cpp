#include "core/edit/route/route_lanes.h"

#include "core/edit/route/route_edits.h"

#include <ranges>

namespace marey {

namespace {

const Vec3 legColour(0.33, 0.36, 0.42);
const Vec3 waitColour(0.75, 0.6, 0.3);

/// In scene time. Where two routes overlap in their fade, the later one's first points count as after the other's last.
std::vector<TimeSpan> staysOf(const Object& object) {
    std::vector<TimeSpan> stays;
    for (const OwnedRoute& owned : routesOf(object)) {
        const std::shared_ptr<const Journey> journey = owned.journey();
        for (int point = 0; point < owned.route.size(); ++point) {
            const TimeSpan before = stays.empty() ? TimeSpan{-limits::time, -limits::time} : stays.back();
            stays.push_back({std::max(owned.start + journey->stayAt(point).start, before.start),
                             std::max(owned.start + journey->stayAt(point).end, before.end)});
        }
    }
    return stays;
}

template <LaneKind Kind>
LaneItems readPoints(const Scene& scene, const LaneAddress& lane) {
    LaneItems items;
    for (TimeSpan stay : staysOf(scene.at(lane.object))) {
        stay.end = Kind == LaneKind::Arrivals ? stay.start : stay.end;
        items.push_back({stay, LanePoint{countOf(items), stay}});
    }
    return items;
}

/// As near to a scene time as the timed points around it allow.
void arriveAt(OwnedRoute& owned, int point, double time) {
    const TimeSpan room = roomForArrival(owned.route, point);
    owned.route.points[point].timed = true;
    owned.route.points[point].time = std::max(std::min(time - owned.start, room.end), room.start);
}

/// As long as the next timed point allows.
void waitFor(OwnedRoute& owned, int point, double seconds) {
    RoutePoint& own = owned.route.points[point];
    const TimeSpan room = roomForArrival(owned.route, point);
    own.wait = std::max(std::min(seconds, own.wait + room.end - (own.timed ? own.time : room.start)), 0.0);
}

/// `spans` has one for each of the route's points that is kept.
void retimePoints(OwnedRoute& owned, const std::map<int, std::pair<TimeSpan, TimeSpan>>& spans, LaneKind kind,
                  double frame) {
    // Those that go later move from the last on, so that none is stopped by one that is about to move.
    for (const auto& [point, change] : std::views::reverse(spans))
        if (change.second.start > change.first.start + timeTolerance)
            arriveAt(owned, point, change.second.start);
    for (const auto& [point, change] : spans) {
        if (change.second.start < change.first.start - timeTolerance)
            arriveAt(owned, point, change.second.start);
        if (std::abs(change.second.length() - change.first.length()) > frame)
            waitFor(owned, point, change.second.length());
    }
    std::vector<RoutePoint>& points = owned.route.points;
    for (int point = countOf(points) - 1; point >= 0; --point) {
        if (!spans.contains(point) && kind == LaneKind::Waits)
            points[point].wait = 0;
        else if (!spans.contains(point))
            points.erase(points.begin() + point);
    }
    // Two timed points on one spot may have lost what lay between them, and two apart what made them one.
    for (int point = 0; point < countOf(points); ++point)
        if (points[point].timed)
            points[point].time = std::max(points[point].time, roomForArrival(owned.route, point).start);
}

void writePoints(Scene& scene, const LaneAddress& lane, const LaneItems& items) {
    const std::vector<PointRef> points = pointsOf(scene.at(lane.object));
    std::vector<OwnedRoute> routes = routesOf(scene.at(lane.object));
    // From the last on, since a route moves the strips after it.
    for (OwnedRoute& owned : std::views::reverse(routes)) {
        std::map<int, std::pair<TimeSpan, TimeSpan>> spans;
        for (const auto& [span, payload, slate] : items)
            if (const auto [index, read] = std::get<LanePoint>(payload); points.at(index).owner == owned.owner)
                spans[points[index].point] = {read, span};
        const Route before = owned.route;
        retimePoints(owned, spans, lane.kind, 1.01 / scene.settings.rate);
        if (owned.route != before)
            scene = withRoute(scene, owned.owner, owned.route);
    }
}

/// Holding a wait's start moves the arrival, and holding its end, or one that has no length yet, the departure.
Scene dragWaitEnd(const Scene& scene, const LaneAddress& lane, int item, TimeSpan ends) {
    const PointRef point = pointsOf(scene.at(lane.object)).at(item);
    const TimeSpan stay = staysOf(scene.at(lane.object))[item];
    OwnedRoute owned = routeAt(scene, point.owner);
    if (ends.start > stay.start + timeTolerance) {
        owned.route.points[point.point].wait = 0;
        arriveAt(owned, point.point, std::min(ends.end, stay.end));
        waitFor(owned, point.point, stay.end - owned.start - owned.route.points[point.point].time);
    } else {
        waitFor(owned, point.point, ends.end - stay.start);
    }
    return withRoute(scene, point.owner, std::move(owned.route));
}

/// The leg that leaves each point, with its speed.
std::vector<LaneBar> legBars(const Scene& scene, const LaneAddress& lane) {
    std::vector<LaneBar> bars;
    for (const OwnedRoute& owned : routesOf(scene.at(lane.object))) {
        const std::shared_ptr<const Journey> journey = owned.journey();
        for (int point = 0; point < owned.route.size(); ++point) {
            const int next = std::min(point + 1, owned.route.size() - 1);
            const TimeSpan span{owned.start + journey->stayAt(point).end,
                                owned.start + std::max(journey->stayAt(next).start, journey->stayAt(point).end)};
            const double way = journey->line().distanceOf(next) - journey->line().distanceOf(point);
            bars.push_back({span, way > 0 ? Tr::tr("%1 m/s").arg(way / span.length(), 0, 'f', 1) : QString(), legColour,
                            0, owned.route.points[point].timed ? "pin" : nullptr});
        }
    }
    return bars;
}

std::vector<LaneBar> waitBars(const Scene& scene, const LaneAddress& lane) {
    std::vector<LaneBar> bars;
    for (const TimeSpan stay : staysOf(scene.at(lane.object)))
        bars.push_back({stay, stay.length() > timeTolerance ? Tr::tr("%1 s").arg(stay.length(), 0, 'f', 1) : QString(),
                        waitColour});
    return bars;
}

bool ownsRoutes(const Scene& scene, const LaneAddress& lane) {
    return scene.find(lane.object) && hasRoutes(scene.at(lane.object));
}

} // namespace

const LaneType arrivalsLaneType{
    .hasLengths = false,
    .drawable = false,
    .list =
        [](const Scene& /*scene*/, const Object* owner, std::vector<NamedLane>& lanes) {
            if (owner && hasRoutes(*owner))
                lanes.push_back({arrivalsLane(owner->id), QT_TRANSLATE_NOOP("Marey", "Arrivals"), "route"});
        },
    .fits = ownsRoutes,
    .clock = sceneClock,
    .read = readPoints<LaneKind::Arrivals>,
    .write = writePoints,
    .bars = legBars,
    .partOf = LaneKind::Strips};

const LaneType waitsLaneType{.hasLengths = true,
                             .drawable = false,
                             .list =
                                 [](const Scene& /*scene*/, const Object* owner, std::vector<NamedLane>& lanes) {
                                     if (owner && hasRoutes(*owner))
                                         lanes.push_back(
                                             {waitsLane(owner->id), QT_TRANSLATE_NOOP("Marey", "Waits"), "pause"});
                                 },
                             .fits = ownsRoutes,
                             .clock = sceneClock,
                             .read = readPoints<LaneKind::Waits>,
                             .write = writePoints,
                             .bars = waitBars,
                             .resize = dragWaitEnd,
                             .partOf = LaneKind::Strips};

PointRef onlyPointIn(const Scene& scene, const LaneSelection& items) {
    if (items.size() != 1 || items.begin()->second.size() != 1)
        return {};
    const auto& [lane, indices] = *items.begin();
    if (lane.kind != LaneKind::Arrivals && lane.kind != LaneKind::Waits)
        return {};
    const std::vector<PointRef> points = pointsOf(scene.at(lane.object));
    return indices.front() < countOf(points) ? points[indices.front()] : PointRef{};
}

LaneSelection itemsOfPoint(const Scene& scene, PointRef point) {
    const std::vector<PointRef> points = pointsOf(scene.at(point.owner.object));
    return {{arrivalsLane(point.owner.object), {static_cast<int>(std::ranges::find(points, point) - points.begin())}}};
}

} // namespace marey
