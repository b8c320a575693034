#pragma once

#include "core/mesh/mesh.h"

namespace marey {

/// A mesh with fewer triangles, for when it is seen small.
struct MeshLevel {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    /// How far its surface lies from the whole mesh's, in that mesh's unit. At its worst it may be twice that.
    float error;
};

/// Ever coarser; none for a mesh that is simple already. They are remembered, for all threads.
std::shared_ptr<const std::vector<MeshLevel>> levelsOf(const Shared<Mesh>& mesh);

} // namespace marey
