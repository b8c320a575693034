#pragma once

#include "core/mesh/ground.h"
#include "core/swarm/flight/inputs.h"

namespace marey::solver {

/// All that decides where a swarm's solid bodies can go. Lengths are metres.
struct GroundOrder {
    /// What is gone round and over, and what is only kept out of. Each has a model.
    std::vector<Region> props{};
    std::vector<Region> zones{};
    /// The height of the level floor that lies everywhere, unless there is a terrain in its place.
    std::optional<float> floor{};
    /// The corners, in X and Z, of where the boids may come to.
    Vec2f least = Vec2f::Zero();
    Vec2f most = Vec2f::Zero();
    /// Of a body: the room that it needs aside and overhead, and the highest step that it takes.
    float radius = 1;
    float height = 1;
    float climb = 0;
    /// Of the steepest slope.
    float slopeCosine = 1;

    bool operator==(const GroundOrder&) const = default;
};

GroundOrder groundOrderOf(const FlightInputs& inputs);

/// The faces of its props.
Ground facesOf(const GroundOrder& order);

/// Its bounds, seen from above.
Eigen::AlignedBox2f outlineOf(const Region& region);

} // namespace marey::solver
