#include "core/route/route.h"

#include <ranges>

namespace marey {

namespace {

/// Seconds that the shortest way takes.
constexpr double briefestLeg = 0.01;

double leastSecondsTo(const Route& route, int point) {
    const RoutePoint& before = route.points[point - 1];
    return before.wait + ((route.points[point].position - before.position).norm() < Route::spot ? 0 : briefestLeg);
}

} // namespace

const ParamTable<RoutePoint>& RoutePoint::params() {
    static const ParamTable<RoutePoint> table{
        param(&RoutePoint::position, {.key = "position",
                                      .label = QT_TRANSLATE_NOOP("Marey", "Position"),
                                      .help = QT_TRANSLATE_NOOP("Marey", "Where the route passes. Y is up."),
                                      .unit = "m",
                                      .min = -1e5,
                                      .max = 1e5}),
        param(&RoutePoint::corner,
              {.key = "corner",
               .label = QT_TRANSLATE_NOOP("Marey", "Corner"),
               .help = QT_TRANSLATE_NOOP("Marey", "The route turns sharply here, and not in a curve.")}),
        param(&RoutePoint::timed,
              {.key = "timed",
               .label = QT_TRANSLATE_NOOP("Marey", "Timed"),
               .help = QT_TRANSLATE_NOOP("Marey", "It is reached at its time, whatever else changes.")}),
        param(&RoutePoint::time, {.key = "time",
                                  .label = QT_TRANSLATE_NOOP("Marey", "Arrival"),
                                  .help = QT_TRANSLATE_NOOP("Marey", "When it is reached, from the route's start."),
                                  .unit = "s",
                                  .sceneTime = SceneTime::Moment,
                                  .min = 0,
                                  .max = limits::time}),
        param(&RoutePoint::wait, {.key = "wait",
                                  .label = QT_TRANSLATE_NOOP("Marey", "Wait"),
                                  .help = QT_TRANSLATE_NOOP("Marey", "How long the stay there lasts."),
                                  .unit = "s",
                                  .sceneTime = SceneTime::Duration,
                                  .min = 0,
                                  .max = limits::time})};
    return table;
}

const ParamTable<Route>& Route::params() {
    static const ParamTable<Route> table{
        param(&Route::points, {.key = keys::route,
                               .label = QT_TRANSLATE_NOOP("Marey", "Route"),
                               .help = QT_TRANSLATE_NOOP("Marey", "The points that it goes through."),
                               .hidden = true,
                               .mostItems = limits::routePoints}),
        param(&Route::speed, {.key = "route_speed",
                              .label = QT_TRANSLATE_NOOP("Marey", "Speed"),
                              .help = QT_TRANSLATE_NOOP("Marey", "How fast it goes after the last timed point."),
                              .unit = "m/s",
                              .min = 1e-3,
                              .max = 1e4,
                              .hidden = true}),
        param(&Route::startsAtRest,
              {.key = "route_from_rest",
               .label = QT_TRANSLATE_NOOP("Marey", "Start at rest"),
               .help = QT_TRANSLATE_NOOP("Marey", "Otherwise it is under way from the first frame."),
               .hidden = true}),
        param(&Route::endsAtRest,
              {.key = "route_to_rest",
               .label = QT_TRANSLATE_NOOP("Marey", "End at rest"),
               .help = QT_TRANSLATE_NOOP("Marey", "Otherwise it is under way until the last frame."),
               .hidden = true})};
    return table;
}

void checkRoute(const Route& route) {
    if (route.size() > limits::routePoints)
        throw Error(Tr::tr("A route has at most %1 points.").arg(limits::routePoints));
    for (const Param<Route>& row : Route::params() | std::views::drop(1))
        validate(row.spec, row.get(route));
    double earliest = 0;
    for (int index = 0; index < route.size(); ++index) {
        const RoutePoint& point = route.points[index];
        for (const Param<RoutePoint>& row : RoutePoint::params())
            validate(row.spec, row.get(point));
        earliest += index > 0 ? leastSecondsTo(route, index) : 0;
        if (point.timed && point.time < earliest - timeTolerance)
            throw RouteError(Tr::tr("The times are out of order: point %1 is due at %2 s, but the times and waits "
                                    "before it allow no less than %3 s.")
                                 .arg(index + 1)
                                 .arg(point.time)
                                 .arg(earliest),
                             index);
        earliest = point.timed ? point.time : earliest;
    }
}

TimeSpan roomForArrival(const Route& route, int point) {
    TimeSpan room{0, limits::time};
    for (int index = 0; index < point; ++index)
        room.start =
            (route.points[index].timed ? route.points[index].time : room.start) + leastSecondsTo(route, index + 1);
    for (int index = route.size() - 1; index > point; --index)
        room.end = (route.points[index].timed ? route.points[index].time : room.end) - leastSecondsTo(route, index);
    return room;
}

Route slowedRoute(Route route, double factor) {
    route.speed = std::clamp(route.speed / factor, 1e-3, 1e4);
    for (RoutePoint& point : route.points) {
        point.time *= factor;
        point.wait *= factor;
    }
    return route;
}

} // namespace marey
