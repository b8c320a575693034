#include "core/edit/swarm_edits.h"

#include "core/edit/character/clip_edits.h"
#include "core/edit/edits.h"
#include "core/evaluate/bodies.h"
#include "core/keys/key_edits.h"

namespace marey {

namespace {

/// With every channel that a boid's parts may move in. Only the roots of a figure travel.
Skeleton freed(Skeleton skeleton, bool isFigure) {
    for (Joint& joint : skeleton.joints) {
        if (joint.isTip || (isFigure && joint.parent >= 0))
            continue;
        joint.channels = channelTriple(ChannelKind::Position);
        std::ranges::copy(channelTriple(ChannelKind::Rotation), std::back_inserter(joint.channels));
        if (!isFigure)
            std::ranges::copy(channelTriple(ChannelKind::Scale), std::back_inserter(joint.channels));
    }
    return skeleton;
}

Object characterOfBoid(const Evaluator& now, NodeRef boid, const Progress& progress) {
    const Object& swarm = now.scene().at(boid.object);
    const SceneSettings& settings = now.scene().settings;
    const SwarmCache* cache = now.caches().find(swarm.id);
    const int member = cache ? cache->troupe->memberOf(boid.node) : 0;
    const auto bodiesOn = [&](int frame) {
        return FlockBodies(now.at(settings.timeOf(frame)), swarm, isFrozen(swarm), member);
    };
    const FlockBodies first = bodiesOn(0);
    if (first.boids().empty())
        throw Error(Tr::tr("The swarm has not been baked yet."));
    const double scale = first.modelToScene(boid.node).linear().col(0).norm();
    const Take figure{
        .skeleton = freed(first.model()->skeleton, first.walks()), .rate = settings.rate, .metresPerUnit = scale};
    std::vector<Pose> poses(settings.frames);
    std::vector<bool> present;
    std::vector<FlockBodies::Transform> joints(figure.skeleton->size());
    for (int frame = 0; frame < settings.frames; ++frame) {
        progress.report(frame, settings.frames);
        const FlockBodies bodies = bodiesOn(frame);
        bodies.localPose(boid.node, joints);
        const Affine toTake = Eigen::Scaling(1 / scale) * Affine(bodies.modelToScene(boid.node).cast<double>());
        for (int joint = 0; joint < countOf(joints); ++joint)
            poses[frame].push_back(
                decomposed((figure.skeleton->joints[joint].parent < 0 ? toTake : Affine::Identity()) *
                           Affine(joints[joint].cast<double>())));
        const Flight& flight = now.flightOf(swarm.id);
        present.push_back(flight.status(flight.keyHeldAt(settings.timeOf(frame)), boid.node).isPresent());
    }
    Object character =
        characterObject(nodeName(swarm, boid.node),
                        takeOfPoses(figure, settings.rate, settings.frames, [&](int frame) { return poses[frame]; }));
    Model skin = *first.model();
    for (ModelPart& part : skin.parts) {
        Mesh mesh = *part.mesh;
        for (Vertex& vertex : mesh.vertices)
            vertex.colour = vertex.colour.cwiseProduct(mesh.tintOf(first.colourOf(boid.node)).cast<float>());
        mesh.takesTint = true;
        part.mesh = std::move(mesh);
    }
    std::get<Character>(character.data).skin = std::move(skin);
    const bool comesOrGoes = std::ranges::count(present, false) > 0;
    for (int frame = 0; frame < settings.frames && comesOrGoes; ++frame) {
        const TrackId id{objectNode, keys::visible};
        if (frame == 0 || present[frame] != present[frame - 1])
            character.tracks[id] =
                setKey(trackFor(character, id), settings.timeOf(frame), Vec3(present[frame] ? 1 : 0, 0, 0));
    }
    return character;
}

} // namespace

bool isBoid(const Scene& scene, NodeRef node) {
    return node && node.node != objectNode && isSwarm(scene.at(node.object));
}

ValueEdit boidEditOf(const Scene& scene, NodeRef boid, const std::function<void(BoidEdit&)>& change) {
    const auto& swarm = std::get<Swarm>(scene.at(boid.object).data);
    BoidEdit edit = swarm.editOf(boid.node);
    change(edit);
    ValueList list;
    for (const BoidEdit& other : swarm.boids)
        if (other.boid != edit.boid)
            list.push_back(valuesOf(other));
    if (edit != BoidEdit{.boid = edit.boid})
        list.push_back(valuesOf(edit));
    return {{boid.object}, "boids", list};
}

Scene withBoidsHidden(Scene scene, std::span<const NodeRef> boids) {
    for (const NodeRef boid : boids)
        scene = setValue({scene, 0}, boidEditOf(scene, boid, [](BoidEdit& edit) { edit.hidden = true; }));
    return scene;
}

Scene withBoidsShown(const Scene& scene, ObjectId swarm) {
    Scene shown = scene;
    for (const BoidEdit& old : std::get<Swarm>(scene.at(swarm).data).boids)
        if (!old.character)
            shown =
                setValue({shown, 0}, boidEditOf(shown, {swarm, old.boid}, [](BoidEdit& edit) { edit.hidden = false; }));
    return shown;
}

Scene withBoidAsCharacter(const Evaluator& now, NodeRef boid, const Progress& progress) {
    Object character = characterOfBoid(now, boid, progress);
    const Clip clip{character.name, takeOf(character)};
    const Scene scene = addClip(addObject(now.scene(), std::move(character)), clip);
    return setValue({scene, now.time(), now.caches()}, boidEditOf(scene, boid, [&](BoidEdit& edit) {
                        edit.hidden = true;
                        edit.character = {scene.objects.back()->id};
                    }));
}

BoidMover::BoidMover(const Evaluator& now, NodeRef boid) : scene_(now.scene()), boid_(boid) {
    origin_ = now.positionOf(boid);
    turnable_ = {};
}

ValueEdits BoidMover::moved(const Vec3& metres) const {
    return {boidEditOf(scene_, boid_, [&](BoidEdit& edit) { edit.offset += metres; })};
}

} // namespace marey
