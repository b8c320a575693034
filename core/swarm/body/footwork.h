#pragma once

#include "core/figure/legs.h"
#include "core/swarm/body/phases.h"

namespace marey {

/// Poses one walker at one moment, with each foot held in a footprint. A footprint lies where the walker is in the
/// middle of that foot's stance, which the flight tells without any earlier frame. It refers to all that it is given.
class Footwork {
public:
    /// `phase` counts strides from the middle of the left foot's stance. `toScene` is the figure's placement, which
    /// includes its `nudge`.
    Footwork(const Flight& flight, const CycleSettings& cycling, int boid, double time, double phase,
             const Affine& toScene, const Vec3& nudge);

    /// `target` is a place in the scene to look at.
    Pose pose(double speed, const std::optional<Vec3>& target) const;

private:
    /// The walker at some phase of its stride.
    struct Passage {
        double time;
        BoidKey key;
        int state;
    };

    /// In the figure's own space, as it is now.
    struct Footprint {
        Vec3 ankle;
        Vec3 toBall;
        /// Degrees by which the walker is then turned further to the left, and how much higher the ground is there.
        double turn;
        double rise;
    };

    struct Foot {
        FootTarget target;
        double turn;
    };

    /// So many strides from now; beyond its keys, it goes straight on.
    Passage passageAfter(double strides) const;
    Footprint footprintOf(int side, const Passage& passage) const;
    Foot footOf(int side) const;
    double restPhaseOf(const Cycle& stand) const;
    Pose cyclesOf(int state, double speed) const;
    /// The same, faded from the state before.
    Pose upperBody(double speed) const;
    /// By how much the hips must rise for the legs that stand to keep their bend.
    double riseFor(const Poser& poser, const std::array<Foot, 2>& feet) const;

    const Flight& flight_;
    const CycleSettings& cycling_;
    const Troupe& troupe_;
    const Rig& rig_;
    int boid_;
    double time_;
    double phase_;
    Affine toFigure_;
    Vec3 nudge_;
    /// Metres in the scene for one of the figure's.
    double scale_;
    float heading_;
};

} // namespace marey
