#include "core/swarm/behaviour/landing.h"

#include "core/swarm/flight/step_settings.h"

namespace marey::solver {

std::optional<Vec3f> Landing::toSpot() const {
    const StateRules& rules = moment_.rulesOf(mind_);
    if (!hasGoal(rules, moment_.params) || mind_.quest.errand != rules.firstWithErrand || !mind_.quest.destination)
        return std::nullopt;
    return raised(flatOf(mind_.quest.destination->place - boid_.position()));
}

void Landing::settle(Phase phase) const {
    boid_.setPhase(phase);
    mind_.mood.settledAt = moment_.now;
}

void Landing::advance() const {
    const Phase phase = boid_.phase();
    const bool grounded = moment_.rulesOf(mind_).grounded;
    const float speed = boid_.velocity().norm();
    if (phase == Phase::TakingOff) {
        if (speed >= 0.999F * cruise())
            settle(Phase::Flying);
    } else if (!grounded) {
        boid_.setPhase(phase == Phase::Flying ? phase : Phase::TakingOff);
    } else if (phase == Phase::Flying) {
        if (toSpot().value_or(Vec3f::Zero()).norm() > 1.6F * std::abs(height()) + 0.5F * cruise())
            return;
        boid_.setPhase(Phase::Landing);
        mind_.givesUpAt = moment_.now + moment_.stepsIn(patience());
    } else if (phase == Phase::Landing && moment_.now >= mind_.givesUpAt) {
        boid_.setPhase(Phase::TakingOff);
        std::tie(mind_.mood.next, mind_.mood.nextAt) = std::pair(mind_.mood.stateBefore, moment_.now);
    } else if (phase == Phase::Landing && std::abs(height()) < 1e-3F && boid_[Column::Pitch] == 0 &&
               boid_[Column::Bank] == 0 && speed <= limits_.maxChange) {
        boid_.setVector(Column::WishX, Vec3f::Zero());
        boid_.setVector(Column::VelocityX, Vec3f::Zero());
        settle(Phase::Resting);
        mind_.hasJustArrived = true;
    }
}

Intent Landing::intent(const Vec3f& wanted) const {
    switch (boid_.phase()) {
    case Phase::Flying:
        return {wanted};
    case Phase::Landing:
        return approach(wanted);
    case Phase::TakingOff:
        return takeOff();
    case Phase::Resting:
        break;
    }
    return potter();
}

double Landing::patience() const {
    return 20 + 4 * std::abs(height()) / cruise() + 8 * cruise() / std::max(moment_.params.maxAcceleration, 0.01);
}

Intent Landing::approach(const Vec3f& wanted) const {
    const float above = std::abs(height());
    const bool down = above < 1e-3F;
    // The fastest sinking that a quarter of the boid's acceleration could still stop at the ground.
    const float braking = std::sqrt(0.5F * limits_.maxChange / limits_.seconds * above);
    const float sinking = std::min({braking, 0.6F * cruise(), above / limits_.seconds});
    const float speed = down ? 0 : std::min(cruise(), 1.5F * braking);
    Vec3f goal = unitOr(raised(flatOf(wanted)), boid_.course()) * speed;
    // Height comes first: slowing and turning get only half of what the acceleration allows.
    const Vec3f present = raised(flatOf(boid_.velocity()));
    goal = present + noLongerThan(goal - present, 0.5F * limits_.maxChange);
    goal.y() = -std::copysign(sinking, height());
    return {goal, down ? 0 : std::clamp(2 * braking / cruise() - 0.4F, 0.0F, 1.0F)};
}

Intent Landing::potter() const {
    // About every second, it chooses to stand or to take a few steps some way.
    const float beat = moment_.step.rules.time * 0.9F + moment_.chance(Draw::Potter, boid_.id());
    const Vec3f dice = moment_.noise(Draw::Potter, boid_.id(), 1 + static_cast<std::uint32_t>(beat));
    const auto speed = static_cast<float>(moment_.params.maxSpeed * moment_.rulesOf(mind_).factors.maxSpeed);
    if (dice.y() < 0.1F || speed == 0)
        return {Vec3f::Zero(), 0};
    const Vec2f way = flatOf(dice + 0.7F * boid_.course() + noLongerThan(0.3F * boid_.vector(Column::WishX), 1.5F) +
                             toSpot().value_or(Vec3f::Zero()) / (2 * moment_.step.rules.sight.radius));
    return {speed * unitOr(raised(way), boid_.course()), 0};
}

Intent Landing::takeOff() const {
    const Vec2f climb = portableDirection(moment_.params.planar ? 0 : moment_.params.takeoffPitch).cast<float>();
    return {cruise() * (climb.x() * boid_.course() + climb.y() * Vec3f::UnitY())};
}

} // namespace marey::solver
