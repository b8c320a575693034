#pragma once

#include "core/keys/track.h"
#include "core/math/geometry.h"

#include <assimp/scene.h>

namespace marey {

/// An Assimp scene's nodes, parents first, with where they stand in metres with Y up. It refers to the scene.
class AssimpNodes {
public:
    struct Node {
        const aiNode* source;
        int parent;
    };

    /// Throws past the limits on joints.
    explicit AssimpNodes(const aiScene& scene);

    const std::vector<Node>& all() const { return nodes_; }

    const std::vector<Affine>& rest() const { return rest_; }

    /// The first of this name, or -1.
    int find(const char* name) const;

    /// Of the first animation: its length in seconds, and the rate that its keys suggest.
    double duration() const { return duration_; }

    double rate() const;

    bool isAnimated(int node) const { return tracks_.contains(node); }

    std::vector<Affine> worldAt(std::optional<double> time) const;

private:
    void add(const aiNode& node, int parent, int depth);
    void readAnimation(const aiAnimation& animation);

    Affine toScene_;
    std::vector<Node> nodes_;
    std::vector<Affine> rest_;
    /// Position, rotation and scale.
    std::map<int, std::array<Track, 3>> tracks_;
    double duration_ = 0;
};

/// An aiMatrix4x4's numbers, which lie row by row.
Affine affineOfRows(const float* rows);

} // namespace marey
