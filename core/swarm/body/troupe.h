#pragma once

#include "core/mesh/ground.h"
#include "core/swarm/body/gait.h"
#include "core/swarm/body/motion.h"

namespace marey {

/// The cycles that there are to choose from in one state, as places among the further ones. −1 is the gaits' own.
struct Repertoire {
    std::vector<int> stands{-1};
    std::vector<int> walks{-1};
    std::vector<int> runs{-1};
    /// Only those in company play the stands; the rest stand at ease.
    bool standsInCompany = false;

    bool operator==(const Repertoire&) const = default;
};

/// What one walker plays in one state.
struct Role {
    const Cycle* stand;
    const Cycle* walk;
    /// The walk, if it has no run.
    const Cycle* run;

    /// How much it moves, and how much of that is running, at a speed for the figure's own size.
    double movingAt(double speed) const;
    double runningAt(double speed) const;

    const Cycle& gaitAt(double speed) const { return runningAt(speed) > 0.5 ? *run : *walk; }

    /// Strides a second. It never falls to 0: a walker that stands takes steps of no length, so that one that turns or
    /// sets off has a foot ready. `scale` is the walker's size over the figure's.
    double cadenceOf(const Travel& travel, double scale) const;
};

/// The figures of a crowd, and who plays what.
struct Troupe {
    /// None unless the boids are walkers.
    std::vector<Shared<Gaits>> cast{};
    std::vector<Repertoire> states{Repertoire{}};
    bool plantsFeet = false;
    /// Of the swarm.
    int seed = 0;
    int count = 0;
    double together = 0;
    /// What its feet come down on, if not on the level of its keys.
    std::shared_ptr<const GroundMap> ground{};
    std::optional<double> floor{};

    /// A walker's place in the cast.
    int memberOf(int boid) const;

    const Gaits& gaitsOf(int boid) const { return *cast[memberOf(boid)]; }

    Role roleOf(int boid, int state) const;
    /// The longest that a stride may last, in seconds.
    double longestStride() const;
    bool operator==(const Troupe&) const = default;
};

} // namespace marey
