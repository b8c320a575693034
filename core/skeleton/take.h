#pragma once

#include "core/math/axes.h"
#include "core/skeleton/pose.h"

namespace marey {

/// The points of the feet that can stand on the ground. The ankle stands for the heel.
enum class FootPoint : std::uint8_t { LeftHeel, LeftBall, RightHeel, RightBall };
/// The names of FootPoint, in its order.
const std::vector<Choice>& footPointChoices();

/// A time, in the take's seconds, for which a point of a foot is planted.
struct Contact {
    FootPoint point = FootPoint::LeftHeel;
    TimeSpan span{};

    bool operator==(const Contact&) const = default;
};

/// In the order of their starts; those of one point do not overlap.
using Contacts = std::vector<Contact>;

/// Sorted, with those of one point that touch made one.
Contacts tidiedContacts(Contacts contacts);
/// The contacts at `newTime` of their times, as far as they then lie within `within`.
Contacts retimedContacts(const Contacts& contacts, const std::function<double(double)>& newTime,
                         TimeSpan within = {-limits::time, limits::time});

/// A skeleton and its motion, in their own unit, rate and axes. Frame n is at n / rate seconds.
struct Take {
    Shared<Skeleton> skeleton{};
    TrackSet tracks{};
    double rate = 120;
    double metresPerUnit = 1;
    Axes axes = Axes::YUp;
    /// Empty until they have been found or drawn.
    Contacts contacts{};

    /// Frames from 0 to the last key; none for a skeleton without motion.
    int frameCount() const;

    /// Seconds from frame 0 to the last.
    double duration() const { return std::max(frameCount() - 1, 0) / rate; }

    FrameRange range() const { return {0, frameCount() - 1}; }

    FrameRange framesOf(TimeSpan span) const { return {roundToInt(span.start * rate), roundToInt(span.end * rate)}; }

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

/// A dense take of `figure`'s skeleton, unit and axes, whose frames are what `poseOn` gives. It has no contacts.
Take takeOfPoses(const Take& figure, double rate, int frameCount, const std::function<Pose(int frame)>& poseOn);
/// The take's first keys alone, which tell how the figure is built.
Take figureOf(const Take& take);

/// Only these frames, as a dense take. Throws if the take does not have them.
Take trimmedTake(const Take& take, FrameRange frames);

/// The same motion, from its first frame to its last, at another rate.
Take resampledTake(const Take& take, double rate);

/// The same frames, played at another rate.
Take relabelledTake(const Take& take, double rate);

/// Throws unless `range` lies within `count` frames.
void checkRange(FrameRange range, int count);

} // namespace marey
