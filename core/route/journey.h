#pragma once

#include "core/route/route_line.h"

namespace marey {

/// A run of intervals, up to but not including `end`, that must last exactly so long.
struct Deadline {
    int end;
    double seconds;
};

/// The intervals' seconds, stretched to meet the deadlines, by a factor that changes over about `reach` intervals.
/// The last deadline is at their end.
std::vector<double> meetingDeadlines(std::vector<double> seconds, std::span<const Deadline> deadlines, double reach);

/// When a route's line is travelled. It slows into a stop and out of it, and on foot for curves and climbs too.
/// Times are seconds from the route's start.
class Journey {
public:
    /// The same route gives the same journey.
    static std::shared_ptr<const Journey> of(const Route& route, Transport transport);
    /// The route must have a point, and pass checkRoute.
    Journey(const Route& route, Transport transport, const LineEnds& ends = {});

    const RouteLine& line() const { return line_; }

    double duration() const { return stays_.back().end; }

    /// From a point's arrival to the end of its wait.
    TimeSpan stayAt(int point) const { return stays_[point]; }

    /// Whether it comes to rest at a point.
    bool stopsAt(int point) const { return stops_[point]; }

    /// The points at the two ends of each way that it goes without a stop.
    std::vector<FrameRange> runs() const;

    double distanceAt(double time) const;
    /// When it passes a distance within a run.
    double timeAt(double distance, FrameRange run) const;

    /// What goes along the line with `forward`, a level axis, facing along it. `pitches` tilts that with the line.
    Affine frameAt(double time, const Vec3& forward, bool pitches) const;

private:
    double legLength(int point) const { return line_.distanceOf(point + 1) - line_.distanceOf(point); }

    void findStops(const Route& route);
    /// The seconds from each station to the next, by the points' times, with a sudden change of pace at each of those.
    std::vector<double> plainSeconds(const Route& route, Transport transport) const;
    /// How many times as long it takes after a station as at `speed` on a straight.
    double slownessAt(const Route& route, Transport transport, int station, double speed, FrameRange run) const;
    void smoothPace(const Route& route, std::vector<double>& seconds) const;
    /// Metres a second, as it passes a station.
    double speedAt(int station) const;

    RouteLine line_;
    std::vector<bool> stops_;
    std::vector<TimeSpan> stays_;
    /// For each station.
    std::vector<double> times_;
};

/// With other seconds from its start to the end of its last wait. Its last point is then timed; if the timed points
/// before that leave too little room, they move as well.
Route routeLasting(Route route, Transport transport, double seconds);
/// What is travelled within a span of its seconds, as a route of its own.
Route partOfRoute(const Route& route, Transport transport, TimeSpan span);

} // namespace marey
