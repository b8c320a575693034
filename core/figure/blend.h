#pragma once

#include "core/base/time.h"
#include "core/skeleton/pose.h"

#include <functional>

namespace marey {

/// `part` of the way from one to the other, turning the short way round.
JointPose blended(const JointPose& from, const JointPose& to, double part);
void blendInto(Pose& pose, const Pose& to, double part);

/// How far a fade has come at a time: from 0 to 1, level at both ends. One without length is a cut.
double fadeAt(TimeSpan fade, double time);

/// A pose for any time, in seconds.
using PoseSource = std::function<Pose(double)>;

/// Poses at even times, ready to play.
struct PoseTable {
    /// Seconds.
    double start = 0;
    double rate = 120;
    /// At least one.
    std::vector<Pose> poses{};

    TimeSpan span() const { return {start, start + (countOf(poses) - 1) / rate}; }

    /// It holds its first and last beyond them.
    Pose at(double time) const;
};

} // namespace marey
