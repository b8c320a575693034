#include "core/evaluate/flight_script.h"

#include "core/evaluate/routes.h"
#include "core/scene/dependencies.h"

namespace marey {

namespace {

Approach approachTo(const Object& object) {
    return object.as<Sink>()                          ? Approach::Through
           : object.as<Zone>() || object.as<Source>() ? Approach::Within
           : object.as<Prop>()                        ? Approach::Onto
                                                      : Approach::Beside;
}

class ScriptWriter {
public:
    explicit ScriptWriter(const StepSampler& sampler) : sampler_(sampler), directions_(directionsOf(sampler.swarm())) {}

    Script write() {
        const Swarm& swarm = *sampler_.swarm().as<Swarm>();
        script_.states.clear();
        for (const BoidState& state : directions_.states)
            addState(state);
        for (const Transition& transition : directions_.transitions)
            script_.changes.push_back(changeOf(transition));
        if (const int own = countOf(swarm.directions.transitions); own < countOf(script_.changes)) {
            script_.changes[own].needsLanding = true;
            script_.firstState = sampler_.params().startLanded ? countOf(script_.states) - 1 : 0;
        }
        for (const Shared<Object>& object : sampler_.scene().objects) {
            if (object->as<Source>() && servesSwarm(*object, sampler_.swarm().id))
                script_.springs.push_back(
                    {sampler_.regionOf({object->id}), directions_.findState(object->as<Source>()->state).value_or(0)});
            if (object->as<Sink>() && servesSwarm(*object, sampler_.swarm().id))
                script_.sinks.push_back(sampler_.regionOf({object->id}));
        }
        script_.startPresent = script_.springs.empty() ? 0 : directions_.startPresent;
        script_.together = swarm.isSolid() && swarm.model == Creature::Walker ? directions_.together : 0;
        return std::move(script_);
    }

private:
    int targetOf(NodeRef node) {
        if (!node)
            return -1;
        const auto place =
            static_cast<int>(std::ranges::find(script_.targets, node, &Target::node) - script_.targets.begin());
        if (place == countOf(script_.targets))
            script_.targets.push_back({node, approachTo(sampler_.scene().at(node.object)), sampler_.regionOf(node),
                                       sampler_.memberOf(node.object)});
        return place;
    }

    Errand streamAlong(const Object& holder) const {
        const std::vector<ShownRoute> routes = shownRoutes(sampler_.start(), holder);
        if (routes.empty() || routes.front().journey->line().length() < Route::spot)
            throw Error(Tr::tr("“%1” has no route to stream along. Draw one for it, or choose another manner.")
                            .arg(holder.name));
        const RouteLine& line = routes.front().journey->line();
        const int pieces = std::clamp(roundToInt(line.length() / 0.25), 2, 8000);
        Errand errand{.mode = GoalMode::Stream, .width = static_cast<float>(directions_.streamWidth)};
        for (int point = 0; point <= pieces; ++point)
            errand.line.emplace_back(
                withoutLastBits(Vec3(routes.front().toScene * line.placeAt(line.length() * point / pieces)))
                    .cast<float>());
        errand.isLoop = (errand.line.back() - errand.line.front()).norm() <
                        std::min(0.02 * line.length(), directions_.streamWidth / 4);
        if (errand.isLoop)
            errand.line.pop_back();
        return errand;
    }

    Errand errandOf(const BoidState& state) {
        const NodeRef goal = state.goal ? state.goal : directions_.goal;
        const GoalMode mode = state.goal ? state.goalMode : directions_.goalMode;
        if (goal && mode == GoalMode::Stream)
            return streamAlong(sampler_.scene().at(goal.object));
        if (state.goal)
            return {{targetOf(goal)}, mode};
        Errand errand{{targetOf(goal)}, mode, directions_.goalOrder, directions_.goalWait};
        for (const FurtherGoal& further : directions_.goals)
            errand.targets.push_back(targetOf(further.goal));
        std::erase(errand.targets, -1);
        errand.order = errand.targets.size() > 1 ? errand.order : GoalOrder::Once;
        return errand.targets.empty() ? Errand{} : errand;
    }

    void addState(const BoidState& state) {
        Errand errand = errandOf(state);
        const auto first =
            static_cast<int>(std::ranges::find(script_.states, errand, &StateRules::errand) - script_.states.begin());
        script_.states.push_back({state.factors, state.grounded, std::move(errand), first, targetOf(state.faces)});
    }

