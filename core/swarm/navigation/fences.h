#pragma once

#include "core/swarm/kernels/step.h"
#include "core/swarm/navigation/walkable_ground.h"

namespace marey::solver {

/// The outline of a zone to stay inside, or of the swarm's own bounds, at the level of its solid bodies.
struct Fence {
    std::vector<Wall> walls;
    bool isHome;

    bool holds(const Vec2f& place) const;
};

/// Each keeps `margin` metres within its shape. A shape that the level does not cut through its middle has none.
std::vector<Fence> fencesOf(std::span<const Piece> enclosures, float level, float margin);

} // namespace marey::solver
