#include "core/mesh/loft.h"

#include "core/mesh/normals.h"

namespace marey {

Mesh closedTube(std::span<const Vec3> points, std::uint32_t sides, const std::array<Vec3, 2>& poles) {
    Mesh mesh;
    for (const std::span<const Vec3> places : {points, std::span<const Vec3>(poles)})
        for (const Vec3& place : places)
            mesh.vertices.push_back({place.cast<float>(), {0, 1, 0}});
    const auto bottom = static_cast<std::uint32_t>(points.size());
    for (std::uint32_t low = 0; low < bottom; ++low) {
        const std::uint32_t next = low - low % sides + (low + 1) % sides;
        if (low < sides)
            mesh.indices.insert(mesh.indices.end(), {bottom, next, low});
        if (low + sides < bottom)
            mesh.indices.insert(mesh.indices.end(), {low, next, next + sides, low, next + sides, low + sides});
        else
            mesh.indices.insert(mesh.indices.end(), {low, next, bottom + 1});
    }
    return withSmoothNormals(mesh, 180);
}

Mesh loftMesh(std::span<const Ring> rings, std::uint32_t sides, double squareness) {
    const auto squared = [&](double part) { return std::copysign(std::pow(std::abs(part), 1 - squareness), part); };
    std::vector<Vec3> points;
    for (const Ring& ring : rings)
        for (std::uint32_t side = 0; side < sides; ++side)
            points.emplace_back(ring.halfWidth * squared(std::sin(2 * pi * side / sides)), ring.y,
                                ring.z + ring.halfDepth * squared(std::cos(2 * pi * side / sides)));
    const auto poleOf = [](const Ring& ring, double way) {
        return Vec3(0, ring.y + 0.3 * way * std::min(ring.halfWidth, ring.halfDepth), ring.z);
    };
    return closedTube(points, sides, {poleOf(rings.front(), -1), poleOf(rings.back(), 1)});
}

Mesh ballMesh(std::uint32_t sides) {
    const std::uint32_t bands = sides / 2;
    std::vector<Ring> rings;
    for (std::uint32_t band = 1; band < bands; ++band) {
        const double angle = pi * band / bands;
        rings.push_back({-std::cos(angle), std::sin(angle), std::sin(angle)});
    }
    Mesh mesh = loftMesh(rings, sides);
    for (Vertex& vertex : mesh.vertices)
        vertex.normal = vertex.position = vertex.position.normalized();
    return mesh;
}

} // namespace marey
