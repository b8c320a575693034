#include "core/swarm/kernels/box_tree.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace marey::solver {

namespace {

/// Makes each aligned run of a power of two as compact as it can.
void arrange(std::span<std::uint32_t> indices, std::span<const Bounds> boxes) {
    if (indices.size() <= laneCount) {
        std::ranges::sort(indices);
        return;
    }
    const std::size_t half = std::bit_ceil(indices.size()) / 2;
    splitBoxes(indices, boxes, half);
    arrange(indices.first(half), boxes);
    arrange(indices.subspan(half), boxes);
}

} // namespace

void Bounds::extend(const Bounds& other) {
    for (int axis = 0; axis < 3; ++axis) {
        min[axis] = std::min(min[axis], other.min[axis]);
        max[axis] = std::max(max[axis], other.max[axis]);
    }
}

int Bounds::longestAxis() const {
    return std::ranges::max({0, 1, 2}, {}, [&](int axis) { return max[axis] - min[axis]; });
}

void splitBoxes(std::span<std::uint32_t> indices, std::span<const Bounds> boxes, std::size_t count) {
    Bounds middles;
    for (const std::uint32_t index : indices) {
        const Triple middle{boxes[index].middle(0), boxes[index].middle(1), boxes[index].middle(2)};
        middles.extend({middle, middle});
    }
    // No two are equal, so every standard library parts them alike.
    std::ranges::nth_element(
        indices, indices.begin() + static_cast<std::ptrdiff_t>(count), {},
        [&, axis = middles.longestAxis()](std::uint32_t index) { return std::pair(boxes[index].middle(axis), index); });
}

BoxTree::BoxTree(std::span<const Bounds> boxes) : order_(boxes.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    arrange(order_, boxes);
    std::vector<Bounds> level(boxes.size());
    std::ranges::transform(order_, level.begin(), [&](std::uint32_t index) { return boxes[index]; });
    while (level.size() > (levels_.empty() ? 0 : 1)) {
        level.resize(inWholeLanes(static_cast<int>(level.size())));
        std::vector<Node> nodes(level.size() / laneCount);
        std::vector<Bounds> above(nodes.size());
        for (std::size_t index = 0; index < level.size(); ++index) {
            above[index / laneCount].extend(level[index]);
            for (int axis = 0; axis < 3; ++axis) {
                nodes[index / laneCount].min[axis][index % laneCount] = level[index].min[axis];
                nodes[index / laneCount].max[axis][index % laneCount] = level[index].max[axis];
            }
        }
        levels_.insert(levels_.begin(), std::move(nodes));
        level = std::move(above);
    }
}

} // namespace marey::solver
