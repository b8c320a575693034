#include "core/swarm/solver/landing.h"

#include "core/math/portable.h"
#include "core/swarm/flight/random.h"

namespace marey::solver {

void Landing::enter(const Boid& boid, FlightState state) const {
    const double chance = (randomVector(params_.seed, boid.id(), 0x8000'0000U + step_).x() + 1) / 2;
    const double seconds = state == FlightState::Resting
                               ? std::lerp(params_.minGroundTime, params_.maxGroundTime, chance)
                           : state == FlightState::Landing ? patienceOf(boid)
                                                           : params_.flightTime * (0.5 + chance);
    boid.setState(state);
    // Boids that start landed rest through the pre-roll, and count their time from the first key.
    const int from = step_ == 0 && state == FlightState::Resting ? params_.preRollSteps() : step_;
    boid[Column::StateEnd] = static_cast<float>(from + std::round(seconds * params_.stepRate));
}

Intent Landing::intent(const Boid& boid, const Vec3f& wanted) const {
    const bool isOver = static_cast<float>(step_) >= boid[Column::StateEnd];
    if (isOver && (boid.state() == FlightState::Resting || boid.state() == FlightState::Landing))
        boid.setState(FlightState::TakingOff);
    else if (isOver && boid.state() == FlightState::Flying && params_.landing)
        enter(boid, FlightState::Landing);
    else if (boid.state() == FlightState::TakingOff && boid.velocity().norm() >= 0.999F * limits_.cruiseSpeed())
        enter(boid, FlightState::Flying);
    switch (boid.state()) {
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

double Landing::patienceOf(const Boid& boid) const {
    const double cruise = std::max<double>(limits_.cruiseSpeed(), 0.01);
    return 20 + 4 * std::abs(boid.position().y() - params_.groundLevel) / cruise +
           8 * cruise / std::max(params_.maxAcceleration, 0.01);
}

Intent Landing::approach(const Boid& boid, const Vec3f& wanted) const {
    const float height = boid.position().y() - static_cast<float>(params_.groundLevel);
    const float cruise = std::max(limits_.cruiseSpeed(), 0.01F);
    const bool down = std::abs(height) < 1e-3F;
    if (down && boid[Column::Pitch] == 0 && boid[Column::Bank] == 0 && boid.velocity().norm() <= limits_.maxChange) {
        boid.setVector(Column::WishX, Vec3f::Zero());
        boid.setVector(Column::VelocityX, Vec3f::Zero());
        enter(boid, FlightState::Resting);
        return {Vec3f::Zero(), 0};
    }
    // The fastest sinking that a quarter of the boid's acceleration could still stop at the ground.
    const float braking = std::sqrt(0.5F * limits_.maxChange / limits_.seconds * std::abs(height));
    const float sinking = std::min({braking, 0.6F * cruise, std::abs(height) / limits_.seconds});
    const Vec3f level(wanted.x(), 0, wanted.z());
    const float speed = down ? 0 : std::min(cruise, 1.5F * braking);
    Vec3f goal = (level.squaredNorm() > 0 ? level.normalized() : boid.course()) * speed;
    // Height comes first: slowing and turning get only half of what the acceleration allows.
    const Vec3f present(boid.velocity().x(), 0, boid.velocity().z());
    goal = present + (goal - present).normalized() * std::min((goal - present).norm(), 0.5F * limits_.maxChange);
    goal.y() = -std::copysign(sinking, height);
    return {goal, down ? 0 : std::clamp(2 * braking / cruise - 0.4F, 0.0F, 1.0F)};
}

Intent Landing::takeOff(const Boid& boid) const {
    const Eigen::Vector2f climb = portableDirection(params_.planar ? 0 : params_.takeoffPitch).cast<float>();
    return {limits_.cruiseSpeed() * (climb.x() * boid.course() + climb.y() * Vec3f::UnitY())};
}

} // namespace marey::solver
