#pragma once

#include "core/swarm/navigation/ground_order.h"

#include <DetourNavMesh.h>

namespace marey::solver {

/// A navigation mesh over the part of the plane that has something on it.
struct TiledMesh {
    /// Null if the floor is bare.
    std::shared_ptr<dtNavMesh> mesh;
    Eigen::AlignedBox2f extent;
};

/// Builds it with Recast, tile by tile on all threads. Its polygons keep a body's radius from whatever is in the way.
TiledMesh buildTiles(const GroundOrder& order);

} // namespace marey::solver
