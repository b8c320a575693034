#pragma once

#include "core/base/time.h"
#include "core/math/geometry.h"
#include "core/params/params.h"

namespace marey {

namespace keys {
constexpr const char* route = "route";
} // namespace keys

struct RoutePoint {
    static const ParamTable<RoutePoint>& params();

    /// Metres, with Y up.
    Vec3 position = Vec3::Zero();
    bool corner = false;
    bool timed = false;
    /// Seconds from the route's start until it is reached, if it is timed.
    double time = 0;
    double wait = 0;

    bool operator==(const RoutePoint&) const = default;
};

/// A way to go, with its times. Whoever follows it owns it.
struct Route {
    static const ParamTable<Route>& params();
    /// Metres within which two points are one spot.
    static constexpr double spot = 0.01;

    /// None for no route.
    std::vector<RoutePoint> points{};
    /// Metres a second, where no time decides.
    double speed = 1.3;
    bool startsAtRest = true;
    bool endsAtRest = true;

    bool empty() const { return points.empty(); }

    int size() const { return countOf(points); }

    bool operator==(const Route&) const = default;
};

/// A route that cannot be, because of one point.
class RouteError : public Error {
public:
    RouteError(QString cause, int point) : Error(std::move(cause)), point_(point) {}

    /// Counted from 0.
    int point() const { return point_; }

private:
    int point_;
};

/// Throws if a row is out of range, or a RouteError if times are out of order.
void checkRoute(const Route& route);

/// The times, in seconds from the start, that a point can have between the timed points before and after it.
TimeSpan roomForArrival(const Route& route, int point);

/// With all of its times and waits multiplied.
Route slowedRoute(Route route, double factor);

} // namespace marey
