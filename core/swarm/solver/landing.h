#pragma once

#include "core/swarm/flight/boid.h"
#include "core/swarm/kernels/step.h"

namespace marey::solver {

/// What a boid wants of one step.
struct Intent {
    Vec3f velocity;
    /// Fades its bank and pitch to level, from 1 to 0.
    float poise = 1;
};

/// Takes boids through their round of flying, landing, resting and taking off, for one step.
class Landing {
public:
    Landing(const FlightParams& params, const StepLimits& limits, int step)
        : params_(params), limits_(limits), step_(step) {}

    /// Puts a boid into a state, and draws how long it stays there.
    void enter(const Boid& boid, FlightState state) const;
    /// Moves a boid on to its next state if that is due, and says what it then wants. `wanted` is the velocity that it
    /// would fly with.
    Intent intent(const Boid& boid, const Vec3f& wanted) const;

private:
    /// The seconds after which a boid that has found no way down gives up: far more than a free one needs.
    double patienceOf(const Boid& boid) const;
    Intent approach(const Boid& boid, const Vec3f& wanted) const;
    Intent takeOff(const Boid& boid) const;

    const FlightParams& params_;
    const StepLimits& limits_;
    int step_;
};

} // namespace marey::solver
