#pragma once

#include "core/swarm/solver/inputs.h"

namespace marey {

enum class FlightState : std::uint8_t { Flying, Landing, Resting, TakingOff };

/// A boid in the solver. Angles are in radians.
struct Boid {
    Vec3f position = Vec3f::Zero();
    Vec3f velocity = Vec3f::Zero();
    /// The smoothed sum of the rules, in m/s².
    Vec3f wish = Vec3f::Zero();
    /// The unit direction of travel over the ground, as (x, z); held while there is no ground speed.
    Eigen::Vector2f course = Eigen::Vector2f::UnitX();
    float heading = 0;
    float pitch = 0;
    float bank = 0;
    /// The step at which the state ends, if it is one that ends with time.
    int stateEnd = 0;
    std::uint32_t id = 0;
    FlightState state = FlightState::Flying;

    Vec3f level() const { return {course.x(), 0, course.y()}; }

    Vec3f forward() const { return velocity.squaredNorm() > 1e-12F ? velocity.normalized() : level(); }

    BoidKey key() const;
};

/// Three numbers from −1 to 1 that depend on nothing but the arguments, so on no thread or order.
Vec3f randomVector(int seed, std::uint32_t id, std::uint32_t draw);

/// The limits of one step, in the solver's units.
struct StepLimits {
    explicit StepLimits(const FlightParams& params);

    float seconds;
    float minSpeed;
    float maxSpeed;
    /// In one step: the velocity's change in m/s, and the angles'.
    float maxChange;
    float maxTurn;
    float cosMaxTurn;
    float sinMaxTurn;
    float maxBankChange;
    float maxPitchChange;
    /// The tangent of the steepest climb.
    float maxSlope;
    float bankingFactor;
    float maxBank;
    float pitchingFactor;
    float minPitch;
    float maxPitch;
    bool planar;

    float cruiseSpeed() const { return (minSpeed + maxSpeed) / 2; }
};

/// What a boid wants of one step.
struct Intent {
    Vec3f velocity;
    /// Fades its bank and pitch to level, from 1 to 0.
    float poise = 1;
};

/// Moves each boid one step with the velocity nearest to its intent that the limits allow, and turns its body to suit.
void moveBoids(std::span<Boid> boids, std::span<const Intent> intents, const StepLimits& limits);

/// The most boids that the solver takes through its passes together. Each pass is a short loop, so the
/// processor overlaps the square roots and divisions of several boids, which it cannot in one long loop.
constexpr std::size_t boidsPerBlock = 64;

} // namespace marey
