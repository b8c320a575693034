#pragma once

#include "core/scene/kinds/kind.h"

namespace marey {

/// Draws boids to a place, or with a negative strength drives them off.
struct Attractor {
    static constexpr Kind kind{"attractor", QT_TRANSLATE_NOOP("Marey", "Attractor")};
    static const ParamTable<Attractor>& params();

    NodeRef target{};
    double strength = 1;
    double radius = 30;
    NodeRef swarm{};

    bool operator==(const Attractor&) const = default;
};

} // namespace marey
