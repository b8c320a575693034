#include "core/swarm/solver/boid.h"

#include <algorithm>

namespace marey {

namespace {

constexpr float gravity = 9.80665F;
constexpr auto halfTurn = static_cast<float>(pi);

float radiansOf(double degrees) {
    return static_cast<float>(toRadians(degrees));
}

Eigen::Vector2f groundOf(const Vec3f& velocity) {
    return {velocity.x(), velocity.z()};
}

/// The sine of the turn to the left from a course to a ground velocity, times that velocity's length.
float leftward(const Eigen::Vector2f& course, const Eigen::Vector2f& ground) {
    return course.y() * ground.x() - course.x() * ground.y();
}

using Block = std::array<float, boidsPerBlock>;

/// As std::clamp, but without a branch that the processor would mispredict.
float clamped(float value, float min, float max) {
    return std::min(std::max(value, min), max);
}

/// std::atan2 of each pair to within 3e-7. It has no branch, so the compiler does several at once.
Block arcTangents(const Block& y, const Block& x) {
    Block angles;
    for (std::size_t index = 0; index < angles.size(); ++index) {
        const float across = std::abs(y[index]);
        const float along = std::abs(x[index]);
        const float small = std::min(across, along);
        const float large = std::max(across, along);
        // Past 22.5° the angle is measured from 45°, where the series converges as fast again.
        const auto steep = static_cast<float>(small > 0.41421356F * large);
        const float ratio = (small - steep * large) / (large + steep * small + 1e-30F);
        const float square = ratio * ratio;
        float angle =
            steep * halfTurn / 4 +
            ratio *
                (1 + square * (-1.0F / 3 +
                               square * (1.0F / 5 + square * (-1.0F / 7 +
                                                              square * (1.0F / 9 + square * (-1.0F / 11 +
                                                                                             square * (1.0F / 13)))))));
        angle += static_cast<float>(across > along) * (halfTurn / 2 - 2 * angle);
        angle += static_cast<float>(x[index] < 0) * (halfTurn - 2 * angle);
        angles[index] = std::copysign(angle, y[index]);
    }
    return angles;
}

Vec3f withinReach(const Vec3f& present, Vec3f wanted, const StepLimits& limits) {
    wanted.y() = limits.planar ? 0 : wanted.y();
    return present +
           (wanted - present) * std::min(0.9999F * limits.maxChange / ((wanted - present).norm() + 1e-30F), 1.0F);
}

Vec3f withinTurn(const Boid& boid, const Vec3f& wanted, const StepLimits& limits) {
    const Eigen::Vector2f ground = groundOf(wanted);
    const float length = ground.norm();
    if (ground.dot(boid.course) >= limits.cosMaxTurn * length)
        return wanted;
    const float sine = std::copysign(limits.sinMaxTurn, leftward(boid.course, ground));
    const Eigen::Vector2f edge =
        limits.cosMaxTurn * boid.course + sine * Eigen::Vector2f(boid.course.y(), -boid.course.x());
    // Some way must stay on, or a boid that wants to go back would stop, and could then never turn.
    const float speed = std::max(ground.dot(edge), 0.25F * length);
    return {speed * edge.x(), wanted.y(), speed * edge.y()};
}

/// The velocity part of the way from the present one to `goal`, with its speed part of the way too,
/// that is within one step's acceleration. Its course lies between theirs.
Vec3f withinAcceleration(const Vec3f& present, const Vec3f& goal, float maxChange) {
    Vec3f velocity = goal;
    float part = 1;
    for (int attempt = 0; attempt < 8; ++attempt) {
        const float change = (velocity - present).norm();
        if (change <= maxChange)
            return velocity;
        part *= (attempt < 3 ? 0.999F : 0.7F) * maxChange / change;
        velocity = (present + part * (goal - present)).normalized() * std::lerp(present.norm(), goal.norm(), part);
    }
    return present;
}

/// Also keeps a flying boid from climbing or diving too steeply.
Vec3f withinSpeed(const Boid& boid, Vec3f wanted, const StepLimits& limits) {
    const bool flying = boid.state == FlightState::Flying;
    if (flying && limits.maxSlope < 1e6F) {
        const float steepest = limits.maxSlope * groundOf(wanted).norm();
        wanted.y() = clamped(wanted.y(), -steepest, steepest);
    }
    const float speed = wanted.norm();
    const float allowed = clamped(speed, flying ? limits.minSpeed : 0, limits.maxSpeed);
    return speed > 1e-9F ? Vec3f(wanted * (allowed / speed)) : Vec3f(allowed * boid.level());
}

} // namespace

BoidKey Boid::key() const {
    const auto degrees = static_cast<float>(toDegrees(1));
    return {position, heading * degrees, pitch * degrees, bank * degrees, velocity.norm()};
}

Vec3f randomVector(int seed, std::uint32_t id, std::uint32_t draw) {
    // Rounds of multiplying by odd numbers and folding the high bits down spread every input bit over the result.
    std::uint64_t bits =
        (std::uint64_t{id} << 32 | draw) + 0x9e3779b97f4a7c15U * (static_cast<std::uint64_t>(seed) + 1);
    for (int round = 0; round < 3; ++round)
        bits = (bits ^ bits >> 32) * 0xd6e8feb86659fd93U;
    bits ^= bits >> 32;
    const auto part = [&](int shift) {
        return static_cast<float>(static_cast<int>(bits >> shift & 0x1fffff)) / 0x100000 - 1;
    };
    return {part(0), part(21), part(42)};
}

StepLimits::StepLimits(const FlightParams& params)
    : seconds(static_cast<float>(1 / params.stepRate)),
      minSpeed(static_cast<float>(std::min(params.minSpeed, params.maxSpeed))),
      maxSpeed(static_cast<float>(params.maxSpeed)),
      maxChange(static_cast<float>(params.maxAcceleration / params.stepRate)),
      maxTurn(radiansOf(std::min(params.maxTurning / params.stepRate, 180.0))), cosMaxTurn(std::cos(maxTurn)),
      sinMaxTurn(std::sin(maxTurn)), maxBankChange(radiansOf(params.maxBankRate / params.stepRate)),
      maxPitchChange(radiansOf(params.maxPitchRate / params.stepRate)),
      maxSlope(static_cast<float>(std::tan(toRadians(params.maxClimb)))),
      bankingFactor(static_cast<float>(params.bankingFactor)), maxBank(radiansOf(params.maxBankAngle)),
      pitchingFactor(static_cast<float>(params.pitchingFactor)), minPitch(radiansOf(params.minPitchAngle)),
      maxPitch(radiansOf(params.maxPitchAngle)), planar(params.planar) {}

[[gnu::flatten]] void moveBoids(std::span<Boid> boids, std::span<const Intent> intents, const StepLimits& limits) {
    std::array<Vec3f, boidsPerBlock> goals;
    for (std::size_t index = 0; index < boids.size(); ++index)
        goals[index] =
            withinTurn(boids[index], withinReach(boids[index].velocity, intents[index].velocity, limits), limits);
    for (std::size_t index = 0; index < boids.size(); ++index)
        goals[index] = withinSpeed(boids[index], goals[index], limits);

    Block sideways{};
    Block onward{};
    Block climb{};
    Block groundSpeed{};
    for (std::size_t index = 0; index < boids.size(); ++index) {
        Boid& boid = boids[index];
        boid.velocity = withinAcceleration(boid.velocity, goals[index], limits.maxChange);
        boid.position += boid.velocity * limits.seconds;
        const Eigen::Vector2f ground = groundOf(boid.velocity);
        climb[index] = boid.velocity.y();
        groundSpeed[index] = ground.norm();
        if (groundSpeed[index] > 1e-6F) {
            sideways[index] = leftward(boid.course, ground);
            onward[index] = ground.dot(boid.course);
            boid.course = ground / groundSpeed[index];
        }
    }

    const Block turn = arcTangents(sideways, onward);
    const Block slope = arcTangents(climb, groundSpeed);
    Block swerve{};
    Block fall{};
    std::ranges::transform(groundSpeed, turn, swerve.begin(), std::multiplies());
    fall.fill(gravity * limits.seconds);
    const Block lean = arcTangents(swerve, fall);
    for (std::size_t index = 0; index < boids.size(); ++index) {
        Boid& boid = boids[index];
        const float bank =
            intents[index].poise * clamped(limits.bankingFactor * lean[index], -limits.maxBank, limits.maxBank);
        const float pitch =
            intents[index].poise * clamped(limits.pitchingFactor * slope[index], limits.minPitch, limits.maxPitch);
        boid.heading += turn[index];
        boid.bank = clamped(bank, boid.bank - limits.maxBankChange, boid.bank + limits.maxBankChange);
        boid.pitch = clamped(pitch, boid.pitch - limits.maxPitchChange, boid.pitch + limits.maxPitchChange);
    }
}

} // namespace marey
