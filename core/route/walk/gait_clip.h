#pragma once

#include "core/figure/blend.h"
#include "core/figure/rig.h"

namespace marey {

/// Frames a second, of gaits and of the walks that are made of them.
constexpr double gaitRate = 60;

/// What a figure stands on where a piece begins or ends: one foot while the other passes it, or both at rest.
enum class Support : std::uint8_t { Left, Right, Both };

/// How a foot meets the ground on one frame. Each is from 0 to 1.
struct FootHold {
    /// How far its slower point is to be held still.
    double held = 0;
    /// From the heel being that point to the ball being it.
    double onBall = 0;
    /// How far both are still.
    double flat = 0;
};

struct GaitFrame {
    /// Over the origin, going along X, with the soles at height 0.
    Pose pose;
    /// How far it has come, in the take's unit, and the bearing of its course, which counts whole turns.
    double way = 0;
    double bearing = 0;
    std::array<FootHold, 2> feet{};
    /// How far each ankle is ahead of the origin.
    std::array<double, 2> ankles{};
};

/// A step, a start or a stop.
struct GaitPiece {
    FrameRange frames;
    Support from;
    Support to;
    /// Its clip's place in a set.
    int clip = 0;
};

/// What tells one moment of a motion from another, wherever it is and faces: where its joints are, and how they move.
/// The poses are a frame before, at and a frame after that moment.
Eigen::VectorXd gaitFeatures(const Rig& rig, const Pose& before, const Pose& now, const Pose& after, double floor);

/// A take, parted from its travel and cut into pieces. One that walks on the spot gets the travel that its feet imply.
struct GaitClip {
    /// The poses are at `gaitRate`.
    GaitClip(const Rig& rig, std::vector<Pose> poses);

    double wayOf(FrameRange range) const { return frames[range.last].way - frames[range.first].way; }

    std::vector<GaitFrame> frames;
    /// A column a frame.
    Eigen::MatrixXd features;
    /// In order. Those that climb are left out.
    std::vector<GaitPiece> pieces;
    /// The height at which its soles stood in the take.
    double floor = 0;
    /// Whether it stands throughout.
    bool stands = false;
};

} // namespace marey
