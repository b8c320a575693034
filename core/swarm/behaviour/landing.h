#pragma once

#include "core/swarm/behaviour/moment.h"

namespace marey::solver {

/// What a boid wants of one step.
struct Intent {
    Vec3f velocity;
    /// Fades its bank and pitch to level, from 1 to 0.
    float poise = 1;
};

/// Brings one boid down while its state is a landed one, and up again after.
class Landing {
public:
    Landing(const Moment& moment, const Boid& boid, Mind& mind)
        : moment_(moment), limits_(moment.step.limits), boid_(boid), mind_(mind) {}

    /// Moves it on to its next phase if that is due.
    void advance() const;
    /// `wanted` is the velocity that it would fly with.
    Intent intent(const Vec3f& wanted) const;

private:
    float height() const { return boid_.position().y() - static_cast<float>(moment_.params.groundLevel); }

    float cruise() const { return std::max(moment_.behaviourOf(boid_).cruiseSpeed, 0.01F); }

    /// The level way to where it is to land, if it has a goal.
    std::optional<Vec3f> toSpot() const;
    void settle(Phase phase) const;
    /// The seconds after which one that has found no way down gives up: far more than a free one needs.
    double patience() const;
    Intent approach(const Vec3f& wanted) const;
    Intent potter() const;
    Intent takeOff() const;

    const Moment& moment_;
    const StepLimits& limits_;
    Boid boid_;
    Mind& mind_;
};

} // namespace marey::solver
