#pragma once

#include "core/mesh/model.h"
#include "core/swarm/flight/flight.h"

namespace marey {

/// A model that a planar swarm keeps to, and where it stands.
struct TerrainSource {
    Shared<Model> model{};
    Mat4 toScene = Mat4::Identity();

    bool operator==(const TerrainSource&) const = default;
};

/// The top surface of a model, with its triangles sorted into a grid over the ground.
class Terrain {
public:
    explicit Terrain(const TerrainSource& source);

    /// Empty beside the model.
    std::optional<double> heightAt(const Vec2& place) const;
    /// Puts a key on the surface, and tilts it by `tilt` times the slope.
    void drape(BoidKey& key, double tilt) const;

private:
    Eigen::Vector2i cellOf(const Vec2& place) const;

    Mesh mesh_;
    Box bounds_;
    int side_;
    /// For each cell, where its triangles begin among the indices.
    std::vector<std::vector<std::uint32_t>> cells_;
};

} // namespace marey
