#include "core/io/model/playlist.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace marey {

Playlist::Playlist(const SourceScene& source, const NodeRoles& roles, const QString& chosen) {
    QStringList names;
    for (const SourceAnimation& animation : source.animations) {
        names << animation.name;
        std::map<int, bool>& owners = owners_.emplace_back();
        for (const auto& [id, own] : animation.keys)
            if (roles.isKept(id.node))
                owners[roles.ownerOf(id.node)] |= own.leaves(own.valueAt(own.times.front()), id.key == keys::rotation);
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

std::optional<int> Playlist::animationOf(int owner) const {
    for (const auto suits : {&Playlist::moves, &Playlist::keysOwner})
        for (const int animation : playing_)
            if ((this->*suits)(animation, owner))
                return animation;
    return std::nullopt;
}

bool Playlist::movesAnything(int animation) const {
    return std::ranges::any_of(owners_[animation], [](const auto& owner) { return owner.second; });
}

bool Playlist::fitsIn(int animation) const {
    // An animation that is only a pose takes all that it keys.
    const auto isTaken = [&](int owner) {
        return std::ranges::any_of(
            playing_, [&](int other) { return movesAnything(other) ? moves(other, owner) : keysOwner(other, owner); });
    };
    return movesAnything(animation) && std::ranges::none_of(owners_[animation], [&](const auto& owner) {
               return owner.second && isTaken(owner.first);
           });
}

} // namespace marey
