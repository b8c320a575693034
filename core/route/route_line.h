#pragma once

#include "core/route/route.h"

namespace marey {

/// On foot, a route's line lies flat at height 0, since the ground decides how high it goes.
enum class Transport : std::uint8_t { OnFoot, Free };

/// Directions that a line must have at its ends; zero for any.
struct LineEnds {
    Vec3 start = Vec3::Zero();
    Vec3 end = Vec3::Zero();

    bool operator==(const LineEnds&) const = default;
};

/// The curve through a route's points, by the metres along it. Headings are radians about Y from Z, and count whole
/// turns.
class RouteLine {
public:
    struct Station {
        double distance;
        double heading;
        /// On the leg from this point to the next, from 0 to 1.
        int leg;
        double part;
    };

    /// There must be a point.
    RouteLine(const Route& route, Transport transport, const LineEnds& ends = {});

    double length() const { return stations_.back().distance; }

    /// A few centimetres apart, from the first point to the last. One between two legs has a station on each.
    std::span<const Station> stations() const { return stations_; }

    /// The station at which a point is reached.
    int stationOf(int point) const { return arrivals_[point]; }

    double distanceOf(int point) const { return stations_[stationOf(point)].distance; }

    /// It holds its ends beyond them.
    Vec3 placeAt(double distance) const;
    Vec3 placeOf(const Station& station) const;
    /// The mean within `reach` metres, of which the nearest count most. It has no kink, even at a corner. At a halt it
    /// is that of the way in.
    double headingAround(double distance, double reach) const;
    /// Whether a walker waits there before a sharp turn.
    bool haltsAt(double distance) const;

private:
    /// A cubic, whose velocities are per whole leg.
    struct Leg {
        Vec3 from;
        Vec3 leaving;
        Vec3 to;
        Vec3 arriving;
    };

    void addStations(int leg);
    void sumHeadings();
    /// The last station before a distance, and how far that is on the way to the next.
    std::pair<int, double> locate(double distance) const;
    double twiceSummedAt(double distance) const;
    double meanHeading(double distance, double reach) const;

    std::vector<Leg> legs_;
    std::vector<Station> stations_;
    std::vector<int> arrivals_;
    std::vector<Station> halts_;
    /// For each station, the first and the second integral of the heading over the distance.
    std::vector<Vec2> sums_;
};

} // namespace marey
