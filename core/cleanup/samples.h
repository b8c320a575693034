#pragma once

#include "core/keys/track.h"
#include "core/math/splines.h"

namespace marey {

using TrackSample = Eigen::Vector4d;

/// A dense track as points that can be averaged: a rotation's quaternions, each on the side of the one before.
std::vector<TrackSample> samplesOf(const Track& track);
/// The track with the samples that differ from `before` written back, near its own angles and within its axes.
Track withSamples(const Track& track, std::span<const TrackSample> before, std::span<const TrackSample> after);

/// A smooth curve that is nowhere below `needs`: the mean of the greatest values nearby.
std::vector<double> smoothCover(std::span<const double> needs, int reach);

/// Of two in the middle, the greater; 0 for none.
double medianOf(std::vector<double> values);

using SparsePath = std::vector<std::optional<Vec3>>;

/// Fills the gaps by fading each neighbouring value out over `ease` frames, or over the gap if that is shorter.
std::vector<Vec3> easedGaps(const SparsePath& known, double ease);
/// The same, and the path also leaves and reaches each gap at the speed that it has beside it.
std::vector<Vec3> smoothedGaps(const SparsePath& known, double ease);

} // namespace marey
