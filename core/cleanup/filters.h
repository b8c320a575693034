#pragma once

#include "core/cleanup/scope.h"

namespace marey {

/// Zero-phase Butterworth smoothing, 3 dB down at `hertz`. Rotations are filtered as quaternions.
/// Within part of a take it fades in and out, so that it leaves no step. Throws for a cut-off at or above half the
/// rate.
Take smoothed(const Take& source, double hertz, const Scope& scope = {});

struct Mended {
    Take take;
    /// Values that were changed, one for each track and frame.
    int count = 0;
};

constexpr double defaultSpikeMillimetres = 20;
/// Replaces spikes of up to two frames that throw part of the body more than `millimetres` off its way.
Mended despiked(const Take& source, double millimetres, const Scope& scope = {});

/// Gives each frame the angles nearest to the frame before. No pose changes.
Mended withoutFlips(const Take& source, const Scope& scope = {});

} // namespace marey
