#pragma once

#include "core/animation/planting.h"
#include "core/animation/sequence.h"

namespace marey {

/// What a character does after its last strip.
enum class Ending : std::uint8_t { Hold, Loop, Idle };

/// All of a character that has to be solved ahead. Its layers' keys, weights and masks do not.
struct Score {
    /// From figureOf.
    Take figure;
    /// Its own take counts as one plain strip, where that is needed.
    SharedArray<Strip> strips{};
    /// Otherwise the base plays the character's own keys.
    bool playsStrips = false;
    Ending ending = Ending::Hold;
    /// The scene time up to which it loops or idles.
    double until = 0;
    bool plantsFeet = false;
    std::map<LayerId, SharedArray<Strip>> layers{};
    /// What its routes are walked on.
    Ground ground{};

    bool operator==(const Score&) const = default;
};

/// A solved score.
struct Arrangement {
    /// The same score gives the same arrangement.
    static std::shared_ptr<const Arrangement> of(const Score& score);

    std::shared_ptr<const Rig> rig;
    std::optional<Sequence> base{};
    std::map<LayerId, Sequence> layers{};
    /// Only for a score that plants its feet.
    Stances stances{};
    /// Why some of it does not play; empty if all does.
    QString problem{};

    /// Null for a layer without strips.
    const Sequence* sequenceOf(LayerId layer) const;
};

} // namespace marey
