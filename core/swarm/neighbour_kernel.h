#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace marey {

/// A flock's positions and velocities, one array a coordinate, sorted by grid cell.
/// Each array can be read `kernelLanes` floats past its end.
struct FlockArrays {
    std::array<const float*, 3> position;
    std::array<const float*, 3> velocity;
};

constexpr int kernelLanes = 8;

/// Boids that lie one after another in the arrays.
struct BoidRun {
    std::uint32_t first;
    std::uint32_t count;
};

struct Sight {
    std::array<float, 3> position;
    /// The unit direction of travel.
    std::array<float, 3> forward;
    float radiusSquared;
    float personalSquared;
    /// cos·|cos| of half the field of view.
    float viewCosine;
    std::uint32_t most;
};

/// Sums over the neighbours that a boid heeds.
struct NeighbourSums {
    std::uint32_t count = 0;
    std::array<float, 3> offset{};
    std::array<float, 3> velocity{};
    /// Away from those within the personal space, in 1/m, and stronger the nearer they are.
    std::array<float, 3> push{};
};

/// Looks through runs of at most `kernelLanes` boids, from the one at `start` and round, until `sight.most`
/// neighbours are found. Uses the processor's vector instructions.
NeighbourSums sumNeighbours(const FlockArrays& flock, std::span<const BoidRun> chunks, std::size_t start,
                            const Sight& sight);

} // namespace marey
