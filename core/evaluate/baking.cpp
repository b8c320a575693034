#include "core/evaluate/baking.h"

#include "core/edit/edits.h"
#include "core/evaluate/evaluate.h"
#include "core/scene/references.h"

namespace marey {

namespace {

bool isLiveSwarm(const Object& object) {
    return isSwarm(object) && !isFrozen(object);
}

bool appliesTo(NodeRef only, ObjectId swarm) {
    return !only || only.object == swarm;
}

/// The attractor's data, if it is one that the swarm heeds.
const Attractor* attractorFor(const Object& object, ObjectId swarm) {
    const auto* attractor = object.as<Attractor>();
    return attractor && appliesTo(attractor->swarm, swarm) && attractor->target.object != swarm ? attractor : nullptr;
}

Region regionAt(const Object& object, double time, Shape shape, const Vec3& size, bool inside, double strength) {
    const Affine world = placementAt(object, time);
    const Vec3 halfSize =
        size.cwiseProduct(Vec3(1, shape == Shape::Plane ? 0 : 1, 1)) * world.linear().col(0).norm() / 2;
    return {shape,
            inside,
            world.translation().cast<float>(),
            rotationOf(world).toRotationMatrix().cast<float>(),
            halfSize.cwiseMax(1e-3).cast<float>(),
            static_cast<float>(strength)};
}

/// Samples the scene for one swarm's solver.
class InputSampler {
public:
    InputSampler(const Scene& scene, const Object& swarm, std::span<const ObjectId> group)
        : scene_(scene), swarm_(swarm), group_(group), params_(flightParamsOf(scene, swarm)) {}

    FlightInputs sample() const {
        const bool keyed = !swarm_.tracks.empty();
        FlightInputs inputs{perStep(keyed, [&](double time) { return animated(params_, swarm_, time); }), {}};
        int step = 0;
        inputs.home = perStep(keyed, [&](double time) {
            return regionAt(swarm_, time, Shape::Box, params_.homeVolume(), true,
                            inputs.params.at(step++).boundsStrength);
        });
        if (const NodeRef terrain = std::get<Swarm>(swarm_.data).terrain; terrain && params_.planar) {
            const Object& prop = scene_.at(terrain.object);
            inputs.terrain = {propModel(prop), propToScene(prop, params_.startTime).matrix()};
        }
        for (const Shared<Object>& object : scene_.objects) {
            addRegion(inputs, *object);
            if (const Attractor* attractor = attractorFor(*object, swarm_.id))
                inputs.pulls.push_back(pullOf(*object, *attractor));
        }
        return inputs;
    }

private:
    template <class Sample>
    PerStep<std::invoke_result_t<Sample, double>> perStep(bool moves, const Sample& valueAtTime) const {
        PerStep<std::invoke_result_t<Sample, double>> sampled;
        for (int step = 0; step < (moves ? std::max(params_.stepCount(), 1) : 1); ++step)
            sampled.values.push_back(valueAtTime(params_.stepTime(step)));
        // Keys that change nothing here, such as a colour's, must not look like new inputs.
        if (std::ranges::count(sampled.values, sampled.values.front()) == countOf(sampled.values))
            sampled.values.resize(1);
        return sampled;
    }

    void addRegion(FlightInputs& inputs, const Object& object) const {
        const bool moves = !object.tracks.empty();
        if (const auto* zone = object.as<Zone>(); zone && appliesTo(zone->swarm, swarm_.id)) {
            inputs.regions.push_back(perStep(moves, [&](double time) {
                const Zone now = animated(*zone, object, time);
                return regionAt(object, time, now.shape, now.size, now.rule == ZoneRule::StayInside, now.strength);
            }));
        } else if (const auto* prop = object.as<Prop>(); prop && prop->obstacle) {
            inputs.regions.push_back(perStep(moves, [&](double time) {
                return regionAt(object, time, prop->shape, animated(*prop, object, time).size, false, 1);
            }));
        }
    }

