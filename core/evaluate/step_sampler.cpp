#include "core/evaluate/step_sampler.h"

#include "core/scene/dependencies.h"
#include "core/skeleton/anatomy.h"

namespace marey {

namespace {

Region propAt(const Evaluator& now, const Object& object) {
    const Affine world = now.worldOf({object.id});
    const auto prop = now.dataOf<Prop>(object);
    const bool isPlain = prop.imported->empty() && prop.shape <= Shape::Plane;
    Region region = placedRegion(prop.centred ? world : world * Eigen::Translation3d(prop.centre()),
                                 isPlain ? prop.shape : Shape::Box, prop.size, false, prop.obstacle ? 1 : 0);
    if (!isPlain)
        region.model = prop.model();
    return region;
}

Region regionAt(const Evaluator& now, NodeRef node) {
    const Object& object = now.scene().at(node.object);
    const auto shaped = [&](const auto& data, bool inside, double strength) {
        return placedRegion(now.worldOf({object.id}), data.shape, data.size, inside, strength);
    };
    if (object.as<Prop>())
        return propAt(now, object);
    if (object.as<Zone>()) {
        const auto zone = now.dataOf<Zone>(object);
        return shaped(zone, zone.rule == ZoneRule::StayInside, zone.rule == ZoneRule::MarksOnly ? 0 : zone.strength);
    }
    if (object.as<Source>())
        return shaped(now.dataOf<Source>(object), false, now.dataOf<Source>(object).rate);
    if (object.as<Sink>())
        return shaped(now.dataOf<Sink>(object), false, now.dataOf<Sink>(object).open ? 1 : 0);
    if (node.node == objectNode)
        node = bodyNodeOf(object);
    // The solver has the boids of a swarm that flies along.
    const Vec3 place = isFrozen(object) ? now.targetOf(node).translation()
                                        : now.positionOf(isSwarm(object) ? NodeRef{object.id} : node);
    return placedRegion(Affine(Eigen::Translation3d(place)), Shape::Sphere,
                        Vec3::Constant(isCharacter(object) || isCamera(object) ? 0.7 : 0), false, 1);
}

} // namespace

NodeRef bodyNodeOf(const Object& object) {
    if (!isCharacter(object) || object.skeleton().joints.empty())
        return {object.id};
    return {object.id, std::max(carrierOf(object.skeleton(), Anatomy(object.skeleton())), 0)};
}

Region placedRegion(const Affine& world, Shape shape, const Vec3& size, bool inside, double strength) {
    const Vec3 halfSize =
        size.cwiseProduct(Vec3(1, shape == Shape::Plane ? 0 : 1, 1)) * world.linear().col(0).norm() / 2;
    return {shape,
            inside,
            withoutLastBits(world.translation()).cast<float>(),
            (withoutLastBits(64 * rotationOf(world).toRotationMatrix()) / 64).cast<float>(),
            withoutLastBits(halfSize).cwiseMax(1e-3).cast<float>(),
            static_cast<float>(strength)};
}

BodySize bodySizeOf(const Object& swarm) {
    const auto& data = std::get<Swarm>(swarm.data);
    const Track* keyed = findTrack(swarm.tracks, {objectNode, "size"});
    double largest = keyed ? 1e-3 : data.size;
    for (int key = 0; keyed && key < keyed->size(); ++key)
        largest = std::max(largest, keyed->value(key).x());
    const auto size = static_cast<float>(largest);
    if (data.model == Creature::Walker)
        return {0.13F * size, 0.13F * size, size};
    // Whatever else keeps to the ground is taken to have a car's proportions. Its ends are round, and hold its corners.
    const float length = data.isSolid() ? size * static_cast<float>(1 + data.sizeVariation) : size;
    return {(data.isSolid() ? 0.62F : 0.5F) * length, 0.25F * length, 0.35F * size};
}

StepSampler::StepSampler(const Scene& scene, const Caches& caches, ObjectId swarm, std::span<const ObjectId> group,
                         const Progress& progress)
    : swarm_(scene.at(swarm)), params_(flightParamsOf(scene, swarm_)),
      start_(Evaluator(scene, params_.startTime, caches).withoutAims()), group_(group), progress_(progress) {}

int StepSampler::memberOf(ObjectId id) const {
    const auto member = std::ranges::find(group_, id);
    return member == group_.end() ? -1 : static_cast<int>(member - group_.begin());
}

PerStep<Region> StepSampler::regionOf(NodeRef node) const {
    const Object& object = scene().at(node.object);
    return perStep(isFrozen(object) || !isStill(scene(), object),
                   [&](const Evaluator& now) { return regionAt(now, node); });
}

} // namespace marey
