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

/// The ground's height at a place, if it has one there.
using HeightField = std::function<std::optional<double>(const Vec2&)>;

/// Tilts a key that stands on the ground by `share` times the slope.
void tiltWithGround(BoidKey& key, const HeightField& heightAt, double share);

/// The top surface of a model, with its triangles sorted into a grid over the ground.
class Terrain {
public:
    explicit Terrain(const TerrainSource& source);

    /// Empty beside the model.
    std::optional<double> heightAt(const Vec2& place) const;

private:
    Eigen::Vector2i cellOf(const Vec2& place) const;

    Mesh mesh_;
    Box bounds_;
    int side_;
    /// For each cell, where its triangles begin among the indices.
    std::vector<std::vector<std::uint32_t>> cells_;
};

} // namespace marey
