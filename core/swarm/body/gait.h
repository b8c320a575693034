#pragma once

#include "core/cleanup/lock_style.h"
#include "core/mesh/model.h"

namespace marey {

/// The takes of a crowd. Without an idle, a walker that stops takes the mean pose of its walk.
struct GaitTakes {
    Take walk;
    std::optional<Take> idle{};
    std::optional<Take> run{};
    /// The figure that plays them, from figureOf, and its skin. Without a skin, a mannequin on the walk's own skeleton
    /// does.
    Take figure{};
    Shared<Model> skin{};
    LockStyle lock = LockStyle::RollFeet;

    bool operator==(const GaitTakes&) const = default;
};

/// One seamless cycle, in metres, facing +X with its steady travel taken out. It begins as the left foot lands.
struct Cycle {
    /// Evenly spaced; the first follows the last.
    std::vector<Pose> poses{};
    double seconds = 1;
    double metres = 0;

    JointPose jointAt(int joint, double phase) const;
    bool operator==(const Cycle&) const = default;
};

/// The cycles of a crowd, on one skeleton, with the body that wears them. Speeds are at the figure's own size.
struct Gaits {
    Shared<Model> body{};
    /// Whether that is a skin, with colours of its own.
    bool isWorn = false;
    double height = 1;
    Cycle idle{};
    Cycle walk{};
    /// Without poses if there is none.
    Cycle run{};

    /// How much of idle, walk and run there is at a speed.
    Vec3 weightsAt(double speed) const;
    /// The way that one cycle covers at a speed.
    double strideAt(double speed) const;
    /// `stride` and `rest` are the phases of the walk and run, and of the idle.
    JointPose jointAt(int joint, const Vec3& weights, double stride, double rest) const;
    bool operator==(const Gaits&) const = default;
};

/// Loops the takes and locks their feet; the last few results are remembered. Throws for a take without a cycle or
/// feet.
Shared<Gaits> gaitsOf(const GaitTakes& takes);

} // namespace marey
