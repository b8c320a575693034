#include "core/io/model/playlist.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace marey {

Playlist::Playlist(const SourceScene& source, const NodeRoles& roles, const QString& chosen) : source_(source) {
    std::map<int, int> firstBones;
    for (int node = 0; node < source.size(); ++node)
        objects_.push_back(source.nodes[node].isBone ? firstBones.try_emplace(roles.rigOf(node), node).first->second
                                                     : node);
    QStringList names;
    for (const SourceAnimation& animation : source.animations) {
        names << animation.name;
        std::map<int, bool>& objects = keyed_.emplace_back();
        for (const auto& [id, own] : animation.keys)
            if (roles.isKept(id.node))
                objects[objects_[id.node]] |= own.varies(id.key == keys::rotation);
    }
    if (names.contains(chosen))
        playing_.push_back(static_cast<int>(names.indexOf(chosen)));
    else if (!chosen.isEmpty())
        throw Error(names.isEmpty()
                        ? Tr::tr("The file has no animation.")
                        : Tr::tr("There is no animation called “%1”. The file has: %2.").arg(chosen, names.join(", ")));
    for (int animation = 0; animation < countOf(names); ++animation)
        if (fitsIn(animation))
            playing_.push_back(animation);
    if (playing_.empty() && !names.isEmpty())
        playing_.push_back(0);
}

std::optional<int> Playlist::animationOf(int node) const {
    for (const auto suits : {&Playlist::moves, &Playlist::keysNode})
        for (const int animation : playing_)
            if ((this->*suits)(animation, node))
                return animation;
    return std::nullopt;
}

bool Playlist::movesAnything(int animation) const {
    return std::ranges::any_of(keyed_[animation], [](const auto& node) { return node.second; });
}

bool Playlist::fitsIn(int animation) const {
    // An animation that is only a pose takes all that it keys.
    const auto isTaken = [&](int node) {
        return std::ranges::any_of(
            playing_, [&](int other) { return movesAnything(other) ? moves(other, node) : keysNode(other, node); });
    };
    return movesAnything(animation) && !source_.animations[animation].isBorrowed &&
           std::ranges::none_of(keyed_[animation],
                                [&](const auto& node) { return node.second && isTaken(node.first); });
}

} // namespace marey
