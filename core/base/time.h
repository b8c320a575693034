#pragma once

#include <algorithm>
#include <cmath>

namespace marey {

/// Seconds within which two times are the same moment.
constexpr double timeTolerance = 1e-6;

inline int roundToInt(double value) {
    return static_cast<int>(std::lround(std::clamp(value, -2e9, 2e9)));
}

/// Frames counted from 0, both ends included.
struct FrameRange {
    int first = 0;
    int last = 0;

    int count() const { return last - first + 1; }

    bool contains(int frame) const { return first <= frame && frame <= last; }

    bool operator==(const FrameRange&) const = default;
};

/// Seconds, both ends included.
struct TimeSpan {
    double start = 0;
    double end = 0;

    double length() const { return end - start; }

    bool contains(double time) const { return start - timeTolerance <= time && time <= end + timeTolerance; }

    bool operator==(const TimeSpan&) const = default;
};

/// How a track's own times lie in the scene: frame 0 is at `start` seconds, and keys snap to `rate`.
struct Clock {
    double start = 0;
    double rate = 24;

    double toScene(double local) const { return local + start; }

    double toLocal(double scene) const { return scene - start; }

    /// The local time of the frame nearest to a scene time.
    double snap(double scene) const { return std::round(toLocal(scene) * rate) / rate; }
};

} // namespace marey
