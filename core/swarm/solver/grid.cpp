#include "core/swarm/solver/grid.h"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_reduce.h>

#include <numeric>

namespace marey {

namespace {

constexpr std::size_t boidsPerTask = 256;

FlockArrays arraysOf(std::array<std::vector<float>, 6>& coordinates) {
    FlockArrays arrays{};
    std::ranges::transform(coordinates, arrays.begin(),
                           [](std::vector<float>& coordinate) { return coordinate.data(); });
    return arrays;
}

Eigen::AlignedBox3f extentOf(std::span<const Boid> boids) {
    using Extent = Eigen::AlignedBox3f;
    return tbb::parallel_reduce(
        tbb::blocked_range<std::size_t>(0, boids.size(), 4 * boidsPerTask), Extent(),
        [&](const tbb::blocked_range<std::size_t>& range, Extent extent) {
            for (const Boid& boid : boids.subspan(range.begin(), range.size()))
                extent.extend(boid.position);
            return extent;
        },
        [](const Extent& a, const Extent& b) { return a.merged(b); });
}

} // namespace

void forEachRange(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work) {
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count, boidsPerTask),
                      [&](const tbb::blocked_range<std::size_t>& range) { work(range.begin(), range.end()); });
}

void FlockGrid::assignCells(std::span<const Boid> boids, float radius) {
    static constexpr float farthestCell = 1e6F;
    const Eigen::AlignedBox3f extent = extentOf(boids);
    const auto cellOf = [corner = extent.min(), perMetre = 1 / radius](const Vec3f& position, int axis) {
        return static_cast<std::int64_t>(std::min((position[axis] - corner[axis]) * perMetre, farthestCell)) + 1;
    };
    // An empty layer all round keeps the cells at one edge from being neighbours of those at the other.
    for (int axis = 0; axis < 3; ++axis)
        sides_[axis] = cellOf(extent.max(), axis) + 2;
    while (sides_[0] * sides_[1] * sides_[2] > std::max<std::int64_t>(4 * std::ssize(boids), 4096))
        *std::ranges::max_element(sides_) = std::ranges::max(sides_) * 3 / 4;
    cellCount_ = sides_[0] * sides_[1] * sides_[2];
    cells_.resize(boids.size());
    forEachRange(boids.size(), [&](std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end; ++index) {
            const Vec3f& position = boids[index].position;
            const std::int64_t cell =
                cellOf(position, 0) + sides_[0] * (cellOf(position, 1) + sides_[1] * cellOf(position, 2));
            cells_[index] = static_cast<std::uint32_t>(cell < cellCount_ ? cell : cell % cellCount_);
        }
    });
}

void FlockGrid::sort(std::vector<Boid>& boids, float radius) {
    assignCells(boids, radius);
    starts_.assign(cellCount_ + 1, 0);
    for (const std::uint32_t cell : cells_)
        ++starts_[cell];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    order_.resize(boids.size());
    for (auto index = static_cast<std::uint32_t>(boids.size()); index-- > 0;)
        order_[--starts_[cells_[index]]] = index;

    sorted_.resize(boids.size());
    sortedCells_.resize(boids.size());
    for (std::vector<float>& coordinate : coordinates_)
        coordinate.resize(boids.size() + kernelLanes);
    forEachRange(boids.size(), [&](std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end; ++index) {
            const Boid& boid = sorted_[index] = boids[order_[index]];
            sortedCells_[index] = cells_[order_[index]];
            for (int axis = 0; axis < 3; ++axis) {
                coordinates_[axis][index] = boid.position[axis];
                coordinates_[3 + axis][index] = boid.velocity[axis];
            }
        }
    });
    boids.swap(sorted_);
    arrays_ = arraysOf(coordinates_);
}

void FlockGrid::Search::listRuns(std::uint32_t cell) {
    const std::int64_t cells = grid_.cellCount_;
    const auto add = [&](std::int64_t first, std::int64_t end) {
        runs_[runCount_++] = {grid_.starts_[first], grid_.starts_[end] - grid_.starts_[first]};
        candidates_ += runs_[runCount_ - 1].count;
    };
    cell_ = cell;
    runCount_ = candidates_ = 0;
    gatheredForCell_ = false;
    for (int row = 0; row < 9; ++row) {
        std::int64_t first = cell + grid_.sides_[0] * (row % 3 - 1 + grid_.sides_[1] * (row / 3 - 1)) - 1;
        first += first < 0 ? cells : first >= cells ? -cells : 0;
        add(first, std::min(first + 3, cells));
        if (first + 3 > cells)
            add(0, first + 3 - cells);
    }
}

void FlockGrid::Search::gather(std::span<const BoidRun> runs, BoidRun watchers, float radiusSquared) {
    Vicinity vicinity{{}, {}, radiusSquared};
    for (int axis = 0; axis < 3; ++axis) {
        const float* coordinates = grid_.arrays_[axis] + watchers.first;
        float min = coordinates[0];
        float max = min;
        for (std::uint32_t watcher = 1; watcher < watchers.count; ++watcher) {
            min = std::min(min, coordinates[watcher]);
            max = std::max(max, coordinates[watcher]);
        }
        vicinity.min[axis] = min;
        vicinity.max[axis] = max;
    }
    nearCount_ = gatherNear(grid_.arrays_, runs, vicinity, near_);
}

NeighbourSums FlockGrid::Search::around(std::size_t index, std::uint32_t id, const Sight& sight) {
    // About one candidate in seven is within the radius, so this many hold enough neighbours.
    const std::uint32_t budget = 7 * sight.most + 2 * kernelLanes;
    if (nearCoordinates_.front().size() < 2 * budget + kernelLanes) {
        for (std::vector<float>& coordinate : nearCoordinates_)
            coordinate.resize(2 * budget + kernelLanes);
        near_ = arraysOf(nearCoordinates_);
    }
    const std::uint32_t cell = grid_.sortedCells_[index];
    if (cell_ != cell)
        listRuns(cell);
    // Each boid starts at a place of its own, so that where the limit cuts the search short no side is favoured.
    const auto below = [mixed = id * 0x9e3779b1U](std::uint32_t limit) {
        return static_cast<std::uint32_t>(std::uint64_t{mixed} * limit >> 32);
    };
    if (candidates_ > 2 * budget) {
        // In a crush it looks at a window of its own in each run, which bounds the cost.
        std::array<BoidRun, 10> windows = runs_;
        for (BoidRun& run : std::span(windows).first(runCount_)) {
            const auto share =
                std::min(static_cast<std::uint32_t>(std::uint64_t{run.count} * budget / candidates_) + 1, run.count);
            run = {run.first + below(run.count - share + 1), share};
        }
        gather(std::span(windows).first(runCount_), {static_cast<std::uint32_t>(index), 1}, sight.radiusSquared);
        gatheredForCell_ = false;
    } else if (!std::exchange(gatheredForCell_, true)) {
        gather(std::span(runs_).first(runCount_), {grid_.starts_[cell], grid_.starts_[cell + 1] - grid_.starts_[cell]},
               sight.radiusSquared);
    }
    return sumNeighbours(near_, nearCount_, below(nearCount_), sight);
}

} // namespace marey
