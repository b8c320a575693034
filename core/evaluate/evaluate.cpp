#include "core/evaluate/evaluate.h"

namespace marey {

void Evaluation::add(const Object& object) {
    std::visit([&](const auto& data) { data.addTo(*this, object); }, object.data);
}

Affine Evaluation::addObjectNode(const Object& object) {
    return frame_.nodes.emplace_back(FrameNode{{object.id}, object.name, worldOf({object.id}, time_)}).world;
}

Affine Evaluation::worldOf(NodeRef ref, double time) const {
    const Object& object = scene_->at(ref.object);
    if (const auto* camera = object.as<Camera>())
        return camera->worldAt(*this, object, time);
    if (const std::optional<FlockPose> flock =
            isSwarm(object) && ref.node != objectNode ? flockAt(*scene_, object, time) : std::nullopt;
        flock && ref.node < flock->size()) {
        const BoidKey boid = (*flock)[ref.node];
        return composeTransform(boid.position.cast<double>(), Quat(boid.rotation().cast<double>()).normalized());
    }
    Affine world = placementAt(object, time);
    if (const auto* character = object.as<Character>(); character && scene_->contains(ref) && ref.node != objectNode)
        return world * character->takeToObject() *
               PoseSampler(object.skeleton(), object.tracks).jointWorldAt(ref.node, time - character->start);
    return world;
}

Affine Evaluation::targetOf(NodeRef ref, double time) const {
    Affine world = worldOf(ref, time);
    if (const Object& object = scene_->at(ref.object); isSwarm(object) && ref.node == objectNode)
        if (const std::optional<FlockPose> flock = flockAt(*scene_, object, time))
            world.translation() = flock->centre();
    return world;
}

Frame evaluate(const Scene& scene, double time, EvaluationOptions options) {
    Evaluation evaluation(scene, time, options);
    for (const Shared<Object>& object : scene.objects)
        evaluation.add(*object);
    return std::move(evaluation.frame());
}

} // namespace marey
