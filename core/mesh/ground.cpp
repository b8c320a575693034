#include "core/mesh/ground.h"

#include "core/base/memo.h"

namespace marey {

std::shared_ptr<const GroundMap> GroundMap::of(const Ground& ground) {
    static Memo<Ground, GroundMap> memo(4);
    return memo.get(ground, [&] { return std::make_shared<const GroundMap>(ground); });
}

GroundMap::GroundMap(const Ground& ground) {
    for (const auto& [model, placement, name] : ground.parts) {
        const Mesh mesh = model->flattened();
        for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
            Triangle corners;
            for (std::size_t corner = 0; corner < corners.size(); ++corner)
                corners[corner] =
                    Affine(placement) * mesh.vertices[mesh.indices[first + corner]].position.cast<double>();
            triangles_.push_back(corners);
            bounds_.extend(corners[0]).extend(corners[1]).extend(corners[2]);
        }
        names_.try_emplace(countOf(triangles_), name);
    }
    side_ = std::clamp(roundToInt(std::sqrt(countOf(triangles_))), 1, 256);
    cells_.resize(static_cast<std::size_t>(side_) * side_);
    for (int index = 0; index < countOf(triangles_); ++index) {
        const auto& [a, b, c] = triangles_[index];
        const Cell first = cellOf(a.cwiseMin(b).cwiseMin(c));
        const Cell last = cellOf(a.cwiseMax(b).cwiseMax(c));
        for (int x = first[0]; x <= last[0]; ++x)
            for (int z = first[1]; z <= last[1]; ++z)
                cells_[x * side_ + z].push_back(index);
    }
}

GroundMap::Cell GroundMap::cellOf(const Vec3& place) const {
    const Eigen::Array3d within = (place - bounds_.min()).array() / bounds_.sizes().array().max(1e-9);
    return Eigen::Array2d(side_ * within.x(), side_ * within.z()).max(0).min(side_ - 1).cast<int>();
}

std::optional<double> GroundMap::heightAt(const Vec3& place, double ceiling) const {
    std::optional<double> highest;
    if (triangles_.empty())
        return highest;
    const Ray down({place.x(), ceiling, place.z()}, -Vec3::UnitY());
    const Cell cell = cellOf(place);
    for (const int index : cells_[cell[0] * side_ + cell[1]]) {
        const auto& [a, b, c] = triangles_[index];
        // Imported sets are often wound the wrong way, so either side of a face will do.
        if (const std::optional<double> depth = intersectTriangle(down, a, b, c);
            depth && std::abs((b - a).cross(c - a).normalized().y()) >= 0.5)
            highest = std::max(highest, std::optional(ceiling - *depth));
    }
    return highest;
}

std::optional<QString> GroundMap::blocker(const Vec3& from, const Vec3& to) const {
    if (triangles_.empty())
        return std::nullopt;
    for (const Cell& cell : {cellOf(from), cellOf(to)})
        for (const int index : cells_[cell[0] * side_ + cell[1]])
            if (const auto& [a, b, c] = triangles_[index];
                intersectTriangle(Ray(from, to - from), a, b, c).value_or(2) <= 1)
                return names_.upper_bound(index)->second;
    return std::nullopt;
}

} // namespace marey
