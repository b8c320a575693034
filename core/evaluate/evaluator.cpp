#include "core/evaluate/evaluator.h"

#include "core/evaluate/aims.h"
#include "core/evaluate/routes.h"
#include "core/math/splines.h"

namespace marey {

struct Evaluator::Memory {
    /// An evaluator that is taken through a long scene starts afresh at this many answers.
    static constexpr std::size_t most = 20'000;

    using Answers = std::map<std::pair<double, NodeRef>, Affine>;

    template <class Compute>
    static Affine recall(Answers& answers, double time, NodeRef node, const Compute& compute) {
        if (const auto known = answers.find({time, node}); known != answers.end())
            return known->second;
        Affine answer = compute();
        if (answers.size() >= most)
            answers.clear();
        answers.emplace(std::pair(time, node), answer);
        return answer;
    }

    Answers spaces;
    Answers worlds;
    Answers joints;
    std::map<ObjectId, PoseSampler> samplers;
    std::map<ObjectId, Performer> performers;
    /// The last of each character, with its time.
    std::map<ObjectId, std::pair<double, Pose>> poses;
    std::map<ObjectId, std::shared_ptr<const Journey>> journeys;
    /// That of the evaluators with one round of aiming less.
    std::shared_ptr<Memory> earlier;
};

Evaluator::Evaluator(const Scene& scene, double time, const Caches& caches)
    : scene_(&scene), caches_(&caches), time_(time), memory_(std::make_shared<Memory>()) {}

Evaluator Evaluator::at(double time) const {
    Evaluator other = *this;
    other.time_ = time;
    return other;
}

Evaluator Evaluator::withRoundLess() const {
    if (!memory_->earlier)
        memory_->earlier = std::make_shared<Memory>();
    Evaluator other = *this;
    other.memory_ = memory_->earlier;
    --other.rounds_;
    return other;
}

Evaluator Evaluator::withoutAims() const {
    Evaluator other = *this;
    while (other.rounds_ > 0)
        other = other.withRoundLess();
    return other;
}

const PoseSampler& Evaluator::samplerOf(const Object& character) const {
    return memory_->samplers.try_emplace(character.id, character.skeleton(), character.tracks).first->second;
}

Pose Evaluator::poseOf(ObjectId character) const {
    const Object& object = scene_->at(character);
    return isLayered(object) ? layeredPose(object)
                             : samplerOf(object).poseAt(clockOf(*scene_, object, 0).toLocal(time_));
}

const Performer& Evaluator::performerOf(ObjectId character) const {
    if (const auto known = memory_->performers.find(character); known != memory_->performers.end())
        return known->second;
    const Object& object = scene_->at(character);
    const Character& data = characterOf(object);
    const auto cached = caches_->arrangements.find(character);
    const bool suits = cached != caches_->arrangements.end() &&
                       cached->second->rig->skeleton().hasBonesOf(*data.skeleton) &&
                       cached->second->base.has_value() == (!data.strips->empty() || data.ending != Ending::Hold);
    return memory_->performers
        .try_emplace(character, suits ? cached->second : Arrangement::of(scoreOnGround(*scene_, object)), data.layers,
                     object.tracks, data.start)
        .first->second;
}

const Pose& Evaluator::layeredPose(const Object& character) const {
    auto& [time, pose] = memory_->poses[character.id];
    if (!pose.empty() && time == time_)
        return pose;
    const Performer& performer = performerOf(character.id);
    if (characterOf(character).plantsFeet) {
        const PlantingSource source{[&](double moment) { return performer.poseBelow(0, moment); },
                                    [&](double moment) { return performer.poseAt(moment); },
                                    [&](double moment) { return at(moment).takeToScene(character.id); }};
        // Before and after all that it plays, a figure holds its pose, and is carried like any other object.
        const TimeSpan span = playedSpan(*scene_, character);
        pose = withFeetPlanted(performer.rig(), performer.arrangement().stances, source,
                               std::clamp(time_, span.start, span.end));
    } else {
        pose = performer.poseAt(time_);
    }
    if (rounds_ > 0 && characterOf(character).isAimed())
        pose = aimedPose(*this, withRoundLess(), character, std::move(pose));
    time = time_;
    return pose;
}

JointPose Evaluator::jointPose(const Object& character, int joint) const {
    return isLayered(character)
               ? layeredPose(character)[joint]
               : samplerOf(character).jointAt(joint, clockOf(*scene_, character, joint).toLocal(time_));
}

Affine Evaluator::jointInTake(const Object& character, int joint) const {
    return Memory::recall(memory_->joints, time_, {character.id, joint}, [&] {
        return isLayered(character)
                   ? jointWorld(character.skeleton(), layeredPose(character), joint)
                   : samplerOf(character).jointWorldAt(joint, clockOf(*scene_, character, joint).toLocal(time_));
    });
}

Affine Evaluator::takeToScene(ObjectId character) const {
    return worldOf({character}) * std::get<Character>(scene_->at(character).data).takeToObject();
}

const Flight& Evaluator::flightOf(ObjectId swarm) const {
    const Flight& frozen = *std::get<Swarm>(scene_->at(swarm).data).frozen;
    const Bake* bake = frozen.poses.empty() ? caches_->bakeOf(swarm) : nullptr;
    return bake ? bake->shownAt(time_) : frozen;
}

std::optional<FlockPose> Evaluator::flockOf(ObjectId swarm) const {
    const Flight& flight = flightOf(swarm);
    if (flight.poses.empty())
        return std::nullopt;
    const auto& data = std::get<Swarm>(scene_->at(swarm).data);
    FlockPose flock(flight, data.tweener, time_);
    for (const BoidEdit& edit : data.boids)
        flock.nudge(edit.boid, edit.offset.cast<float>());
    return flock;
}

std::optional<FlockPose> Evaluator::neededFlock(ObjectId swarm) const {
    std::optional<FlockPose> flock = flockOf(swarm);
    if (!flock && caches_->strict)
        throw NotBaked();
    return flock;
}

Affine Evaluator::objectWorld(const Object& object) const {
    return Memory::recall(memory_->worlds, time_, {object.id}, [&]() -> Affine {
        if (!isCamera(object))
            return spaceOf(object.id) * placementAt(object, time_).transform();
        return composeTransform(positionOf({object.id}),
                                turnSpaceOf(object.id) *
                                    fromEuler(anglesOf(object.id) + shakeOf(object.id), Placement::order));
    });
}

Affine Evaluator::worldOf(NodeRef node) const {
    const Object& object = scene_->at(node.object);
    if (node.node != objectNode && node.node < object.skeleton().size())
        return takeToScene(object.id) * jointInTake(object, node.node);
    const std::optional<FlockPose> flock =
        node.node != objectNode && isSwarm(object) ? neededFlock(object.id) : std::nullopt;
    if (!flock || node.node >= flock->size())
        return objectWorld(object);
    const BoidKey boid = (*flock)[node.node];
    return composeTransform(boid.position.cast<double>(), Quat(boid.rotation().cast<double>()).normalized());
}

Vec3 Evaluator::positionOf(NodeRef node) const {
    if (node.node != objectNode)
        return worldOf(node).translation();
    return spaceOf(node.object) * placementAt(scene_->at(node.object), time_).position;
}

Affine Evaluator::targetOf(NodeRef node) const {
    Affine world = worldOf(node);
    if (node.node == objectNode && isSwarm(scene_->at(node.object)))
        if (const std::optional<FlockPose> flock = neededFlock(node.object))
            world.translation() = flock->centre();
    return world;
}

Affine Evaluator::spaceUnder(NodeRef node) const {
    if (!node)
        return Affine::Identity();
    const Object& object = scene_->at(node.object);
    if (node.node == objectNode || node.node >= object.skeleton().size())
        return worldOf(node);
    // Only the turns are composed, because a joint's scale channels would shear or mirror the sum.

    Quat turn = Quat::Identity();
    for (int joint = node.node; joint >= 0; joint = object.skeleton().joints[joint].parent)
        turn = jointPose(object, joint).rotation * turn;
    const AxisConversion conversion = std::get<Character>(object.data).conversion();
    return objectWorld(object) *
           composeTransform(conversion.point(jointInTake(object, node.node).translation()), conversion.rotation(turn));
}

Affine Evaluator::carriedSpace(const Object& object) const {
    // At each handover, the offset from the new holder is whatever leaves the object where it is.
    NodeRef holder = object.parent;
    Affine offset = Affine::Identity();
    const auto handOver = [&](NodeRef next, double time) {
        const Evaluator then = at(time);
        offset = then.spaceUnder(next).inverse() * then.spaceUnder(std::exchange(holder, next)) * offset;
    };
    for (const auto& [to, start, end] : object.attachments) {
        if (start < time_)
            handOver(to, start);
        if (end < time_)
            handOver(object.parent, end);
    }
    return spaceUnder(holder) * offset;
}

Affine Evaluator::followingSpace(const Camera& camera, const Affine& carried) const {
    const auto smoothed = [&](const std::function<Vec3(const Affine&)>& part) {
        return damped([&](double time) { return part(at(time).targetOf(camera.follow)); }, time_, camera.followDamping);
    };
    Quat turn = rotationOf(carried);
    if (camera.ride) {
        const Quat present = rotationOf(worldOf(camera.follow));
        turn = present * fromRotationVector(smoothed([&](const Affine& world) {
                   return rotationVector(present.conjugate() * rotationOf(world));
               }));
    }
    return composeTransform(smoothed([](const Affine& world) { return Vec3(world.translation()); }), turn,
                            Vec3::Constant(carried.linear().col(0).norm()));
}

Affine Evaluator::spaceOf(ObjectId id) const {
    const Object& object = scene_->at(id);
    if (object.route.empty())
        return routeSpaceOf(id);
    std::shared_ptr<const Journey>& journey = memory_->journeys[id];
    if (!journey)
        journey = Journey::of(object.route, Transport::Free);
    return routeSpaceOf(id) * journey->frameAt(time_, frontOf(object), object.tiltsWithRoute);
}

Affine Evaluator::routeSpaceOf(ObjectId id) const {
    const Object& object = scene_->at(id);
    const bool follows = isCamera(object) && object.as<Camera>()->follow;
    if (!follows && !object.parent && object.attachments.empty())
        return Affine::Identity();
    return Memory::recall(memory_->spaces, time_, {id}, [&] {
        return follows ? followingSpace(dataOf<Camera>(object), carriedSpace(object)) : carriedSpace(object);
    });
}

Quat Evaluator::turnSpaceOf(ObjectId camera) const {
    // A camera that aims keeps its horizon level, whatever carries it, unless it is told to ride.
    const auto data = dataOf<Camera>(scene_->at(camera));
    return data.aim && !(data.follow && data.ride) ? Quat::Identity() : rotationOf(spaceOf(camera));
}

Vec3 Evaluator::anglesOf(ObjectId camera) const {
    const Object& object = scene_->at(camera);
    const auto data = dataOf<Camera>(object);
    Vec3 own = placementAt(object, time_).rotation;
    if (!data.aim)
        return own;
    const Vec3 target =
        damped([&](double time) { return Vec3(at(time).targetOf(data.aim).translation()); }, time_, data.aimDamping);
    return aimAngles(turnSpaceOf(camera).conjugate() * (target + data.aimOffset - positionOf({camera})), own);
}

Vec3 Evaluator::shakeOf(ObjectId camera) const {
    const auto data = dataOf<Camera>(scene_->at(camera));
    return data.shake > 0 ? Vec3(data.shake * handheldShake(time_, data.shakeFrequency, data.shakeSeed)) : Vec3::Zero();
}

Viewpoint Evaluator::viewpointOf(ObjectId camera) const {
    const Affine world = worldOf({camera});
    const auto data = dataOf<Camera>(scene_->at(camera));
    return {world.translation(), rotationOf(world), fieldOfView(data.focalLength, data.sensorHeight)};
}

} // namespace marey
