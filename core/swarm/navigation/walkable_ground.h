#pragma once

#include "core/swarm/flight/plane.h"
#include "core/swarm/navigation/tiles.h"

#include <unordered_map>

namespace marey::solver {

/// An edge that a body's middle may not cross. Seen from `from`, the ground lies to its right.
struct Wall {
    Segment line;
    /// At its ends.
    Vec2f heights = Vec2f::Zero();

    /// Of unit length, toward the ground.
    Vec2f inward() const { return -leftOf(line.to - line.from).normalized(); }
};

/// Where a swarm's solid bodies can stand. Beyond its mesh lies open floor. It is safe to read from any thread.
class WalkableGround {
public:
    /// The same order gives the same ground.
    static std::shared_ptr<const WalkableGround> of(const GroundOrder& order);
    explicit WalkableGround(GroundOrder order);

    const GroundOrder& order() const { return order_; }

    /// Null if the floor is bare.
    const dtNavMesh* mesh() const { return tiles_.mesh.get(); }

    const Eigen::AlignedBox2f& extent() const { return tiles_.extent; }

    /// Polygons with the same number can be reached from each other.
    int islandOf(std::uint32_t polygon) const { return islands_.at(polygon); }

    /// Of the props' own faces, and the floor: the highest over a place that is no higher than `ceiling`.
    std::optional<float> heightAt(const Vec2f& place, float ceiling) const;

    std::span<const Wall> walls() const { return walls_; }

    /// Visits the walls within `reach`, and some more.
    template <class Visit>
    void visitWalls(const Vec2f& place, float reach, const Visit& visit) const {
        wallIndex_.visitNear(place, reach + longestWall() / 2, [&](int wall) { visit(walls_[wall]); });
    }

    /// Its mesh, to be drawn.
    const Shared<Mesh>& surface() const { return surface_; }

private:
    float longestWall() const { return 8 * order_.radius; }

    void forEachPolygon(const std::function<void(const dtMeshTile&, int)>& visit) const;
    /// A closed prop has a floor inside it, on which nobody should stand.
    void dropBuriedPolygons();
    void findIslands();
    void addWalls(const dtMeshTile& tile, int index);
    void addWall(const Vec3f& from, const Vec3f& to);

    GroundOrder order_;
    TiledMesh tiles_;
    GroundMap faces_;
    std::unordered_map<std::uint32_t, int> islands_;
    std::vector<Wall> walls_;
    PlaneIndex wallIndex_;
    Shared<Mesh> surface_;
};

} // namespace marey::solver
