#include "core/swarm/flight/terrain.h"

#include "core/math/portable.h"

namespace marey {

Terrain::Terrain(const TerrainSource& source) {
    mesh_.append(source.model->flattened(), Affine(source.toScene));
    bounds_ = mesh_.bounds();
    side_ = std::clamp(roundToInt(std::sqrt(countOf(mesh_.indices) / 6.0)), 1, 512);
    cells_.resize(static_cast<std::size_t>(side_) * side_);
    for (std::uint32_t first = 0; first < mesh_.indices.size(); first += 3) {
        Eigen::AlignedBox2i covered;
        for (const std::uint32_t index : std::span(mesh_.indices).subspan(first, 3))
            covered.extend(cellOf({mesh_.vertices[index].position.x(), mesh_.vertices[index].position.z()}));
        for (int row = covered.min().y(); row <= covered.max().y(); ++row)
            for (int column = covered.min().x(); column <= covered.max().x(); ++column)
                cells_[row * side_ + column].push_back(first);
    }
}

Eigen::Vector2i Terrain::cellOf(const Vec2& place) const {
    const auto along = [&](int axis, double value) {
        return std::clamp(
            roundToInt(std::floor(side_ * (value - bounds_.min()[axis]) / (bounds_.sizes()[axis] + 1e-9))), 0,
            side_ - 1);
    };
    return {along(0, place.x()), along(2, place.y())};
}

std::optional<double> Terrain::heightAt(const Vec2& place) const {
    const Ray down(Vec3(place.x(), bounds_.max().y() + 1, place.y()), -Vec3::UnitY());
    const auto corner = [&](std::uint32_t index) -> Vec3 {
        return mesh_.vertices[mesh_.indices[index]].position.cast<double>();
    };
    std::optional<double> height;
    for (const std::uint32_t first : cells_[cellOf(place).y() * side_ + cellOf(place).x()])
        if (const std::optional<double> hit =
                intersectTriangle(down, corner(first), corner(first + 1), corner(first + 2)))
            height = std::max(height.value_or(bounds_.min().y()), down.origin().y() - *hit);
    return height;
}

void tiltWithGround(BoidKey& key, const HeightField& heightAt, double share) {
    const Vec2 place(key.position.x(), key.position.z());
    const double height = key.position.y();
    // The slope over two metres, so that a car does not jolt at each triangle's edge.
    const auto slope = [&](double degrees) {
        const Vec2 way = portableDirection(-degrees);
        return portableAngle(heightAt(place + way).value_or(height) - heightAt(place - way).value_or(height), 2);
    };
    key.pitch += static_cast<float>(share * slope(key.heading));
    key.bank += static_cast<float>(share * slope(key.heading - 90));
}

} // namespace marey
