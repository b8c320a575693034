#pragma once

#include "core/swarm/flight/flight.h"
#include "core/swarm/flight/flight_params.h"
#include "core/swarm/flight/script.h"
#include "core/swarm/flight/terrain.h"

namespace marey {

/// What draws boids, or with a negative strength repels them, at one moment. A boid heeds its nearest point.
struct Pull {
    std::vector<Vec3f> points;
    float strength = 1;
    float radius = 1;

    bool operator==(const Pull&) const = default;
};

/// The most points that stand for a swarm that pulls.
constexpr int mostPullPoints = 64;

struct SampledPull {
    PerStep<Pull> pull;
    /// If not negative, the points are the boids of this member of the group, as they fly.
    int swarm = -1;

    bool operator==(const SampledPull&) const = default;
};

/// Half of a boid's length and of its width, and all of its height.
struct BodySize {
    float halfLength = 0;
    float halfWidth = 0;
    float height = 1;

    bool operator==(const BodySize&) const = default;
};

/// A walker climbs stairs and turns on the spot; a vehicle does neither gladly.
enum class Solidity : std::uint8_t { None, Walker, Vehicle };

/// All that one swarm's flight depends on, sampled from the scene.
struct FlightInputs {
    /// Only those that can be keyed change between steps.
    PerStep<FlightParams> params;
    /// The swarm's own box, which also places the start volume.
    PerStep<Region> home;
    std::vector<PerStep<Region>> regions{};
    std::vector<SampledPull> pulls{};
    /// Without a model, there is none.
    TerrainSource terrain{};
    /// Only of a planar swarm that is solid or has regions, so that no other bakes again for a new size.
    BodySize body{};
    Solidity solidity = Solidity::None;
    /// For solid bodies: the still props that they go round and over, which are then none of the regions.
    std::vector<Region> set{};
    Script script{};

    bool isSolid() const { return solidity != Solidity::None; }

    /// Whether boids ever land or take off.
    bool lands() const { return !isSolid() && std::ranges::any_of(script.states, &StateRules::grounded); }

    /// Whether they come down in this state.
    bool landsIn(int state) const { return !isSolid() && script.states[state].grounded; }

    const FlightParams& fixed() const { return params.at(0); }

    bool operator==(const FlightInputs&) const = default;
};

/// Swarms that refer to each other, and so bake together.
using FlightGroup = std::vector<FlightInputs>;

} // namespace marey
