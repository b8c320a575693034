#pragma once

#include "core/io/model/source_scene.h"

namespace marey {

/// What becomes of each node of a file: a character's joint, an object, or only a place for meshes.
class NodeRoles {
public:
    explicit NodeRoles(const SourceScene& source);

    /// The joints of each character, parents first.
    const std::vector<std::vector<int>>& rigs() const { return rigs_; }

    /// The character whose joint it is, or -1.
    int rigOf(int node) const { return node >= 0 && isKept(node) ? within_[node] : -1; }

    /// Whether it is a joint or an object.
    bool isKept(int node) const { return kept_[node]; }

    /// The nearest node at or above this one that is kept, or -1.
    int keeperOf(int node) const;
    /// The same, but for a joint its character's first.
    int ownerOf(int node) const;

    bool carriesRig(int node) const { return below_[node].rig; }

    /// Whether an animation scales it by more along one axis than another.
    bool isStretched(int node) const { return keying_[node].stretches; }

    bool hasScaleKeys(int node) const { return keying_[node].hasScale; }

private:
    struct Keying {
        bool hasKeys = false;
        bool hasScale = false;
        /// How many animations key it, and whether one takes it from where it stands without keys.
        int animations = 0;
        bool changes = false;
        bool stretches = false;
        bool mirrors = false;
    };

    /// Of a node and all below it.
    struct Branch {
        int nodes = 1;
        int depth = 1;
        /// The most keyed nodes on one way down.
        int keyedDepth = 0;
        int rigidMeshes = 0;
        bool aimed = false;
        bool bone = false;
        bool changes = false;
        bool rig = false;
        /// Whether one of those below it is a camera or a light, or changes.
        bool hasObjectBelow = false;
    };

    void readKeying(const SourceAnimation& animation);
    void measureBranches();
    bool beginsRig(int node) const;
    void findRigs();
    void joinRigs();
    void absorbKeyedAncestors();
    bool isJoint(int node) const;
    bool isObject(int node) const;

    const SourceScene& source_;
    std::vector<Keying> keying_;
    std::vector<Branch> below_;
    /// The rig that a node lies within, or -1. Until they are numbered, a rig goes by one of its top nodes.
    std::vector<int> within_;
    std::vector<bool> kept_;
    std::vector<std::vector<int>> rigs_;
};

} // namespace marey
