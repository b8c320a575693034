#pragma once

#include "core/io/model/node_roles.h"

namespace marey {

/// Which of a file's animations play, and which of them each node follows. The bones of a rig count as one object, and
/// any other node as one of its own. It refers to the scene.
class Playlist {
public:
    /// Throws if `chosen` is not empty, and names no animation.
    Playlist(const SourceScene& source, const NodeRoles& roles, const QString& chosen);

    bool plays(int animation) const { return std::ranges::count(playing_, animation) > 0; }

    bool keysNode(int animation, int node) const { return keyed_[animation].contains(objects_[node]); }

    bool moves(int animation, int node) const {
        return keysNode(animation, node) && keyed_[animation].at(objects_[node]);
    }

    /// Of those that play, the first that moves it, or else the first that keys it.
    std::optional<int> animationOf(int node) const;

private:
    bool movesAnything(int animation) const;
    /// Whether it moves something, and nothing that one of those that play has taken.
    bool fitsIn(int animation) const;

    const SourceScene& source_;
    /// For each node, the first node of its object.
    std::vector<int> objects_;
    /// For each animation, the objects that it keys, and whether it moves them.
    std::vector<std::map<int, bool>> keyed_;
    std::vector<int> playing_;
};

} // namespace marey
