#pragma once

#include "core/route/walk/gait_set.h"

namespace marey {

/// One of the even places along a run at which a step may begin.
struct Waypoint {
    /// Seconds at which it should be passed.
    double time;
    /// Of the line, with whole turns.
    double bearing;
    /// Of the ground, in leg lengths.
    double height;
    /// Whether a foot there would stand across an edge.
    bool onEdge;
};

/// How a run begins or ends.
struct RunEnd {
    bool atRest = true;
    /// Under way, those of the moment that it has to match; otherwise null.
    const Eigen::VectorXd* features = nullptr;
};

/// A piece, and the waypoints between which it is played.
struct ChosenStep {
    GaitPiece piece;
    FrameRange waypoints;
};

/// Frames that a figure takes to get going before its first step, or to settle after its last, where no clip shows how.
constexpr int settlingFrames = 12;

/// The sequence of pieces that covers the waypoints with the least stretching, hurrying and bending, and the best
/// joins. There must be at least five, `spacing` of the take's units apart.
std::vector<ChosenStep> bestSteps(const GaitSet& gaits, const Rig& rig, std::span<const Waypoint> waypoints,
                                  double spacing, RunEnd start, RunEnd end);

} // namespace marey
