#include "core/swarm/solver/landing.h"

namespace marey {

void Landing::enter(Boid& boid, FlightState state) const {
    const double chance = (randomVector(params_.seed, boid.id, 0x8000'0000U + step_).x() + 1) / 2;
    const double seconds = state == FlightState::Resting
                               ? std::lerp(params_.minGroundTime, params_.maxGroundTime, chance)
                               : params_.flightTime * (0.5 + chance);
    boid.state = state;
    // Boids that start landed rest through the pre-roll, and count their time from the first key.
    boid.stateEnd = (step_ == 0 && state == FlightState::Resting ? params_.preRollSteps() : step_) +
                    roundToInt(std::min(seconds * params_.stepRate, 1e9));
}

Intent Landing::intent(Boid& boid, const Vec3f& wanted) const {
    if (step_ >= boid.stateEnd && boid.state == FlightState::Resting)
        boid.state = FlightState::TakingOff;
    else if (step_ >= boid.stateEnd && boid.state == FlightState::Flying && params_.landing)
        boid.state = FlightState::Landing;
    else if (boid.state == FlightState::TakingOff && boid.velocity.norm() >= 0.999F * limits_.cruiseSpeed())
        enter(boid, FlightState::Flying);
    switch (boid.state) {
    case FlightState::Flying:
        return {wanted};
    case FlightState::Landing:
        return approach(boid, wanted);
    case FlightState::TakingOff:
        return takeOff(boid);
    case FlightState::Resting:
        break;
    }
    return {Vec3f::Zero(), 0};
}

Intent Landing::approach(Boid& boid, const Vec3f& wanted) const {
    const float height = boid.position.y() - static_cast<float>(params_.groundLevel);
    const float cruise = std::max(limits_.cruiseSpeed(), 0.01F);
    const bool down = std::abs(height) < 1e-3F;
    if (down && boid.pitch == 0 && boid.bank == 0 && boid.velocity.norm() <= limits_.maxChange) {
        boid.velocity = boid.wish = Vec3f::Zero();
        enter(boid, FlightState::Resting);
        return {Vec3f::Zero(), 0};
    }
    // The fastest sinking that a quarter of the boid's acceleration could still stop at the ground.
    const float braking = std::sqrt(0.5F * limits_.maxChange / limits_.seconds * std::abs(height));
    const float sinking = std::min({braking, 0.6F * cruise, std::abs(height) / limits_.seconds});
    const Vec3f level(wanted.x(), 0, wanted.z());
    const float speed = down ? 0 : std::min(cruise, 1.5F * braking);
    Vec3f goal = (level.squaredNorm() > 0 ? level.normalized() : boid.level()) * speed;
    // Height comes first: slowing and turning get only half of what the acceleration allows.
    const Vec3f present(boid.velocity.x(), 0, boid.velocity.z());
    goal = present + (goal - present).normalized() * std::min((goal - present).norm(), 0.5F * limits_.maxChange);
    goal.y() = -std::copysign(sinking, height);
    return {goal, down ? 0 : std::clamp(2 * braking / cruise - 0.4F, 0.0F, 1.0F)};
}

Intent Landing::takeOff(const Boid& boid) const {
    const auto pitch = static_cast<float>(params_.planar ? 0 : toRadians(params_.takeoffPitch));
    return {limits_.cruiseSpeed() * (std::cos(pitch) * boid.level() + std::sin(pitch) * Vec3f::UnitY())};
}

} // namespace marey
