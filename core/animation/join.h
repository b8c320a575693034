#pragma once

#include "core/figure/blend.h"
#include "core/figure/rig.h"

namespace marey {

/// What two motions are made to agree on in the middle of their fade.
enum class LineUp : std::uint8_t { PlantedFoot, LeftFoot, RightFoot, Hips };

/// Radians about the vertical by which `next` best fits `first` during a fade.
double bestTurn(const Rig& rig, const PoseSource& first, const PoseSource& next, TimeSpan fade);

/// What puts `next`, turned by `radians`, where `first` is during a fade. It raises it by `rise`.
Affine linedUp(const Rig& rig, const PoseSource& first, const PoseSource& next, TimeSpan fade, LineUp lineUp,
               double radians, double rise);

/// A motion, already in its place, that takes over from those before it.
struct Takeover {
    PoseSource source;
    /// The first of a list needs none.
    TimeSpan fade{};
    bool easesSpeed = true;
    bool holdsFeet = true;
};

/// A span during which the whole performance goes over from one placement to another, as it must between two pins.
struct Detour {
    TimeSpan span;
    Affine from;
    Affine to;
};

/// The frames in which a join can work its differences off: its fade, and on each side a step of either foot.
TimeSpan reachOfJoin(const Rig& rig, const PoseSource& first, const Takeover& next, TimeSpan within);

/// Cross-fades the motions throughout a span. The hips go from one speed to the other, and a foot makes up for where
/// the motions disagree only while it moves anyway. It begins and ends as the motions do. `placement` holds until the
/// first detour; those must lie within the span, in order.
PoseTable bakedJoins(const Rig& rig, std::span<const Takeover> motions, TimeSpan span,
                     const Affine& placement = Affine::Identity(), std::span<const Detour> detours = {});

} // namespace marey
