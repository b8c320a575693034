#pragma once

#include "core/io/model/node_roles.h"

namespace marey {

/// Which of a file's animations play, and what each of them keys. An owner is an object's node, or a character's first.
class Playlist {
public:
    /// Throws if `chosen` is not empty, and names no animation.
    Playlist(const SourceScene& source, const NodeRoles& roles, const QString& chosen);

    bool plays(int animation) const { return std::ranges::count(playing_, animation) > 0; }

    bool keysOwner(int animation, int owner) const { return owners_[animation].contains(owner); }

    bool moves(int animation, int owner) const { return keysOwner(animation, owner) && owners_[animation].at(owner); }

    /// Of those that play, the first that moves it, or else the first that keys it.
    std::optional<int> animationOf(int owner) const;

private:
    bool movesAnything(int animation) const;
    /// Whether it moves something, and nothing that one of those that play has taken.
    bool fitsIn(int animation) const;

    /// For each animation, the owners that it keys, and whether it moves them.
    std::vector<std::map<int, bool>> owners_;
    std::vector<int> playing_;
};

} // namespace marey
