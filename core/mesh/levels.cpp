#include "core/mesh/levels.h"

#include "core/base/memo.h"

#include <meshoptimizer.h>

namespace marey {

namespace {

using Indices = std::vector<std::uint32_t>;

/// What two vertices must share to count as one. Normals are left out, or no edge of a faceted model could go.
struct Weld {
    Eigen::Vector3f position;
    Eigen::Vector3f colour;
    std::array<float, 2> uv;
};

/// Each joint shifts its part of a skin another way. A straight arm then has a kink at its elbow, and keeps the
/// vertices that it needs to bend there.
std::vector<Weld> weldsOf(const Mesh& mesh) {
    const auto reach = static_cast<float>(0.03 * mesh.bounds().sizes().maxCoeff());
    std::vector<Weld> welds;
    welds.reserve(mesh.vertices.size());
    for (const Vertex& vertex : mesh.vertices) {
        Weld& weld = welds.emplace_back(
            Weld{vertex.position, vertex.colour, mesh.texture.isEmpty() ? std::array<float, 2>{} : vertex.uv});
        for (std::size_t slot = 0; slot < vertex.joints.size() && vertex.weights[slot] > 0; ++slot)
            weld.position +=
                reach * vertex.weights[slot] * (vertex.joints[slot] * Eigen::Array3f(2.1F, 3.7F, 1.3F)).sin().matrix();
    }
    return welds;
}

/// Gives each corner the vertex, of those that were welded there, whose normal suits its new triangle best.
MeshLevel unwelded(const Mesh& mesh, Indices indices, std::span<const Indices> twins, float error) {
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const auto place = [&](std::size_t corner) {
            return mesh.vertices[twins[indices[first + corner]].front()].position;
        };
        const Eigen::Vector3f face = (place(1) - place(0)).cross(place(2) - place(0));
        for (std::uint32_t& index : std::span(indices).subspan(first, 3))
            index = std::ranges::max(twins[index], {},
                                     [&](std::uint32_t twin) { return mesh.vertices[twin].normal.dot(face); });
    }
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), mesh.vertices.size());
    std::vector<Vertex> vertices(std::min(mesh.vertices.size(), indices.size()));
    vertices.resize(meshopt_optimizeVertexFetch(vertices.data(), indices.data(), indices.size(), mesh.vertices.data(),
                                                mesh.vertices.size(), sizeof(Vertex)));
    return {std::move(vertices), std::move(indices), error};
}

std::vector<MeshLevel> simplified(const Mesh& mesh) {
    constexpr std::size_t leastIndices = 3 * 16;
    constexpr std::size_t mostTwins = 16;
    if (mesh.indices.size() <= leastIndices)
        return {};
    const std::vector<Weld> welds = weldsOf(mesh);
    Indices welded(mesh.indices.size());
    meshopt_generateShadowIndexBuffer(welded.data(), mesh.indices.data(), welded.size(), welds.data(), welds.size(),
                                      sizeof(Weld), sizeof(Weld));
    std::vector<Indices> twins(welds.size());
    for (std::size_t corner = 0; corner < welded.size(); ++corner)
        if (Indices& own = twins[welded[corner]];
            own.size() < mostTwins && std::ranges::count(own, mesh.indices[corner]) == 0)
            own.push_back(mesh.indices[corner]);
    // The simplifier takes unused vertices at one place for a seam, so they go.
    Indices compact(welds.size());
    const std::size_t count =
        meshopt_optimizeVertexFetchRemap(compact.data(), welded.data(), welded.size(), welds.size());
    std::vector<Weld> used(count);
    std::vector<Indices> usedTwins(count);
    for (std::size_t vertex = 0; vertex < welds.size(); ++vertex)
        if (compact[vertex] < count)
            std::tie(used[compact[vertex]], usedTwins[compact[vertex]]) = std::pair(welds[vertex], twins[vertex]);
    meshopt_remapIndexBuffer(welded.data(), welded.data(), welded.size(), compact.data());

    const float* positions = used.front().position.data();
    const float extent = meshopt_simplifyScale(positions, count, sizeof(Weld));
    std::vector<MeshLevel> levels;
    float spent = 0;
    for (int halvings = 20; halvings >= 6 && welded.size() > leastIndices; --halvings) {
        const float allowed = std::exp2(-0.5F * static_cast<float>(halvings));
        Indices fewer(welded.size());
        fewer.resize(meshopt_simplify(fewer.data(), welded.data(), welded.size(), positions, count, sizeof(Weld),
                                      leastIndices / 2, allowed - spent / 2, 0, nullptr));
        if (fewer.empty() || 4 * fewer.size() > 3 * welded.size())
            continue;
        spent = allowed;
        welded = std::move(fewer);
        levels.push_back(unwelded(mesh, welded, usedTwins, allowed * extent));
    }
    return levels;
}

} // namespace

std::shared_ptr<const std::vector<MeshLevel>> levelsOf(const Shared<Mesh>& mesh) {
    static Memo<Shared<Mesh>, std::vector<MeshLevel>> made(4);
    return made.get(mesh, [&] { return std::make_shared<const std::vector<MeshLevel>>(simplified(*mesh)); });
}

} // namespace marey
