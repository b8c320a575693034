#include "core/evaluate/export_source.h"

#include "core/evaluate/bodies.h"
#include "core/evaluate/evaluate.h"

namespace marey {

namespace {

/// A character's body in metres with Y up, so that no scale or mirroring stands above its joints.
Shared<Model> bodyInMetres(const Object& character) {
    const auto& data = std::get<Character>(character.data);
    const AxisConversion conversion(data.axes, Axes::YUp, data.metresPerUnit);
    Model body = data.skin->empty() ? *mannequinOf(takeOf(character)) : *data.skin;
    for (int index = 0; index < body.skeleton.size(); ++index) {
        Joint& joint = body.skeleton.joints[index];
        joint = {.name = character.skeleton().joints[index].name,
                 .parent = joint.parent,
                 .offset = conversion.point(joint.offset),
                 .orientation = {toEuler(conversion.rotation(joint.orientation.quaternion()), EulerOrder::XYZ)}};
    }
    for (ModelPart& part : body.parts) {
        Mesh mesh{{}, {}, part.mesh->texture, part.mesh->twoSided};
        mesh.append(*part.mesh, conversion.matrix());
        part.mesh = std::move(mesh);
    }
    return body;
}

bool steersOnly(const Object& object) {
    return std::holds_alternative<Zone>(object.data) || std::holds_alternative<Attractor>(object.data);
}

} // namespace

ExportSource::ExportSource(const Scene& scene, const Object& object, double time) : scene_(&scene), object_(&object) {
    ExportItem item{object.name, kindOf(object).key, object.id};
    if (isSwarm(object)) {
        const FlockBodies bodies(scene, object, time, false);
        for (int boid = 0; boid < bodies.size(); ++boid)
            items_.push_back({nodeName(object, boid), item.kind, object.id, bodies.model(), bodies.colourOf(boid)});
        for (int joint = 0; joint < bodies.model()->skeleton.size(); ++joint)
            keyRates_.push_back(bodies.walks() ? 0 : bodies.keyRateOf(joint));
        return;
    }
    if (const auto* character = object.as<Character>()) {
        item.model = bodyInMetres(object);
        item.colour = character->skin->empty() ? character->colour : Vec3::Ones();
        sampler_.emplace(object.skeleton(), object.tracks);
    } else if (const auto* prop = object.as<Prop>()) {
        item.model = propModel(object);
        item.colour = animated(*prop, object, time).colour;
    }
    keyRates_.resize(item.model->skeleton.joints.size());
    items_.push_back(std::move(item));
}

void ExportSource::poseBoids(double time, const Visitor& visit) const {
    const FlockBodies bodies(*scene_, *object_, time, isFrozen(*object_));
    std::vector<FlockBodies::Transform> local(keyRates_.size());
    ExportPose pose{.joints = Pose(local.size())};
    for (int boid = 0; boid < bodies.size(); ++boid) {
        pose.world = Affine(bodies.modelToScene(boid).cast<double>());
        bodies.localPose(boid, local);
        std::ranges::transform(local, pose.joints.begin(),
                               [](const auto& joint) { return decomposed(Affine(joint.template cast<double>())); });
        visit(boid, pose);
    }
}

void ExportSource::poseAt(double time, const Visitor& visit) const {
    if (isSwarm(*object_))
        return poseBoids(time, visit);
    Evaluation evaluation(*scene_, time);
    ExportPose pose{evaluation.worldOf({object_->id}, time)};
    if (const auto* character = object_->as<Character>(); character && sampler_) {
        const AxisConversion conversion(character->axes, Axes::YUp, character->metresPerUnit);
        pose.joints = sampler_->poseAt(time - character->start);
        for (auto& [translation, rotation, scale] : pose.joints) {
            translation = conversion.point(translation);
            if (character->axes != Axes::YUp)
                std::tie(rotation, scale) =
                    std::pair(conversion.rotation(rotation),
                              Vec3(conversion.direction(scale).cwiseProduct(conversion.direction(Vec3::Ones()))));
        }
    } else if (const Model& model = *items_.front().model; !model.empty()) {
        pose = {propToScene(*object_, time), PoseSampler(model.skeleton, {}).poseAt(0)};
    } else {
        evaluation.add(*object_);
        for (const auto& [id, viewpoint] : evaluation.frame().cameras)
            pose.fieldOfView = viewpoint.verticalFov;
        for (const FrameLight& light : evaluation.frame().lights)
            pose.light = light;
    }
    visit(0, pose);
}

std::vector<ExportSource> exportSources(const Scene& scene, ObjectId only, double time, Warnings& warnings) {
    std::vector<ExportSource> sources;
    QStringList leftOut;
    for (const Shared<Object>& object : scene.objects) {
        if (only != ObjectId::None && only != object->id)
            continue;
        if (steersOnly(*object) || (!object->visible && !isCamera(*object) && only == ObjectId::None))
            leftOut << object->name;
        else
            sources.emplace_back(scene, *object, time);
        if (object->tracks.contains({objectNode, "colour"}) && !std::holds_alternative<Light>(object->data))
            warnings << Tr::tr("The keyed colour of “%1” was written as it is on the first frame.").arg(object->name);
    }
    if (sources.empty())
        throw Error(Tr::tr("The scene has no object that this format can hold."));
    if (!leftOut.isEmpty())
        warnings << Tr::tr("Zones, attractors and hidden objects were left out: %1.").arg(leftOut.join(", "));
    return sources;
}

} // namespace marey
