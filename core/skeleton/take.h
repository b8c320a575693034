#pragma once

#include "core/math/axes.h"
#include "core/skeleton/pose.h"

namespace marey {

/// A skeleton and its motion, in their own unit, rate and axes. Frame n is at n / rate seconds.
struct Take {
    Shared<Skeleton> skeleton{};
    TrackSet tracks{};
    double rate = 120;
    double metresPerUnit = 1;
    Axes axes = Axes::YUp;

    /// Frames from 0 to the last key; none for a skeleton without motion.
    int frameCount() const;

    PoseSampler sampler() const& { return {*skeleton, tracks}; }

    bool operator==(const Take&) const = default;
};

/// One column of a frame as files hold it.
struct Column {
    int joint = 0;
    Channel channel;
};

/// Every channel of the skeleton, joint by joint.
std::vector<Column> columnsOf(const Skeleton& skeleton);

/// The take with a key on every one of `frameCount` frames at `rate`, for every channel, from `start` seconds on.
Take denseTake(const Take& take, double rate, int frameCount, double start = 0);
Take denseTake(const Take& take);

/// Only these frames, as a dense take. Throws if the take does not have them.
Take trimmedTake(const Take& take, FrameRange frames);

/// The same motion, from its first frame to its last, at another rate.
Take resampledTake(const Take& take, double rate);

/// The same frames, played at another rate.
Take relabelledTake(const Take& take, double rate);

/// Throws unless `range` lies within `count` frames.
void checkRange(FrameRange range, int count);

} // namespace marey
