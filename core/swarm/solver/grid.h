#pragma once

#include "core/swarm/kernels/step.h"

namespace marey::solver {

/// A layout with room for a flock of these bounds, as far as its number is worth the cells. A planar one has one layer.
CellLayout layoutFor(const Bounds& bounds, int count, float radius, bool planar);

/// Sorts a flock by cell. The order depends only on the boids, so a flight is the same on any number of threads.
class FlockGrid {
public:
    /// For up to so many boids.
    explicit FlockGrid(int count);

    /// Where each boid's cell is to be written, before sorting.
    std::uint32_t* unsortedCells() { return unsortedCells_.data(); }

    /// Keeps a copy of the boids' positions and velocities, to which the result refers.
    SortedFlock sort(const CellLayout& layout, const BoidColumns& boids, int count);

    /// Copies `count` boids of the sorted flock, from `first` on, out of those that were sorted. It fills the last
    /// lanes with the last boid.
    void copyBlock(const BoidColumns& boids, int first, int count, const BoidColumns& block) const;

private:
    std::vector<std::uint32_t> unsortedCells_;
    std::vector<std::uint32_t> cells_;
    std::vector<std::uint32_t> starts_;
    /// For each place in the sorted flock, the row that the boid had.
    std::vector<std::uint32_t> order_;
    ColumnStore<Column, Column::WishX> sorted_;
};

} // namespace marey::solver
