#include "core/mesh/loft.h"

#include "core/mesh/normals.h"

namespace marey {

Mesh loftMesh(std::span<const Ring> rings, std::uint32_t sides, double squareness) {
    Mesh mesh;
    const auto add = [&](const Vec3& place) { mesh.vertices.push_back({place.cast<float>(), {0, 1, 0}}); };
    const auto squared = [&](double part) { return std::copysign(std::pow(std::abs(part), 1 - squareness), part); };
    for (const Ring& ring : rings)
        for (std::uint32_t side = 0; side < sides; ++side)
            add({ring.halfWidth * squared(std::sin(2 * pi * side / sides)), ring.y,
                 ring.z + ring.halfDepth * squared(std::cos(2 * pi * side / sides))});
    const auto bottom = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const auto& [ring, way] : {std::pair{rings.front(), -1}, std::pair{rings.back(), 1}})
        add({0, ring.y + 0.3 * way * std::min(ring.halfWidth, ring.halfDepth), ring.z});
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
