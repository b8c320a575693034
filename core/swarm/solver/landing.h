#pragma once

#include "core/swarm/solver/boid.h"

namespace marey {

/// Takes boids through their round of flying, landing, resting and taking off, for one step.
class Landing {
public:
    Landing(const FlightParams& params, const StepLimits& limits, int step)
        : params_(params), limits_(limits), step_(step) {}

    /// Puts a boid into a state, and draws how long it stays there.
    void enter(Boid& boid, FlightState state) const;
    /// Moves a boid on to its next state if that is due, and says what it then wants. `wanted` is the velocity that it
    /// would fly with.
    Intent intent(Boid& boid, const Vec3f& wanted) const;

private:
    Intent approach(Boid& boid, const Vec3f& wanted) const;
    Intent takeOff(const Boid& boid) const;

    const FlightParams& params_;
    const StepLimits& limits_;
    int step_;
};

} // namespace marey
