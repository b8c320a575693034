#pragma once

#include "core/base/plot.h"
#include "core/base/progress.h"
#include "core/skeleton/take.h"

namespace marey {

/// How far two takes are apart, over all their joints, tips and frames.
struct TakeErrors {
    double meanMm = 0;
    double maxMm = 0;
    /// Between the local rotations of the joints that can turn.
    double meanDegrees = 0;
    double maxDegrees = 0;
};

/// Compares the joints that share a name, at the times of `a`'s frames. Throws if there are none.
TakeErrors compareTakes(const Take& a, const Take& b, FrameRange frames, const Progress& progress = {});

/// Warns of what makes two takes hard to compare, and returns the frames of `a` that both have.
FrameRange overlapOf(const Take& a, const Take& b, Warnings& warnings);

/// One rotation channel over some frames.
struct Probe {
    QString joint;
    int axis = 0;
    /// Counted from 0.
    FrameRange frames{};
};

/// The probe's range moved, and if need be shortened, to lie within a take of `frameCount` frames.
FrameRange fittedRange(FrameRange frames, int frameCount);

/// A graph without series, of degrees against frames numbered from `firstNumber`.
Plot anglePlot(const Probe& probe, int firstNumber);

/// The probed angle on every frame, whole turns moved so that it runs on from `reference`, or from itself.
/// Throws if the take has no such channel.
std::vector<Vec2> anglePoints(const Take& take, const Probe& probe, int firstNumber,
                              std::span<const Vec2> reference = {});

} // namespace marey
