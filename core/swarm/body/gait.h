#pragma once

#include "core/cleanup/lock_style.h"
#include "core/figure/rig.h"
#include "core/mesh/mannequin.h"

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
    /// More of them, each with whether it travels.
    std::vector<std::pair<Take, bool>> further{};
    /// Of the mannequin.
    Build build = Build::Average;

    bool operator==(const GaitTakes&) const = default;
};

/// A foot at one phase of a cycle, counted from how it stands in its footprint.
struct FootPhase {
    /// How far it has come toward the next, from 0 to 1; and what it does besides.
    double progress = 0;
    Vec3 ankle = Vec3::Zero();
    Vec3 toBall = Vec3::Zero();

    bool operator==(const FootPhase&) const = default;
};

struct FootCycle {
    /// In the middle of its stance, from the figure's own place then.
    Vec3 ankle = Vec3::Zero();
    Vec3 toBall = Vec3::Zero();
    /// From then to the next such moment, both included.
    std::vector<FootPhase> phases{};

    FootPhase at(double part) const;
    bool operator==(const FootCycle&) const = default;
};

/// One seamless cycle, in metres, facing +X with its steady travel taken out. It begins as the left foot lands.
struct Cycle {
    /// Evenly spaced; the first follows the last.
    std::vector<Pose> poses{};
    double seconds = 1;
    double metres = 0;
    /// The phase in the middle of the left foot's stance. The right foot's comes half a cycle later.
    double midStance = 0;
    std::array<FootCycle, 2> feet{};

    double speed() const { return metres / seconds; }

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
    /// In the order of the further takes.
    std::vector<Cycle> further{};
    std::shared_ptr<const Rig> rig{};

    /// These three are for feet that are not planted. How much of idle, walk and run there is at a speed.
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
