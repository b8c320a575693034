#pragma once

#include "core/keys/track.h"

namespace marey {

/// The value that plays at `time`. The track must have a key. On a key, that key's own numbers.
Vec3 valueAt(const Track& track, double time);

/// The rotation that plays at `time`, always within the track's free axes.
Quat rotationAt(const Track& track, double time);

/// The slopes with which a spline reaches and leaves a key, in units a second; 0 on a channel that lacks the key.
struct Slopes {
    Vec3 in;
    Vec3 out;
};

Slopes slopesAt(const Track& track, int key);

/// A linear track with a key at each of `times`, which are `offset` seconds earlier than the same moments
/// of `track`. Where every one falls on a key, the numbers are kept as they are; otherwise each
/// rotation takes the angles nearest to the frame before.
Track resampled(const Track& track, const SharedArray<double>& times, double offset = 0);

} // namespace marey
