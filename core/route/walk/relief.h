#pragma once

#include "core/mesh/ground.h"
#include "core/route/route_line.h"

namespace marey {

/// The ground under a route that is walked, in its own space and in metres. The walker climbs what is no higher than
/// a step from where it is, so it goes up stairs and under bridges. A point with nothing under it stands on air.
class Relief {
public:
    /// `step` is the highest that can be climbed. It refers to the line.
    Relief(const Route& route, const RouteLine& line, const Ground& ground, double step);

    /// On the line.
    double levelAt(double distance) const { return levels_[stationAt(distance)].ground; }

    /// Near the line at that distance. Beside a ledge, it is the line's.
    double heightAt(const Vec3& place, double distance) const;

    /// The greatest rise or drop between two stations on the leg to a point.
    double ledgeBefore(int point) const;
    /// The name of what that leg goes through, just above the height of a step.
    std::optional<QString> blockerBefore(int point) const;

    /// How far a point that stands on air is from the floor or the set under it; otherwise 0.
    double airUnder(int point) const { return airs_[point]; }

private:
    struct Level {
        double ground;
        /// What it is where no part lies.
        double floor;
    };

    int stationAt(double distance) const;

    const RouteLine& line_;
    std::shared_ptr<const GroundMap> map_;
    double step_;
    /// For each station.
    std::vector<Level> levels_;
    std::vector<double> airs_;
};

} // namespace marey
