#include "core/view/boid_plots.h"

namespace marey {

namespace {

bool isBoid(const Scene& scene, NodeRef ref) {
    return ref.node != objectNode && scene.contains(ref) && isSwarm(scene.at(ref.object));
}

std::optional<BoidKey> boidAt(const Evaluator& now, NodeRef ref) {
    const std::optional<FlockPose> flock = now.flockOf(ref.object);
    return flock && ref.node < flock->size() ? std::optional((*flock)[ref.node]) : std::nullopt;
}

} // namespace

std::vector<Plot> boidPlots(const Evaluator& now, NodeRef boid) {
    const Scene& scene = now.scene();
    if (!isBoid(scene, boid))
        return {};
    const Object& swarm = scene.at(boid.object);
    const FlightParams fixed = flightParamsOf(scene, swarm);
    const Series curve{{}, mainCurveColour};
    const Series limit{Tr::tr("Limit"), {0.92, 0.4, 0.36}, {}, Series::Style::Dashes};
    std::vector<Plot> plots{{Tr::tr("Heading in °, at most %1°/s").arg(fixed.maxTurning), {}, {}, {curve}},
                            {Tr::tr("Pitch in °"), {}, {}, {curve, limit, limit}},
                            {Tr::tr("Bank in °"), {}, {}, {curve, limit, limit}},
                            {Tr::tr("Speed in m/s"), {}, {}, {curve, limit, limit}}};
    const SharedArray<double> times = now.flightOf(swarm.id).times;
    for (std::size_t index = 0; index < times->size(); index += times->size() / 2000 + 1) {
        const double time = (*times)[index];
        const BoidKey key = boidAt(now.at(time), boid).value_or(BoidKey{});
        const FlightParams keyed = animated(fixed, swarm, time);
        const std::array<Vec3, 4> values{{{key.heading, 0, 0},
                                          {key.pitch, keyed.minPitchAngle, keyed.maxPitchAngle},
                                          {key.bank, -keyed.maxBankAngle, keyed.maxBankAngle},
                                          {key.speed, keyed.minSpeed, keyed.maxSpeed}}};
        for (std::size_t plot = 0; plot < plots.size(); ++plot)
            for (int series = 0; series < countOf(plots[plot].series); ++series)
                plots[plot].series[series].points.emplace_back(time * scene.settings.rate, values[plot][series]);
    }
    return plots;
}

std::vector<Vec3> boidTrail(const Evaluator& now, NodeRef boid) {
    constexpr int samples = 100;
    constexpr double seconds = 5;
    std::vector<Vec3> trail;
    for (int sample = 0; sample <= samples && isBoid(now.scene(), boid); ++sample)
        if (const std::optional<BoidKey> key = boidAt(now.at(now.time() - seconds * sample / samples), boid))
            trail.emplace_back(key->position.cast<double>());
    return trail;
}

} // namespace marey
