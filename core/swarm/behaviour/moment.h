#pragma once

#include "core/swarm/behaviour/crowd.h"
#include "core/swarm/behaviour/mind.h"
#include "core/swarm/flight/boid.h"
#include "core/swarm/flight/random.h"
#include "core/swarm/navigation/fences.h"

namespace marey::solver {

/// From a region's centre to a place within a share of its size, for three numbers from −1 to 1.
inline Vec3f offsetIn(const Region& region, const Vec3f& dice, float share = 1) {
    return region.axes *
           (share * (region.shape == Shape::Box ? dice : noLongerThan(dice, 1))).cwiseProduct(region.halfSize);
}

/// A target as a step finds it.
struct Sighting {
    Region region;
    /// Some of its boids, if it is a swarm.
    std::vector<Triple> boids{};
    /// How many have stopped at it.
    int visitors = 0;
};

/// What a random number is for, so that no two uses share one.
enum class Draw : std::uint8_t { Pace = 1, Lane, Spot, Goal, Wait, Potter, Place, Patience, Answer };

/// All that a swarm's boids go by in one step. It only refers to that, and is the same for all of them.
struct Moment {
    const FlightInputs& inputs;
    const FlightParams& params;
    int now;
    const Step& step;
    std::span<const Sighting> targets;
    const Crowd& own;
    const Crowd& passers;
    /// The boids that have just changed their state, for each transition that asks.
    std::span<const Crowd> changed;
    /// For solid bodies: every solid swarm, the passers, and what they all keep within.
    std::span<const Crowd* const> crowds;
    const WalkableGround* ground;
    std::span<const Fence> fences;

    const Script& script() const { return inputs.script; }

    const StateRules& rulesOf(const Mind& mind) const { return script().states[mind.mood.state]; }

    const Behaviour& behaviourOf(const Boid& boid) const {
        return step.behaviours[static_cast<int>(boid[Column::State])];
    }

    bool isInASink(const Vec3f& place) const {
        return std::ranges::any_of(script().sinks, [&](const PerStep<Region>& sink) {
            return sink.at(now).strength > 0 && sink.at(now).holds(place, params.planar);
        });
    }

    /// Whether two bodies can meet, and neither is on a floor above the other.
    bool shareStorey(const Body& one, const Body& other) const {
        return std::abs(one.level - other.level) < inputs.body.height / 2 + 1;
    }

    Brakes brakes() const { return {std::max(step.escape.change, 1e-6F), step.limits.seconds}; }

    Party partyOf(int id) const { return marey::partyOf(id, params.count, params.seed, script().together); }

    int stepsIn(double seconds) const { return roundToInt(std::min(seconds * params.stepRate, 1e9)); }

    /// Whether it is this boid's turn to do what each does about every so many seconds.
    bool isDue(int id, double seconds) const { return (now + id) % std::max(stepsIn(seconds), 1) == 0; }

    /// Three numbers from −1 to 1; and one from 0 to below 1.
    Vec3f noise(Draw draw, int id, std::uint32_t which = 0) const {
        return randomVector(params.seed, id, (static_cast<std::uint32_t>(draw) << 28) + which);
    }

    float chance(Draw draw, int id, std::uint32_t which = 0) const { return (noise(draw, id, which).x() + 1) / 2; }
};

} // namespace marey::solver
