#pragma once

#include "core/base/error.h"
#include "core/edit/lane_edits.h"
#include "core/scene/scene.h"

namespace marey {

/// One take among those that a character plays in turn.
struct Turn {
    Clip clip;
    /// From the middle of the fade into it to the middle of the fade out of it; it is looped or cut to fit.
    std::optional<double> seconds{};
};

/// A scene at the first take's rate, in which `character` plays the takes in turn, joined on their feet. Without a
/// fade, in seconds, Marey chooses each. Throws if a take cannot be played, or a fade does not fit.
Scene sceneOfTurns(const Object& character, std::span<const Turn> turns, std::optional<double> fade,
                   Warnings& warnings);

/// Adds the clips as strips of a base or a layer, one after another from a scene time on. This can take long.
LaneEdit addStripsInTurn(const Scene& scene, PartRef row, std::span<const Clip> clips, double time);

} // namespace marey
