#include "core/route/journey.h"

#include "core/base/memo.h"
#include "core/math/curve_fit.h"
#include "core/math/splines.h"

#include <numeric>

namespace marey {

namespace {

/// For each interval, what it must be multiplied by.
std::vector<double> stretchesFor(std::span<const double> seconds, std::span<const Deadline> deadlines) {
    std::vector<double> stretches;
    for (const auto& [end, wanted] : deadlines) {
        const double sum = std::accumulate(seconds.begin() + countOf(stretches), seconds.begin() + end, 0.0);
        stretches.resize(end, sum > 0 ? wanted / sum : 1);
    }
    return stretches;
}

} // namespace

std::vector<double> meetingDeadlines(std::vector<double> seconds, std::span<const Deadline> deadlines, double reach) {
    // Each round smooths less of what is still missing, and the last not at all.
    for (const double share : {1.0, 1.0, 1.0, 0.6, 0.6, 0.3, 0.0}) {
        std::vector<double> logs = stretchesFor(seconds, deadlines);
        for (double& stretch : logs)
            stretch = std::log(std::max(stretch, 1e-9));
        std::ranges::transform(seconds, evenedOut(logs, share * reach), seconds.begin(),
                               [](double interval, double log) { return interval * std::exp(log); });
    }
    return seconds;
}

std::shared_ptr<const Journey> Journey::of(const Route& route, Transport transport) {
    static Memo<std::pair<Transport, Route>, Journey> memo(128);
    return memo.get({transport, route}, [&] { return std::make_shared<const Journey>(route, transport); });
}

Journey::Journey(const Route& route, Transport transport, const LineEnds& ends) : line_(route, transport, ends) {
    findStops(route);
    std::vector<double> seconds = plainSeconds(route, transport);
    smoothPace(route, seconds);
    times_.push_back(route.points[0].timed ? route.points[0].time : 0);
    for (int point = 0; point < route.size(); ++point) {
        stays_.push_back({times_.back(), times_.back() + route.points[point].wait});
        const int first = line_.stationOf(point);
        for (int station = first; point + 1 < route.size() && station < line_.stationOf(point + 1); ++station)
            times_.push_back((station == first ? stays_.back().end : times_.back()) + seconds[station]);
        // The first point has but one station, from which it leaves.
        times_[0] = stays_[0].end;
    }
}

void Journey::findStops(const Route& route) {
    // Points on one spot stop together, and two times there are a wait.
    for (int first = 0, end = 1; first < route.size(); first = end++) {
        while (end < route.size() && legLength(end - 1) == 0)
            ++end;
        bool stops = (first == 0 && route.startsAtRest) || (end == route.size() && route.endsAtRest);
        std::optional<double> arrival = first == 0 ? std::optional(0.0) : std::nullopt;
        for (const RoutePoint& point : std::span(route.points).subspan(first, end - first)) {
            stops = stops || point.wait > 0 || (point.timed && point.time > arrival.value_or(point.time));
            arrival = point.timed ? point.time : arrival;
        }
        stops_.resize(end, stops);
    }
}

std::vector<FrameRange> Journey::runs() const {
    std::vector<FrameRange> found;
    for (int point = 0; point + 1 < countOf(stops_); ++point) {
        if (legLength(point) == 0)
            continue;
        if (found.empty() || stops_[point])
            found.push_back({point, point});
        found.back().last = point + 1;
    }
    return found;
}

double Journey::slownessAt(const Route& route, Transport transport, int station, double speed, FrameRange run) const {
    // Metres a second squared.
    const double braking = std::max(1.0, 0.65 * speed);
    constexpr double cornering = 4;
    const RouteLine::Station& next = line_.stations()[station + 1];
    const double distance = std::midpoint(line_.stations()[station].distance, next.distance);
    double sum = 1;
    for (const int end : {run.first, run.last})
        if (stops_[end])
            sum += std::pow(speed * speed / (2 * braking * std::abs(distance - line_.distanceOf(end))), 2);
    if (transport == Transport::Free)
        return std::pow(sum, 0.25);
    const double curvature =
        std::abs(line_.headingAround(distance + 0.5, 0.7) - line_.headingAround(distance - 0.5, 0.7));
    const double rise = route.points[next.leg + 1].position.y() - route.points[next.leg].position.y();
    return std::pow(sum, 0.25) * std::sqrt(1 + speed * speed * curvature / cornering) *
           (1 + 2 * std::min(std::abs(rise) / legLength(next.leg), 1.0));
}

std::vector<double> Journey::plainSeconds(const Route& route, Transport transport) const {
    std::vector<FrameRange> runOfLeg(route.points.size());
    for (const FrameRange run : runs())
        std::fill(runOfLeg.begin() + run.first, runOfLeg.begin() + run.last, run);
    const std::span<const RouteLine::Station> stations = line_.stations();
    std::vector<double> seconds(stations.size() - 1);
    for (int first = 0, last = 1; last < route.size(); first = last++) {
        double left = (route.points[first].timed ? route.points[first].time : 0) + route.points[first].wait;
        for (; last + 1 < route.size() && !route.points[last].timed; ++last)
            left += route.points[last].wait;
        const double way = line_.distanceOf(last) - line_.distanceOf(first);
        const bool timed = route.points[last].timed;
        const double allowed = std::max(route.points[last].time - left, way > 0 ? timeTolerance : 0);
        const double speed = timed && way > 0 ? std::min(way / allowed, 10 * route.speed) : route.speed;
        const std::span own(seconds.begin() + line_.stationOf(first), seconds.begin() + line_.stationOf(last));
        for (int station = line_.stationOf(first); station < line_.stationOf(last); ++station)
            if (const double step = stations[station + 1].distance - stations[station].distance; step > 0)
                seconds[station] =
                    step / speed * slownessAt(route, transport, station, speed, runOfLeg[stations[station + 1].leg]);
        const double sum = std::accumulate(own.begin(), own.end(), 0.0);
        const double factor = timed && way > 0 ? allowed / sum : 1;
        for (double& interval : own)
            interval *= factor;
        own.back() += timed && way == 0 ? allowed : 0;
    }
    return seconds;
}

void Journey::smoothPace(const Route& route, std::vector<double>& seconds) const {
    // Seconds over which the pace changes.
    constexpr double ease = 0.4;
    for (const FrameRange run : runs()) {
        const int first = line_.stationOf(run.first);
        const int end = line_.stationOf(run.last);
        std::vector<Deadline> deadlines;
        std::vector<double> unchanged;
        for (int point = run.first + 1; point <= run.last; ++point) {
            if (!route.points[point].timed && point < run.last)
                continue;
            const auto from = seconds.begin() + first + countOf(unchanged);
            const auto to = seconds.begin() + line_.stationOf(point);
            deadlines.push_back({line_.stationOf(point) - first, std::accumulate(from, to, 0.0)});
            const double way = line_.distanceOf(point) - line_.stations()[first + countOf(unchanged)].distance;
            const double speed = deadlines.back().seconds > 0 ? way / deadlines.back().seconds : 0;
            std::transform(from, to, std::back_inserter(unchanged), [&](double interval) { return interval * speed; });
        }
        const double lasts = std::accumulate(seconds.begin() + first, seconds.begin() + end, 0.0);
        if (deadlines.size() > 1)
            std::ranges::copy(meetingDeadlines(unchanged, deadlines, std::min(ease * (end - first) / lasts, 500.0)),
                              seconds.begin() + first);
    }
}

double Journey::speedAt(int station) const {
    // The harmonic mean of the speeds on either side, with which it never turns back.
    const std::span<const RouteLine::Station> stations = line_.stations();
    const double here = stations[station].distance;
    const auto same = std::ranges::equal_range(stations, here, {}, &RouteLine::Station::distance);
    const auto first = static_cast<int>(same.begin() - stations.begin());
    const int last = first + countOf(same) - 1;
    if (countOf(same) > 1 || first == 0 || last + 1 == countOf(stations))
        if (stops_[first == 0 ? 0 : stations[first].leg + 1])
            return 0;
    const auto paceOf = [&](int from) {
        from = std::clamp(from, 0, countOf(stations) - 2);
        return (times_[from + 1] - times_[from]) /
               std::max(stations[from + 1].distance - stations[from].distance, 1e-12);
    };
    return 2 / (paceOf(first == 0 ? last : first - 1) + paceOf(last + 1 == countOf(stations) ? first - 1 : last));
}

double Journey::distanceAt(double time) const {
    const auto next = static_cast<int>(std::ranges::upper_bound(times_, time) - times_.begin());
    if (next == 0 || next == countOf(times_))
        return next == 0 ? 0 : line_.length();
    const double from = line_.stations()[next - 1].distance;
    const double to = line_.stations()[next].distance;
    const double interval = times_[next] - times_[next - 1];
    const auto number = [](double value) { return Vec3(value, 0, 0); };
    return from == to ? from
                      : cubicSegment(number(from), number(interval * speedAt(next - 1)), number(to),
                                     number(interval * speedAt(next)), (time - times_[next - 1]) / interval)
                            .x();
}

double Journey::timeAt(double distance, FrameRange run) const {
    const std::span<const RouteLine::Station> stations = line_.stations();
    const auto next = static_cast<int>(std::ranges::upper_bound(stations, distance, {}, &RouteLine::Station::distance) -
                                       stations.begin());
    if (next == 0 || next > line_.stationOf(run.last))
        return next == 0 ? stays_[run.first].end : stays_[run.last].start;
    const double from = stations[next - 1].distance;
    return std::lerp(times_[next - 1], times_[next], (distance - from) / (stations[next].distance - from));
}

Affine Journey::frameAt(double time, const Vec3& forward, bool pitches) const {
    // It looks half a second along the line each way, so that it swings round a corner.
    const double reach = std::clamp(0.5 * line_.length() / std::max(duration(), timeTolerance), 0.2, 50.0);
    const double distance = distanceAt(time);
    const Vec3 way = line_.placeAt(distance + reach) - line_.placeAt(distance - reach);
    const double pitch = pitches ? std::atan2(way.y(), std::max(std::hypot(way.x(), way.z()), reach)) : 0;
    return Affine(Eigen::Translation3d(line_.placeAt(distance)) *
                  Eigen::AngleAxisd(line_.headingAround(distance, reach), Vec3::UnitY()) *
                  Eigen::AngleAxisd(-pitch, Vec3::UnitX()) *
                  Eigen::AngleAxisd(-std::atan2(forward.x(), forward.z()), Vec3::UnitY()));
}

Route routeLasting(Route route, Transport transport, double seconds) {
    const std::shared_ptr<const Journey> journey = Journey::of(route, transport);
    const int last = route.size() - 1;
    RoutePoint& end = route.points[last];
    if (std::abs(journey->duration() - seconds) < timeTolerance)
        return route;
    const double earliest = roomForArrival(route, last).start;
    if (journey->line().length() == 0 && seconds >= journey->stayAt(last).start) {
        end.wait = seconds - journey->stayAt(last).start;
        return route;
    }
    if (seconds - end.wait - earliest <= 0.25 * (journey->stayAt(last).start - earliest))
        route = slowedRoute(route, seconds / journey->duration());
    route.points[last].timed = true;
    route.points[last].time = std::max(seconds - route.points[last].wait, roomForArrival(route, last).start);
    return route;
}

Route partOfRoute(const Route& route, Transport transport, TimeSpan span) {
    const std::shared_ptr<const Journey> journey = Journey::of(route, transport);
    Route part = route;
    part.points.clear();
    for (int index = 0; index < route.size(); ++index) {
        const TimeSpan stay = journey->stayAt(index);
        const auto addCut = [&](double time) {
            Vec3 place = journey->line().placeAt(journey->distanceAt(time));
            place.y() = transport == Transport::OnFoot ? route.points[std::max(index - 1, 0)].position.y() : place.y();
            part.points.push_back({.position = place, .timed = time > span.start, .time = time - span.start});
            (time > span.start ? part.endsAtRest : part.startsAtRest) = index == 0;
        };
        const double left = index == 0 ? -1 : journey->stayAt(index - 1).end;
        for (const double cut : {span.start, span.end})
            if (cut > left + timeTolerance && cut < stay.start - timeTolerance)
                addCut(cut);
        if (stay.end < span.start - timeTolerance || stay.start > span.end + timeTolerance)
            continue;
        RoutePoint& point = part.points.emplace_back(route.points[index]);
        point.time = std::max(stay.start - span.start, 0.0);
        point.wait = std::max(std::min(stay.end, span.end) - std::max(stay.start, span.start), 0.0);
    }
    // A cut just before a point leaves it too little time.
    for (int index = 1; index < part.size(); ++index)
        part.points[index].time = std::max(part.points[index].time, roomForArrival(part, index).start);
    return part.empty() ? Route{{{route.points.back().position}}, route.speed} : part;
}

} // namespace marey
