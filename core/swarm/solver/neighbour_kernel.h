#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace marey {

/// The widest vector that the kernels use.
constexpr int kernelLanes = 8;

/// Boids as one array for each of x, y and z of position, then of velocity.
/// Each array has room for `kernelLanes` floats past its last boid.
using FlockArrays = std::array<float*, 6>;

/// Boids that lie one after another in the arrays.
struct BoidRun {
    std::uint32_t first;
    std::uint32_t count;
};

/// The space within a radius of a box.
struct Vicinity {
    std::array<float, 3> min;
    std::array<float, 3> max;
    float radiusSquared;
};

/// Copies the boids of the runs that lie in the vicinity to `near`, packed, and returns how many there are.
/// It fills the last vector with boids too far away to count.
std::uint32_t gatherNear(const FlockArrays& flock, std::span<const BoidRun> runs, const Vicinity& vicinity,
                         const FlockArrays& near);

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

/// Looks through what gatherNear found, from near `start` and round, until `sight.most` neighbours are heeded.
NeighbourSums sumNeighbours(const FlockArrays& near, std::uint32_t candidates, std::uint32_t start, const Sight& sight);

} // namespace marey
