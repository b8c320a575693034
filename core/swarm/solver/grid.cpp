#include "core/swarm/solver/grid.h"

#include "core/swarm/flight/parallel.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

namespace marey::solver {

namespace {

constexpr int sharedColumns = static_cast<int>(Column::WishX);

/// Of `Width` columns at once, from `first` on, which saves reading the order again for each.
template <int Width>
void copyInOrder(const BoidColumns& from, Column first, const std::uint32_t* order, int count, const BoidColumns& to) {
    const float* source = from[first];
    float* target = to[first];
    for (int index = 0; index < inWholeLanes(count); ++index) {
        const std::size_t row = order[index];
#pragma GCC unroll 8
        for (int column = 0; column < Width; ++column)
            std::memcpy(target + column * to.stride + index, source + column * from.stride + row, sizeof(float));
    }
}

} // namespace

CellLayout layoutFor(const Bounds& bounds, int count, float radius, bool planar) {
    // With fewer cells than these, those around a group of boids would overlap.
    const std::array fewest{5, planar ? 0 : 2, 2};
    CellLayout layout{1 / radius};
    for (int axis = 0; axis < 3; ++axis) {
        const float radii = std::min((bounds.max[axis] - bounds.min[axis]) / radius, 1e6F) + 1;
        const auto cells = static_cast<unsigned>(radii * static_cast<float>(axis == 0 ? CellLayout::slices : 1));
        layout.bits[axis] = fewest[axis] == 0 ? 0 : std::max(static_cast<int>(std::bit_width(cells)), fewest[axis]);
    }
    const int mostBits = std::max(static_cast<int>(std::bit_width(4U * count)), 12);
    while (std::reduce(layout.bits.begin(), layout.bits.end()) > mostBits)
        --layout.bits[std::ranges::max({0, 1, 2}, {}, [&](int axis) { return layout.bits[axis] - fewest[axis]; })];
    return layout;
}

FlockGrid::FlockGrid(int count)
    : unsortedCells_(inWholeLanes(count)), cells_(count), order_(inWholeLanes(count)), sorted_(count) {}

SortedFlock FlockGrid::sort(const CellLayout& layout, const BoidColumns& boids, int count) {
    starts_.assign(layout.cellCount() + 1, 0);
    for (const std::uint32_t cell : std::span(unsortedCells_).first(count))
        ++starts_[cell];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (int row = count - 1; row >= 0; --row)
        order_[--starts_[unsortedCells_[row]]] = row;
    std::fill(order_.begin() + count, order_.begin() + inWholeLanes(count), order_[count - 1]);

    const BoidColumns sorted = sorted_.columns();
    forEachBlock(count, [&](int first, int size) {
        for (int index = first; index < first + size; ++index)
            cells_[index] = unsortedCells_[order_[index]];
        copyInOrder<sharedColumns>(boids, Column::X, &order_[first], size, sorted.from(first));
    });
    return {layout, sorted, cells_.data(), starts_.data()};
}

void FlockGrid::copyBlock(const BoidColumns& boids, int first, int count, const BoidColumns& block) const {
    constexpr int atOnce = 4;
    static_assert((static_cast<int>(Column::Count) - sharedColumns) % atOnce == 0);
    for (int column = 0; column < sharedColumns; ++column)
        std::copy_n(sorted_[static_cast<Column>(column)] + first, inWholeLanes(count),
                    block[static_cast<Column>(column)]);
    for (int column = sharedColumns; column < static_cast<int>(Column::Count); column += atOnce)
        copyInOrder<atOnce>(boids, static_cast<Column>(column), &order_[first], count, block);
}

} // namespace marey::solver
