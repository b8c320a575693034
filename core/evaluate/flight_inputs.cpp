#include "core/evaluate/flight_inputs.h"

#include "core/evaluate/flight_script.h"
#include "core/scene/dependencies.h"

namespace marey {

namespace {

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

SampledPull pullOf(const StepSampler& sampler, const Object& object) {
    const NodeRef node = object.as<Attractor>()->target ? object.as<Attractor>()->target : NodeRef{object.id};
    const Object& target = sampler.scene().at(node.object);
    return {sampler.perStep(!object.tracks.empty() || isFrozen(target) || !isStill(sampler.scene(), target),
                            [&](const Evaluator& now) {
                                const auto attractor = now.dataOf<Attractor>(object);
                                return Pull{pullPoints(now, node), static_cast<float>(attractor.strength),
                                            static_cast<float>(attractor.radius)};
                            }),
            sampler.memberOf(node.object)};
}

/// To the regions or to the set, if it belongs to either.
void addRegion(FlightInputs& inputs, const StepSampler& sampler, const Object& object) {
    const Swarm& swarm = *sampler.swarm().as<Swarm>();
    const bool steers = isRegionFor(object, sampler.swarm().id);
    if (!inputs.isSolid() || !object.as<Prop>()) {
        if (steers)
            inputs.regions.push_back(sampler.regionOf({object.id}));
        return;
    }
    if (object.id == swarm.terrain.object) {
        inputs.set.emplace_back(sampler.regionOf({object.id}).at(sampler.params().preRollSteps())).strength = 0;
        return;
    }
    if (!steers &&
        (!swarm.directions.walksTheSet || object.as<Prop>()->isReference() ||
         !sampler.scene().isVisible(object.id, sampler.start().time()) || goesWithBoids(sampler.scene(), object)))
        return;
    PerStep<Region> region = sampler.regionOf({object.id});
    if (region.values.size() == 1)
        inputs.set.push_back(region.at(0));
    else if (steers)
        inputs.regions.push_back(std::move(region));
}

} // namespace

FlightInputs sampleInputs(const Scene& scene, const Caches& caches, ObjectId swarm, std::span<const ObjectId> group,
                          const Progress& progress) {
    const StepSampler sampler(scene, caches, swarm, group, progress);
    const Object& object = sampler.swarm();
    const auto& data = std::get<Swarm>(object.data);
    FlightInputs inputs{
        sampler.perStep(!object.tracks.empty(),
                        [&](const Evaluator& now) { return animated(sampler.params(), object, now.time()); }),
        {}};
    int step = 0;
    inputs.home = sampler.perStep(!isStill(scene, object), [&](const Evaluator& now) {
        Region home = placedRegion(now.worldOf({swarm}), Shape::Box, sampler.params().homeVolume(), true,
                                   inputs.params.at(step++).boundsStrength);
        home.isHome = true;
        return home;
    });
    if (data.terrain && data.flight.planar) {
        const auto prop = sampler.start().dataOf<Prop>(scene.at(data.terrain.object));
        inputs.terrain = {
            prop.model(),
            withoutLastBits((sampler.start().worldOf({data.terrain.object}) * prop.modelToObject()).matrix())};
    }
    inputs.solidity = !data.isSolid()                  ? Solidity::None
                      : data.model == Creature::Walker ? Solidity::Walker
                                                       : Solidity::Vehicle;
    for (const Shared<Object>& other : scene.objects) {
        addRegion(inputs, sampler, *other);
        if (isAttractorFor(*other, swarm))
            inputs.pulls.push_back(pullOf(sampler, *other));
    }
    if (inputs.isSolid() || (data.flight.planar && !inputs.regions.empty()))
        inputs.body = bodySizeOf(object);
    inputs.script = sampleScript(sampler);
    if (inputs.isSolid() || std::ranges::any_of(inputs.script.changes, [](const StateChange& change) {
            return change.cue == Cue::Near && change.target < 0;
        }))
        inputs.script.passers = samplePassers(sampler, inputs);
    return inputs;
}

} // namespace marey
