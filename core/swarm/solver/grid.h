#pragma once

#include "core/swarm/solver/boid.h"
#include "core/swarm/solver/neighbour_kernel.h"

namespace marey {

/// A uniform grid whose cells are one neighbour radius wide, with the flock sorted by cell. Three cells
/// along X lie together, so a boid's 27 cells are nine runs of memory. A flock too widely spread for a
/// cell each wraps around the grid, which only adds candidates that the distance test then drops.
class FlockGrid {
public:
    /// Sorts the boids by cell. The order depends only on the boids, so a flight is the same on any number of threads.
    void sort(std::vector<Boid>& boids, float radius);

    /// Finds the neighbours of sorted boids, on one thread. It is quickest for boids taken in order.
    class Search {
    public:
        explicit Search(const FlockGrid& grid) : grid_(grid) {}

        NeighbourSums around(std::size_t index, std::uint32_t id, const Sight& sight);

    private:
        void listRuns(std::uint32_t cell);
        /// Keeps the boids of the runs that any of the watchers might see.
        void gather(std::span<const BoidRun> runs, BoidRun watchers, float radiusSquared);

        const FlockGrid& grid_;
        std::optional<std::uint32_t> cell_;
        /// Nine, and one more where a run wraps past the grid's last cell.
        std::array<BoidRun, 10> runs_{};
        std::uint32_t runCount_ = 0;
        std::uint32_t candidates_ = 0;
        /// The candidates near the cell's own boids, about half of all, packed into full vectors for them to share.
        std::array<std::vector<float>, 6> nearCoordinates_;
        FlockArrays near_{};
        std::uint32_t nearCount_ = 0;
        bool gatheredForCell_ = false;
    };

private:
    void assignCells(std::span<const Boid> boids, float radius);

    std::array<std::int64_t, 3> sides_{};
    std::int64_t cellCount_ = 0;
    /// For each cell, where its boids begin; and last, their number.
    std::vector<std::uint32_t> starts_;
    /// Each boid's cell before sorting, and after.
    std::vector<std::uint32_t> cells_;
    std::vector<std::uint32_t> sortedCells_;
    std::vector<std::uint32_t> order_;
    std::vector<Boid> sorted_;
    std::array<std::vector<float>, 6> coordinates_;
    FlockArrays arrays_{};
};

/// Calls `work(first, end)` for ranges of the numbers below `count`, on all threads.
void forEachRange(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work);

} // namespace marey
