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

std::vector<Behaviour> behavioursOf(const FlightParams& params, bool lands) {
    // Each rule is in proportion to the most speed.
    const Behaviour flying{
        .separation = single(0.6 * params.separation * params.maxSpeed * params.neighbourRadius * params.personalSpace),
        .alignment = single(1.5 * params.alignment),
        .cohesion = single(params.cohesion * params.maxSpeed),
        .wander = single(0.4 * params.wander * params.maxSpeed),
        .cruise = single(params.cruise),
        .minSpeed = single(std::min(params.minSpeed, params.maxSpeed)),
        .maxSlope = tangentOf(params.maxClimb),
        .flies = 1};
    Behaviour grounded = flying;
    grounded.minSpeed = grounded.flies = 0;
    grounded.maxSlope = tangentOf(90);
    return lands ? std::vector{flying, grounded, grounded, grounded} : std::vector{flying};
}

bool everLands(const PerStep<FlightParams>& params) {
    return params.at(0).startLanded || std::ranges::any_of(params.values, &FlightParams::landing);
}

std::optional<float> groundOf(const FlightParams& params) {
    return params.avoidGround && !params.planar ? std::optional(single(params.groundLevel)) : std::nullopt;
}

std::optional<float> steadyGroundOf(const PerStep<FlightParams>& params) {
    const std::optional<float> first = groundOf(params.at(0));
    return std::ranges::count(params.values, first, groundOf) == countOf(params.values) ? first : std::nullopt;
}

PerStep<EscapeLimits> escapeLimitsOf(const PerStep<FlightParams>& params) {
    // A little is left for rounding.
    constexpr float share = 0.99F;
    PerStep<EscapeLimits> limits{std::vector<EscapeLimits>(params.values.size())};
    EscapeLimits least{std::numeric_limits<float>::max(), 1, false, everLands(params), steadyGroundOf(params)};
    for (int step = countOf(params.values) - 1; step >= 0; --step) {
        const FlightParams& now = params.at(step);
        least.change = std::min(least.change, share * single(now.maxAcceleration / now.stepRate));
        least.halfTurn = std::min(least.halfTurn, share * tangentOf(std::min(now.maxTurning / now.stepRate, 90.0) / 2));
        least.mayStop = now.planar || std::min(now.minSpeed, now.maxSpeed) == 0;
        limits.values[step] = least;
    }
    return limits;
}

} // namespace marey::solver
