#pragma once

#include "core/swarm/navigation/walkable_ground.h"

class dtNavMeshQuery;

namespace marey::solver {

/// Where a way to a target ends.
struct Destination {
    Vec3f place;
    /// It is only beside the target, and not on it or in it.
    bool isBeside = false;
    /// It is merely as near as one can come.
    bool fallsShort = false;
};

/// Asks the walkable ground for places and ways. It refers to the ground; each thread needs its own.
class Wayfinder {
public:
    explicit Wayfinder(const WalkableGround& ground);

    /// The nearest place to stand on, of those that are not much higher.
    Vec3f footingNear(const Vec3f& place) const;

    /// Whether one can go straight from one place on the ground to another.
    bool sees(const Vec3f& from, const Vec3f& to) const;

    /// For one who stands at `from`. `isProp` says that the target is part of the set.
    Destination destinationOf(const Region& target, bool isProp, const Vec3f& from) const;

    /// The corners of the shortest way, with the next one last. Neither end is among them.
    std::vector<Vec3f> cornersBetween(const Vec3f& from, const Vec3f& to) const;

private:
    struct Footing {
        std::uint32_t polygon = 0;
        Vec3f place = Vec3f::Zero();
        /// How badly it stands for the place that was asked for, in metres.
        float miss = std::numeric_limits<float>::max();
    };

    bool isInOpen(const Vec3f& place) const;
    /// The mesh's nearest point, of one island if that is given. `drop` is what a metre down counts for.
    Footing nearest(const Vec3f& place, float drop, std::optional<int> island = {}) const;
    /// For a place that is on the ground.
    Footing under(const Vec3f& place) const;

    const WalkableGround& ground_;
    std::shared_ptr<dtNavMeshQuery> query_;
};

} // namespace marey::solver