    StateChange changeOf(const Transition& transition) {
        const FlightParams& params = sampler_.params();
        const bool isAtFrame = transition.cue == Cue::At;
        const double seconds =
            isAtFrame ? transition.frame / sampler_.scene().settings.rate - params.stepTime(0) : transition.seconds;
        const bool hasObject = transition.cue == Cue::Enters || transition.cue == Cue::Near;
        return {directions_.findState(transition.from).value_or(-1),
                directions_.findState(transition.to).value_or(-1),
                transition.cue,
                roundToInt(std::clamp(seconds * params.stepRate, 0.0, 1e9)),
                hasObject ? targetOf(transition.object) : -1,
                static_cast<float>(transition.distance),
                static_cast<float>(transition.chance),
                static_cast<float>(std::min(transition.delay * params.stepRate, 1e9))};
    }

    const StepSampler& sampler_;
    Directions directions_;
    Script script_;
};

bool wasMadeOfABoid(const Scene& scene, ObjectId character) {
    return std::ranges::any_of(scene.swarms(), [&](ObjectId swarm) {
        return std::ranges::count(scene.at(swarm).as<Swarm>()->boids, NodeRef{character}, &BoidEdit::character) > 0;
    });
}

std::vector<NodeRef> passingNodes(const Scene& scene, bool cameras) {
    std::vector<NodeRef> nodes;
    for (const Shared<Object>& object : scene.objects) {
        const bool isFigure =
            isCharacter(*object) && !object->skeleton().joints.empty() && !wasMadeOfABoid(scene, object->id);
        const bool isShown = object->visible || object->tracks.contains({objectNode, keys::visible});
        if (((isShown && (isFigure || (isFrozen(*object) && object->as<Swarm>()->isSolid()))) ||
             (cameras && isCamera(*object))) &&
            !goesWithBoids(scene, *object))
            nodes.push_back(bodyNodeOf(*object));
    }
    return nodes;
}

/// Always as many. One that is not there has no radius.
void addPassers(std::vector<Passer>& passers, const Evaluator& now, NodeRef node) {
    const Object& object = now.scene().at(node.object);
    const bool isThere = isCamera(object) || now.scene().isVisible(object.id, now.time());
    const std::optional<FlockPose> flock = isSwarm(object) ? now.flockOf(object.id) : std::nullopt;
    if (!flock)
        return passers.push_back({withoutLastBits(now.positionOf(node)).cast<float>(), Vec3f::Zero(),
                                  !isThere           ? 0
                                  : isCamera(object) ? 0.5F
                                                     : 0.3F});
    const BodySize body = bodySizeOf(object);
    for (int boid = 0; boid < flock->size(); ++boid)
        passers.push_back({(*flock)[boid].position + body.height / 2 * Vec3f::UnitY(), Vec3f::Zero(),
                           isThere && flock->status(boid).isPresent() ? body.halfLength : 0});
}

/// And drops those that are not there.
void addVelocities(PerStep<std::vector<Passer>>& passers, const FlightParams& params) {
    const int last = countOf(passers.values) - 1;
    for (int step = 0; step <= last; ++step) {
        const int later = std::min(step + roundToInt(params.stepRate), last);
        std::vector<Passer>& now = passers.values[step];
        for (std::size_t index = 0; later > step && index < now.size(); ++index)
            if (const Passer& then = passers.values[later][index]; then.radius > 0)
                now[index].velocity =
                    (then.place - now[index].place) * static_cast<float>(params.stepRate / (later - step));
        std::erase_if(now, [](const Passer& passer) { return passer.radius == 0; });
    }
}

} // namespace

Script sampleScript(const StepSampler& sampler) {
    return ScriptWriter(sampler).write();
}

PerStep<std::vector<Passer>> samplePassers(const StepSampler& sampler, const FlightInputs& inputs) {
    const Scene& scene = sampler.scene();
    const Swarm& swarm = *sampler.swarm().as<Swarm>();
    const std::vector<NodeRef> nodes = passingNodes(scene, inputs.isSolid() && swarm.directions.avoidsCameras);
    const bool hasMovers = inputs.isSolid() && std::ranges::any_of(inputs.regions, [](const PerStep<Region>& region) {
                               return region.values.size() > 1;
                           });
    int step = 0;
    PerStep<std::vector<Passer>> passers = sampler.perStep(!nodes.empty() || hasMovers, [&](const Evaluator& now) {
        std::vector<Passer> all;
        for (const NodeRef node : nodes)
            addPassers(all, now, node);
        for (const PerStep<Region>& sampled : inputs.regions)
            if (const Region& region = sampled.at(step); hasMovers && sampled.values.size() > 1)
                all.push_back(
                    {region.centre, Vec3f::Zero(),
                     region.inside || region.strength <= 0 ? 0 : std::min(region.halfSize.x(), region.halfSize.z())});
        ++step;
        return all;
    });
    addVelocities(passers, sampler.params());
    return passers;
}

} // namespace marey
