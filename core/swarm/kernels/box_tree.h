#pragma once

#include "core/swarm/kernels/columns.h"

#include <limits>
#include <span>

namespace marey::solver {

/// A box along the scene's axes; at first, empty.
struct Bounds {
    static constexpr float far = std::numeric_limits<float>::max();

    Triple min{far, far, far};
    Triple max{-far, -far, -far};

    void extend(const Bounds& other);
    int longestAxis() const;

    float middle(int axis) const { return (min[axis] + max[axis]) / 2; }
};

/// A spatial index of boxes. Each node is the bounds of the next `laneCount` of the level below, which a kernel tests
/// at once.
class BoxTree {
public:
    /// Siblings: for each axis, their least and their greatest values.
    struct Node {
        std::array<std::array<float, laneCount>, 3> min;
        std::array<std::array<float, laneCount>, 3> max;
    };

    BoxTree() = default;
    explicit BoxTree(std::span<const Bounds> boxes);

    /// From the root down. The last has the boxes themselves, and there is none without any.
    const std::vector<std::vector<Node>>& levels() const { return levels_; }

    /// For each place in the last level, which of the given boxes stands there.
    const std::vector<std::uint32_t>& order() const { return order_; }

private:
    std::vector<std::vector<Node>> levels_;
    std::vector<std::uint32_t> order_;
};

/// Sorts indices of boxes along the way in which those are furthest apart, and parts them after `count`.
void splitBoxes(std::span<std::uint32_t> indices, std::span<const Bounds> boxes, std::size_t count);

} // namespace marey::solver