    std::vector<Vec3f> pointsOf(NodeRef ref, double time) const {
        const Object& target = scene_.at(ref.object);
        if (isLiveSwarm(target))
            return {};
        // Cameras come after swarms, and may follow them, so only a camera's own keys count here.
        if (!isSwarm(target))
            return {(isCamera(target) ? placementAt(target, time) : Evaluation(scene_, time).worldOf(ref, time))
                        .translation()
                        .cast<float>()};
        std::vector<Vec3f> points;
        const std::optional<FlockPose> flock = flockAt(scene_, target, time);
        for (int boid = 0; flock && boid < std::min(flock->size(), mostPullPoints); ++boid)
            points.push_back((*flock)[boid].position);
        return points;
    }

    SampledPull pullOf(const Object& object, const Attractor& attractor) const {
        const NodeRef ref = attractor.target ? attractor.target : NodeRef{object.id};
        const auto member = std::ranges::find(group_, ref.object);
        return {perStep(!object.tracks.empty() || !scene_.at(ref.object).tracks.empty(),
                        [&](double time) {
                            const Attractor now = animated(attractor, object, time);
                            return Pull{pointsOf(ref, time), static_cast<float>(now.strength),
                                        static_cast<float>(now.radius)};
                        }),
                member == group_.end() ? -1 : static_cast<int>(member - group_.begin())};
    }

    const Scene& scene_;
    const Object& swarm_;
    std::span<const ObjectId> group_;
    FlightParams params_;
};

bool heeds(const Scene& scene, ObjectId swarm, ObjectId other) {
    return std::ranges::any_of(scene.objects, [&](const Shared<Object>& object) {
        const Attractor* attractor = attractorFor(*object, swarm);
        return attractor && attractor->target.object == other;
    });
}

/// Takes the first of the swarms, and all that are linked to it, out of `left`.
std::vector<ObjectId> takeGroup(const Scene& scene, std::vector<ObjectId>& left) {
    std::vector<ObjectId> group{left.front()};
    left.erase(left.begin());
    for (std::size_t member = 0; member < group.size(); ++member) {
        const ObjectId id = group[member];
        const auto linked = std::ranges::stable_partition(
            left, [&](ObjectId other) { return !heeds(scene, id, other) && !heeds(scene, other, id); });
        group.insert(group.end(), linked.begin(), linked.end());
        left.erase(linked.begin(), linked.end());
    }
    return group;
}

} // namespace

std::vector<BakeOrder> bakeOrders(const Scene& scene) {
    std::vector<BakeOrder> orders;
    for (std::vector<ObjectId> left = scene.idsWhere(isLiveSwarm); !left.empty();) {
        BakeOrder& order = orders.emplace_back(BakeOrder{takeGroup(scene, left)});
        FlightGroup group;
        for (const ObjectId id : order.swarms) {
            try {
                checkSwarm(scene, scene.at(id));
                group.push_back(InputSampler(scene, scene.at(id), order.swarms).sample());
            } catch (const Error& error) {
                order.problem = Tr::tr("In the object “%1”: %2").arg(scene.at(id).name, error.cause());
            }
        }
        if (order.problem.isEmpty())
            order.inputs = std::move(group);
    }
    return orders;
}

Scene withCompleteBakes(Scene scene, const Progress& progress) {
    // Logs of its own, so that an export and the viewport do not keep sending each other back to a checkpoint.
    for (const ObjectId id : scene.swarms())
        scene.bakes.phases[id] = std::make_shared<PhaseLog>();
    for (const BakeOrder& order : bakeOrders(scene)) {
        if (!order.problem.isEmpty())
            throw Error(order.problem);
        const bool done = std::ranges::all_of(order.swarms, [&](ObjectId id) {
            const Bake* bake = scene.bakes.find(id);
            return bake && bake->complete && bake->inputs == order.inputs;
        });
        if (done)
            continue;
        const std::vector<Bake> bakes = solveGroup(order.inputs, progress);
        for (std::size_t member = 0; member < bakes.size(); ++member)
            scene.bakes.bySwarm[order.swarms[member]] = bakes[member];
    }
    return scene;
}

Scene freezeSwarm(const Scene& scene, ObjectId id, const Bake& bake) {
    return editObject(scene, id, [&](Object& object) { std::get<Swarm>(object.data).frozen = bake.flight; });
}

Scene unfreezeSwarm(const Scene& scene, ObjectId id) {
    // The count may have been lowered meanwhile, below a boid that a camera follows.
    return withoutDanglingReferences(
        editObject(scene, id, [](Object& object) { std::get<Swarm>(object.data).frozen = {}; }));
}

} // namespace marey
