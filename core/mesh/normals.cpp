#include "core/mesh/normals.h"

#include <meshoptimizer.h>

#include <map>

namespace marey {

namespace {

/// Of the triangle that begins at an index, and as long as twice its area.
Eigen::Vector3f faceNormal(const Mesh& mesh, std::size_t first) {
    const auto corner = [&](std::size_t offset) { return mesh.vertices[mesh.indices[first + offset]].position; };
    return (corner(1) - corner(0)).cross(corner(2) - corner(0));
}

/// Radians at the corner that an index is.
float cornerAngle(const Mesh& mesh, std::size_t index) {
    const auto toward = [&](std::size_t step) -> Eigen::Vector3f {
        return mesh.vertices[mesh.indices[index - index % 3 + (index + step) % 3]].position -
               mesh.vertices[mesh.indices[index]].position;
    };
    return std::atan2(toward(1).cross(toward(2)).norm(), toward(1).dot(toward(2)));
}

} // namespace

Mesh withSmoothNormals(const Mesh& mesh, double degrees) {
    // A fan of more faces than this is a pole, of which a sample tells enough.
    constexpr std::size_t mostCompared = 64;
    const auto leastCosine = static_cast<float>(std::cos(toRadians(degrees)) - 1e-6);
    std::map<std::array<float, 3>, std::vector<std::size_t>> cornersByPlace;
    std::vector<Eigen::Vector3f> faces;
    for (std::size_t index = 0; index < mesh.indices.size(); ++index) {
        const Eigen::Vector3f& place = mesh.vertices[mesh.indices[index]].position;
        if (place.allFinite())
            cornersByPlace[{place.x(), place.y(), place.z()}].push_back(index);
        if (index % 3 == 0)
            faces.push_back(faceNormal(mesh, index).normalized());
    }
    Mesh smooth = mesh;
    smooth.vertices.clear();
    // Those that no number places keep their vertices, for the reader to refuse.
    for (std::uint32_t& index : smooth.indices)
        if (const Vertex& vertex = mesh.vertices[index]; !vertex.position.allFinite()) {
            index = static_cast<std::uint32_t>(smooth.vertices.size());
            smooth.vertices.push_back(vertex);
        }
    for (const auto& [place, corners] : cornersByPlace) {
        const std::size_t first = smooth.vertices.size();
        for (const std::size_t corner : corners) {
            Eigen::Vector3f sum = 1e-6F * faces[corner / 3];
            for (std::size_t other = 0; other < corners.size(); other += 1 + corners.size() / mostCompared)
                if (const Eigen::Vector3f& face = faces[corners[other] / 3]; face.dot(faces[corner / 3]) >= leastCosine)
                    sum += cornerAngle(mesh, corners[other]) * face;
            Vertex vertex = mesh.vertices[mesh.indices[corner]];
            vertex.normal = sum.isZero(0) ? vertex.normal : sum.normalized();
            const std::span made = std::span(smooth.vertices).subspan(first);
            const std::span recent = made.last(std::min(made.size(), mostCompared));
            const auto twin = std::ranges::find_if(recent, [&](const Vertex& other) {
                return other.normal.isApprox(vertex.normal, 1e-4F) && other.colour == vertex.colour &&
                       other.uv == vertex.uv && other.joints == vertex.joints && other.weights == vertex.weights;
            });
            const Vertex& used = twin != recent.end() ? *twin : smooth.vertices.emplace_back(vertex);
            smooth.indices[corner] = static_cast<std::uint32_t>(&used - smooth.vertices.data());
        }
    }
    // Back into the order in which the triangles use them.
    meshopt_optimizeVertexFetch(smooth.vertices.data(), smooth.indices.data(), smooth.indices.size(),
                                smooth.vertices.data(), smooth.vertices.size(), sizeof(Vertex));
    return smooth;
}

} // namespace marey
