#include "core/swarm/flight/step_settings.h"

#include "core/math/portable.h"

#include <algorithm>

namespace marey::solver {

namespace {

float single(double value) {
    return static_cast<float>(value);
}

float radiansOf(double degrees) {
    return single(toRadians(degrees));
}

/// Very large for a right angle.
float tangentOf(double degrees) {
    const Vec2 direction = portableDirection(degrees);
    return single(direction.y() / std::max(direction.x(), 1e-9));
}

Behaviour behaviourIn(const StateRules& state, const FlightInputs& inputs, const FlightParams& params) {
    const StateFactors& times = state.factors;
    // Those that land come in at the swarm's own speeds.
    const bool comesIn = state.grounded && !inputs.isSolid();
    const double most = params.maxSpeed * (comesIn ? 1 : times.maxSpeed);
    const double least = std::min(params.minSpeed * (comesIn ? 1 : times.minSpeed), most);
    // Solid bodies that know where they are going find their own way among the others.
    const double flocks = inputs.isSolid() && hasGoal(state, params) ? 0 : 1;
    const double parts = inputs.script.together > 0 ? 0 : flocks;
    // Each rule is in proportion to the most speed.
    return {.separation = single(0.6 * parts * times.separation * params.separation * params.maxSpeed *
                                 params.neighbourRadius * params.personalSpace),
            .alignment = single(1.5 * flocks * times.alignment * params.alignment),
            .cohesion = single(flocks * times.cohesion * params.cohesion * params.maxSpeed),
            .wander = single(0.4 * times.wander * params.wander * params.maxSpeed),
            .cruise = single(flocks * params.cruise),
            .minSpeed = single(least),
            .maxSpeed = single(most),
            .cruiseSpeed = single((least + most) / 2),
            .maxSlope = tangentOf(params.maxClimb),
            .flies = 1,
            .staysHome = hasGoal(state, params) ? 0.0F : 1.0F};
}

} // namespace

StepLimits limitsOf(const FlightParams& params) {
    const double turn = std::min(params.maxTurning / params.stepRate, 180.0);
    const Vec2 turned = portableDirection(turn);
    return {.seconds = single(1 / params.stepRate),
            .minSpeed = single(std::min(params.minSpeed, params.maxSpeed)),
            .maxSpeed = single(params.maxSpeed),
            .maxChange = single(params.maxAcceleration / params.stepRate),
            .maxTurn = radiansOf(turn),
            .cosMaxTurn = single(turned.x()),
            .sinMaxTurn = single(turned.y()),
            .maxBankChange = radiansOf(params.maxBankRate / params.stepRate),
            .maxPitchChange = radiansOf(params.maxPitchRate / params.stepRate),
            .bankingFactor = single(params.bankingFactor),
            .maxBank = radiansOf(params.maxBankAngle),
            .pitchingFactor = single(params.pitchingFactor),
            .minPitch = radiansOf(params.minPitchAngle),
            .maxPitch = radiansOf(params.maxPitchAngle),
            .planar = params.planar};
}

Rules rulesOf(const FlightParams& params, int step) {
    const double cosine = portableDirection(params.fieldOfView / 2).x();
    return {.sight = {single(params.neighbourRadius), single(params.neighbourRadius * params.personalSpace),
                      params.fieldOfView >= 360 ? -2 : single(cosine * std::abs(cosine)), params.maxNeighbours},
            .reaction = single(1 / (1 + params.reactionTime * params.stepRate)),
            .time = single(step / params.stepRate),
            .seed = static_cast<std::uint32_t>(params.seed) * 0x2545'f491U,
            .step = static_cast<std::uint32_t>(step)};
}

bool hasGoal(const StateRules& state, const FlightParams& params) {
    return !state.errand.empty() && state.factors.goalStrength * params.goalStrength > 0;
}

std::vector<Behaviour> behavioursOf(const FlightInputs& inputs, int step) {
    std::vector<Behaviour> behaviours;
    for (const StateRules& state : inputs.script.states) {
        Behaviour behaviour = behaviours.emplace_back(behaviourIn(state, inputs, inputs.params.at(step)));
        behaviour.minSpeed = behaviour.flies = 0;
        behaviour.maxSlope = tangentOf(90);
        if (inputs.lands())
            behaviours.push_back(behaviour);
    }
    return behaviours;
}

std::optional<float> groundOf(const FlightParams& params) {
    return params.avoidGround && !params.planar ? std::optional(single(params.groundLevel)) : std::nullopt;
}

std::optional<float> steadyGroundOf(const PerStep<FlightParams>& params) {
    const std::optional<float> first = groundOf(params.at(0));
    return std::ranges::count(params.values, first, groundOf) == countOf(params.values) ? first : std::nullopt;
}

PerStep<EscapeLimits> escapeLimitsOf(const FlightInputs& inputs) {
    const PerStep<FlightParams>& params = inputs.params;
    const bool someStand = std::ranges::any_of(inputs.script.states, [](const StateRules& state) {
        return !state.grounded && state.factors.minSpeed * state.factors.maxSpeed == 0;
    });
    // A little is left for rounding.
    constexpr float share = 0.99F;
    PerStep<EscapeLimits> limits{std::vector<EscapeLimits>(params.values.size())};
    EscapeLimits least{std::numeric_limits<float>::max(), 1, false, inputs.lands(), steadyGroundOf(params)};
    for (int step = countOf(params.values) - 1; step >= 0; --step) {
        const FlightParams& now = params.at(step);
        least.change = std::min(least.change, share * single(now.maxAcceleration / now.stepRate));
        least.halfTurn = std::min(least.halfTurn, share * tangentOf(std::min(now.maxTurning / now.stepRate, 90.0) / 2));
        least.mayStop = now.planar || someStand || std::min(now.minSpeed, now.maxSpeed) == 0;
        limits.values[step] = least;
    }
    return limits;
}

} // namespace marey::solver
