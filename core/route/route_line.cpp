#include "core/route/route_line.h"

#include "core/math/splines.h"

namespace marey {

namespace {

/// Degrees. A walker who waits before a sharper turn stands as it came, and turns as it leaves.
constexpr double haltingTurn = 60;

/// The points' places; those on one spot all get the first one's.
std::vector<Vec3> spotsOf(const Route& route, Transport transport) {
    std::vector<Vec3> spots;
    for (const RoutePoint& point : route.points) {
        const Vec3 place = point.position.cwiseProduct(Vec3(1, transport == Transport::OnFoot ? 0 : 1, 1));
        spots.push_back(!spots.empty() && (place - spots.back()).norm() < Route::spot ? spots.back() : place);
    }
    return spots;
}

/// The tangent of the circle through a point and its neighbours, from the ways to it and from it. A hairpin goes left.
Vec3 directionBetween(const Vec3& in, const Vec3& out) {
    if (degreesBetween(in, out) < 120)
        return (in / in.squaredNorm() + out / out.squaredNorm()).normalized();
    const Vec3 between = in.normalized() + out.normalized();
    const Vec3 left = Vec3::UnitY().cross(in);
    return (between.norm() > 1e-6 ? between : left.isZero() ? Vec3::UnitX() : left).normalized();
}

/// The velocity at one end of a leg that makes it an arc. A much shorter neighbour must not swing a long leg far out.
Vec3 velocityAlong(const Vec3& direction, const Vec3& chord, double neighbour) {
    const double arc = 2 / (1 + std::max(direction.dot(chord.normalized()), 0.7));
    return direction * std::min(arc * chord.norm(), 1.5 * std::sqrt(chord.norm() * neighbour));
}

} // namespace

RouteLine::RouteLine(const Route& route, Transport transport, const LineEnds& ends) {
    // As if there were a leg of this many metres beyond an end whose direction is given.
    constexpr double lead = 1;
    const std::vector<Vec3> spots = spotsOf(route, transport);
    Leg* last = nullptr;
    bool corner = false;
    bool waits = false;
    std::vector<int> halts;
    legs_.reserve(spots.size());
    for (int point = 0; point < std::max(route.size() - 1, 1); ++point) {
        const Vec3& next = spots[std::min(point + 1, route.size() - 1)];
        const Vec3 out = next - spots[point];
        Leg& leg = legs_.emplace_back(Leg{spots[point], out, next, out});
        corner = corner || route.points[point].corner;
        waits = waits || route.points[point].wait > 0;
        if (out.isZero())
            continue;
        if (transport == Transport::OnFoot && waits && last &&
            degreesBetween(last->to - last->from, out) > haltingTurn) {
            corner = true;
            halts.push_back(point);
        }
        if (!last && !ends.start.isZero()) {
            leg.leaving = velocityAlong(ends.start.normalized(), out, lead);
        } else if (last && !corner) {
            const Vec3 in = last->to - last->from;
            last->arriving = velocityAlong(directionBetween(in, out), in, out.norm());
            leg.leaving = velocityAlong(directionBetween(in, out), out, in.norm());
        }
        last = &leg;
        corner = waits = false;
    }
    if (last && !ends.end.isZero())
        last->arriving = velocityAlong(ends.end.normalized(), last->to - last->from, lead);
    arrivals_.push_back(0);
    for (int leg = 0; leg < countOf(legs_); ++leg)
        addStations(leg);
    sumHeadings();
    for (const int point : halts)
        halts_.push_back(stations_[stationOf(point)]);
}

void RouteLine::addStations(int leg) {
    constexpr double spacing = 0.04;
    constexpr double instant = 1e-4;
    const double chord = (legs_[leg].to - legs_[leg].from).norm();
    const int pieces = chord == 0 ? 1 : std::clamp(roundToInt(chord / spacing), 4, 500);
    for (int piece = 0; piece <= pieces; ++piece) {
        Station station{0, std::numeric_limits<double>::quiet_NaN(), leg, static_cast<double>(piece) / pieces};
        const Vec3 way = placeOf({0, 0, leg, station.part + instant}) - placeOf({0, 0, leg, station.part - instant});
        if (chord > 0 && std::hypot(way.x(), way.z()) > 1e-3 * way.norm())
            station.heading = std::atan2(way.x(), way.z());
        if (!stations_.empty())
            station.distance =
                stations_.back().distance + (chord == 0 ? 0 : (placeOf(station) - placeOf(stations_.back())).norm());
        stations_.push_back(station);
    }
    arrivals_.push_back(countOf(stations_) - 1);
}

void RouteLine::sumHeadings() {
    // Where it stays, or goes straight up, it faces as it did; a half turn is to the left.
    const auto first = std::ranges::find_if(stations_, [](const Station& one) { return !std::isnan(one.heading); });
    Station before{0, first == stations_.end() ? 0 : first->heading, 0, 0};
    Vec2 sums = Vec2::Zero();
    for (Station& station : stations_) {
        const double turn =
            std::isnan(station.heading) ? 0 : std::remainder(station.heading - before.heading - 1e-6, 2 * pi) + 1e-6;
        const double way = station.distance - before.distance;
        station.heading = before.heading + turn;
        sums += way * Vec2(before.heading + turn / 2, sums[0] + way * (before.heading / 2 + turn / 6));
        sums_.push_back(sums);
        before = station;
    }
}

std::pair<int, double> RouteLine::locate(double distance) const {
    const auto next = std::ranges::upper_bound(stations_, distance, {}, &Station::distance);
    if (next == stations_.begin() || next == stations_.end())
        return {next == stations_.end() ? countOf(stations_) - 1 : 0, 0};
    const double before = (next - 1)->distance;
    return {static_cast<int>(next - stations_.begin()) - 1, (distance - before) / (next->distance - before)};
}

Vec3 RouteLine::placeOf(const Station& station) const {
    const auto& [from, leaving, to, arriving] = legs_[station.leg];
    return cubicSegment(from, leaving, to, arriving, station.part);
}

Vec3 RouteLine::placeAt(double distance) const {
    const auto [index, part] = locate(distance);
    Station station = stations_[index];
    station.part += part > 0 ? part * (stations_[index + 1].part - station.part) : 0;
    return placeOf(station);
}

double RouteLine::twiceSummedAt(double distance) const {
    const auto [index, part] = locate(distance);
    const Station& station = stations_[index];
    const double way = distance - station.distance;
    const double turn = part > 0 ? part * (stations_[index + 1].heading - station.heading) : 0;
    return sums_[index][1] + way * (sums_[index][0] + way * (station.heading / 2 + turn / 6));
}

bool RouteLine::haltsAt(double distance) const {
    const auto halt = std::ranges::lower_bound(halts_, distance - timeTolerance, {}, &Station::distance);
    return halt != halts_.end() && halt->distance < distance + timeTolerance;
}

double RouteLine::headingAround(double distance, double reach) const {
    constexpr double leastReach = 1e-3;
    const auto next = std::ranges::lower_bound(halts_, distance, {}, &Station::distance);
    const double ahead = next == halts_.end() ? reach : std::min(next->distance - distance, reach);
    const double heading = ahead < std::min(leastReach, reach) ? next->heading : meanHeading(distance, ahead);
    if (next == halts_.begin())
        return heading;
    const Station& left = *(next - 1);
    return std::lerp(left.heading, heading, easeInOut((distance - left.distance) / reach));
}

double RouteLine::meanHeading(double distance, double reach) const {
    return (twiceSummedAt(distance + reach) - 2 * twiceSummedAt(distance) + twiceSummedAt(distance - reach)) /
           (reach * reach);
}

} // namespace marey
