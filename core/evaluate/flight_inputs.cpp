#include "core/evaluate/flight_inputs.h"

#include "core/scene/dependencies.h"

#include <algorithm>

namespace marey {

namespace {

Region regionOf(const Affine& world, Shape shape, const Vec3& size, bool inside, double strength) {
    const Vec3 halfSize =
        size.cwiseProduct(Vec3(1, shape == Shape::Plane ? 0 : 1, 1)) * world.linear().col(0).norm() / 2;
    return {shape,
            inside,
            withoutLastBits(world.translation()).cast<float>(),
            (withoutLastBits(64 * rotationOf(world).toRotationMatrix()) / 64).cast<float>(),
            withoutLastBits(halfSize).cwiseMax(1e-3).cast<float>(),
            static_cast<float>(strength)};
}

/// Of a zone, or of a prop, which has no strength while it is no obstacle.
Region regionAt(const Evaluator& now, const Object& object) {
    const Affine world = now.worldOf({object.id});
    if (object.as<Zone>()) {
        const auto zone = now.dataOf<Zone>(object);
        return regionOf(world, zone.shape, zone.size, zone.rule == ZoneRule::StayInside, zone.strength);
    }
    const auto prop = now.dataOf<Prop>(object);
    const bool isPlain = prop.imported->empty() && prop.shape <= Shape::Plane;
    Region region = regionOf(prop.centred ? world : world * Eigen::Translation3d(prop.centre()),
                             isPlain ? prop.shape : Shape::Box, prop.size, false, prop.obstacle ? 1 : 0);
    if (!isPlain)
        region.model = prop.model();
    return region;
}

/// None for a swarm that flies along, whose boids the solver has.
std::vector<Vec3f> pullPoints(const Evaluator& now, NodeRef node) {
    const Object& target = now.scene().at(node.object);
    if (!isSwarm(target))
        return {withoutLastBits(now.positionOf(node)).cast<float>()};
    std::vector<Vec3f> points;
    const std::optional<FlockPose> flock = isFrozen(target) ? now.flockOf(target.id) : std::nullopt;
    for (int boid = 0; flock && boid < std::min(flock->size(), mostPullPoints); ++boid)
        points.push_back((*flock)[boid].position);
    return points;
}

/// Whatever else keeps to the ground is taken to have a car's proportions.
BodySize bodySizeOf(const Swarm& swarm) {
    const auto size = static_cast<float>(swarm.size);
    return swarm.model == Creature::Walker ? BodySize{0.15F * size, 0.15F * size, size}
                                           : BodySize{0.5F * size, 0.25F * size, 0.35F * size};
}

class InputSampler {
public:
    InputSampler(const Scene& scene, const Caches& caches, ObjectId swarm, const Progress& progress)
        : swarm_(scene.at(swarm)), params_(flightParamsOf(scene, swarm_)),
          start_(Evaluator(scene, params_.startTime, caches).withoutAims()), progress_(progress) {}

    FlightInputs sample(std::span<const ObjectId> group) const {
        const Scene& scene = start_.scene();
        FlightInputs inputs{perStep(!swarm_.tracks.empty(),
                                    [&](const Evaluator& now) { return animated(params_, swarm_, now.time()); }),
                            {}};
        int step = 0;
        inputs.home = perStep(!isStill(scene, swarm_), [&](const Evaluator& now) {
            return regionOf(now.worldOf({swarm_.id}), Shape::Box, params_.homeVolume(), true,
                            inputs.params.at(step++).boundsStrength);
        });
        if (const NodeRef terrain = swarm_.as<Swarm>()->terrain; terrain && params_.planar) {
            const auto prop = start_.dataOf<Prop>(scene.at(terrain.object));
            inputs.terrain = {prop.model(),
                              withoutLastBits((start_.worldOf({terrain.object}) * prop.modelToObject()).matrix())};
        }
        for (const Shared<Object>& object : scene.objects) {
            if (isRegionFor(*object, swarm_.id))
                inputs.regions.push_back(
                    perStep(!isStill(scene, *object), [&](const Evaluator& now) { return regionAt(now, *object); }));
            if (isAttractorFor(*object, swarm_.id))
                inputs.pulls.push_back(pullOf(*object, group));
        }
        if (params_.planar && !inputs.regions.empty())
            inputs.body = bodySizeOf(*swarm_.as<Swarm>());
        return inputs;
    }

private:
    template <class Sample>
    PerStep<std::invoke_result_t<Sample, Evaluator>> perStep(bool moves, const Sample& valueAt) const {
        PerStep<std::invoke_result_t<Sample, Evaluator>> sampled;
        for (int step = 0; step < (moves ? std::max(params_.stepCount(), 1) : 1); ++step) {
            progress_.check();
            sampled.values.push_back(valueAt(start_.at(params_.stepTime(step))));
        }
        // Keys that change nothing here, such as a colour's, must not look like new inputs.
        if (std::ranges::count(sampled.values, sampled.values.front()) == countOf(sampled.values))
            sampled.values.resize(1);
        return sampled;
    }

    SampledPull pullOf(const Object& object, std::span<const ObjectId> group) const {
        const Scene& scene = start_.scene();
        const NodeRef node = object.as<Attractor>()->target ? object.as<Attractor>()->target : NodeRef{object.id};
        const Object& target = scene.at(node.object);
        const auto member = std::ranges::find(group, node.object);
        return {perStep(!object.tracks.empty() || isFrozen(target) || !isStill(scene, target),
                        [&](const Evaluator& now) {
                            const auto attractor = now.dataOf<Attractor>(object);
                            return Pull{pullPoints(now, node), static_cast<float>(attractor.strength),
                                        static_cast<float>(attractor.radius)};
                        }),
                member == group.end() ? -1 : static_cast<int>(member - group.begin())};
    }

    const Object& swarm_;
    FlightParams params_;
    /// Characters may look at these boids, so the boids see them without that.
    Evaluator start_;
    const Progress& progress_;
};

} // namespace

FlightInputs sampleInputs(const Scene& scene, const Caches& caches, ObjectId swarm, std::span<const ObjectId> group,
                          const Progress& progress) {
    return InputSampler(scene, caches, swarm, progress).sample(group);
}

} // namespace marey
