#include "tests/core/swarm/solver/flights.h"

#include "core/edit/edits.h"
#include "core/scene/kinds/swarm_presets.h"

namespace marey {

namespace {

void checkStep(const FlightParams& limit, const Flight& flight, int key, int boid) {
    const double rate = limit.stepRate;
    const Vec3 before = (placeOf(flight, key - 1, boid) - placeOf(flight, key - 2, boid)) * rate;
    const Vec3 after = (placeOf(flight, key, boid) - placeOf(flight, key - 1, boid)) * rate;
    // What single-precision positions leave uncertain of a velocity.
    const double noise = 3e-7 * (placeOf(flight, key, boid).norm() + 1) * rate;
    ASSERT_LE((after - before).norm(), limit.maxAcceleration / rate + 2 * noise);
    ASSERT_LE(after.norm(), limit.maxSpeed + noise + 1e-5);
    ASSERT_TRUE(limit.landing || limit.planar || after.norm() >= limit.minSpeed - noise - 1e-5);
    ASSERT_TRUE(!limit.planar || after.y() == 0);
    const BoidKey& last = (*flight.poses[key - 1])[boid];
    const BoidKey& now = (*flight.poses[key])[boid];
    ASSERT_LE(std::abs(now.heading - last.heading), limit.maxTurning / rate + 1e-2);
    ASSERT_LE(std::abs(now.bank - last.bank), limit.maxBankRate / rate + 1e-3);
    ASSERT_LE(std::abs(now.pitch - last.pitch), limit.maxPitchRate / rate + 1e-3);
    ASSERT_TRUE(std::abs(now.bank) <= limit.maxBankAngle + 1e-3 && now.pitch >= limit.minPitchAngle - 1e-3 &&
                now.pitch <= limit.maxPitchAngle + 1e-3);

    const double ground = std::hypot(after.x(), after.z());
    const double slowest = std::min(ground, std::hypot(before.x(), before.z()));
    if (slowest < 0.05)
        return;
    const double heading = toDegrees(std::atan2(-after.z(), after.x()));
    const double turn = unwrapDegrees(heading - toDegrees(std::atan2(-before.z(), before.x())), 0);
    const double blur = toDegrees(2 * noise / slowest) + 1e-2;
    ASSERT_LE(std::abs(turn), limit.maxTurning / rate + blur);
    ASSERT_NEAR(unwrapDegrees(now.heading, heading), heading, blur);
    if (limit.landing)
        return;
    const auto limited = [&](double wanted, double min, double max, double from, double perSecond) {
        return std::clamp(std::clamp(wanted, min, max), from - perSecond / rate, from + perSecond / rate);
    };
    const double bank = limit.bankingFactor * toDegrees(std::atan(ground * toRadians(turn) * rate / 9.80665));
    ASSERT_NEAR(now.bank, limited(bank, -limit.maxBankAngle, limit.maxBankAngle, last.bank, limit.maxBankRate),
                0.02 + blur * rate * ground / 3);
    ASSERT_NEAR(now.pitch,
                limited(limit.pitchingFactor * toDegrees(std::atan2(after.y(), ground)), limit.minPitchAngle,
                        limit.maxPitchAngle, last.pitch, limit.maxPitchRate),
                2 * blur);
}

} // namespace

Scene swarmScene(const Values& settings, const char* preset) {
    Object swarm = presetSwarm(preset);
    assignStaticValues(swarm, settings);
    return addObject({}, std::move(swarm));
}

Flight flightOf(const Scene& scene, ObjectId id) {
    return *completeCaches(scene).bakeOf(id)->flight;
}

Vec3 placeOf(const Flight& flight, int key, int boid) {
    return (*flight.poses[key])[boid].position.cast<double>();
}

double greatest(const Flight& flight, const std::function<double(const BoidKey&)>& measure) {
    double most = -1e300;
    for (const SharedArray<BoidKey>& pose : flight.poses)
        for (const BoidKey& key : *pose)
            most = std::max(most, measure(key));
    return most;
}

void checkLimits(const Scene& scene, const Flight& flight) {
    const FlightParams params = flightParamsOf(scene, scene.at(swarmId));
    for (int key = 2; key < countOf(flight.poses); ++key)
        for (int boid = 0; boid < flight.boidCount(); ++boid)
            ASSERT_NO_FATAL_FAILURE(checkStep(params, flight, key, boid)) << "key " << key << ", boid " << boid;
}

} // namespace marey
