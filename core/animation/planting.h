#pragma once

#include "core/animation/join.h"

namespace marey {

/// A time for which some point of one foot is planted.
struct Stance {
    TimeSpan span;
    Contacts contacts;
};

/// The left foot's in order, then the right's.
using Stances = std::array<std::vector<Stance>, 2>;
Stances stancesOf(const Contacts& contacts);

/// A character at any scene time.
struct PlantingSource {
    /// Without and with its layers.
    PoseSource base;
    PoseSource layered;
    /// From its take's space to the scene.
    std::function<Affine(double)> toScene;
};

/// The layered pose, with each planted point held in the scene where it landed, at the height that the base gives it.
/// It looks at a few other moments only, so it needs no solving ahead.
Pose withFeetPlanted(const Rig& rig, const Stances& stances, const PlantingSource& source, double time);

} // namespace marey
