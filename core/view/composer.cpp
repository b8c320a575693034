#include "core/view/composer.h"

#include "core/edit/lanes.h"
#include "core/evaluate/bodies.h"
#include "core/evaluate/looks.h"
#include "core/scene/dependencies.h"
#include "core/view/boid_plots.h"
#include "core/view/daylight.h"

#include <algorithm>
#include <ranges>

namespace marey {

namespace {

Lines tipPaths(const Evaluator& start, const Object& object) {
    const Scene& scene = start.scene();
    constexpr int mostSamples = 2500;
    const TimeSpan span = spanOf(scene, LaneScope{object.id}).value_or(TimeSpan{});
    const Clock clock = clockOf(scene, object, 0);
    const int samples = std::clamp(roundToInt(span.length() * clock.rate), 1, mostSamples);

    const std::vector<std::vector<int>> children = object.skeleton().children();
    Lines lines{{}, withOpacity(tipColour, 0.75)};
    std::vector<Vec3> previous(children.size());
    for (int sample = 0; sample <= samples; ++sample) {
        const Evaluator now = start.at(span.start + span.length() * sample / samples);
        const Affine toScene = now.takeToScene(object.id);
        const std::vector<Affine> joints = forwardKinematics(object.skeleton(), now.poseOf(object.id));
        for (std::size_t joint = 0; joint < joints.size(); ++joint) {
            const Vec3 position = toScene * joints[joint].translation();
            if (sample > 0 && children[joint].empty())
                lines.addSegment(previous[joint], position);
            previous[joint] = position;
        }
    }
    return lines;
}

std::vector<const void*> pathInputs(const Evaluator& now, const Object& character) {
    std::vector<const void*> inputs{&character};
    for (const auto& [id, arrangement] : now.caches().arrangements)
        inputs.push_back(arrangement.get());
    if (!character.parent && character.attachments.empty())
        return inputs;
    for (const Shared<Object>& object : now.scene().objects) {
        const Bake* bake = now.caches().bakeOf(object->id);
        inputs.insert(inputs.end(), {object.get(), bake ? bake->flight.get() : nullptr});
    }
    return inputs;
}

/// Tints a joint, a boid or a flock, which are too small or too many to outline.
void highlight(Frame& frame, NodeRef selected) {
    const bool whole = selected.node == objectNode;
    for (Batch& batch : frame.batches) {
        if (whole && batch.impostors->empty())
            continue;
        for (Instance& instance : batch.instances) {
            if (whole ? instance.owner.object != selected.object : instance.owner != selected)
                continue;
            instance.colour.head<3>() +=
                (whole ? 0.35F : 1.0F) * (selectionColour.cast<float>() - instance.colour.head<3>());
            if (batch.impostors->empty())
                instance.transform.leftCols<3>() *= 1.35F;
        }
    }
}

void addSelection(Picture& picture, const Evaluator& now, std::span<const NodeRef> selection) {
    Frame& frame = picture.frame;
    for (const NodeRef selected : selection) {
        const Object& object = now.scene().at(selected.object);
        // A tint would hide the colours that were asked for.
        if (const auto* swarm = object.as<Swarm>();
            !swarm || !(swarm->showsStates || swarm->editOf(selected.node).recoloured))
            highlight(frame, selected);
        picture.bared.push_back(object.id);
        Lines trail{{}, withOpacity(selectionColour, 0.9)};
        trail.addPath(boidTrail(now, selected));
        if (selected.node == objectNode) {
            picture.outlined.push_back(object.id);
            if (const NodeRef holder = holderAt(object, now.time()))
                trail.addSegment(now.positionOf(selected), now.positionOf(holder));
            // A camera's path always shows.
            if (const Track* path = findTrack(object.tracks, {objectNode, keys::position}); path && !isCamera(object))
                trail.addPath(pathPoints(*path, now.spaceOf(object.id)));
        }
        if (!trail.points.empty())
            frame.lines.emplace_back(std::move(trail));
    }
    std::ranges::sort(picture.bared);
    std::ranges::sort(picture.outlined);
    std::ranges::set_difference(now.scene().withDescendants(picture.outlined), picture.outlined,
                                std::back_inserter(picture.faintlyOutlined));
    for (Shared<Lines>& lines : frame.lines)
        if (std::ranges::binary_search(picture.outlined, lines->owner.object) &&
            frame.bounds(lines->owner).sizes().isZero())
            lines = Lines{lines->points, withOpacity(selectionColour, 0.9), lines->owner};
}

/// The edges at which a mesh's faces do not share their vertices, as pairs of points.
std::vector<Vec3> creasesOf(const Mesh& mesh) {
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> uses;
    for (std::size_t index = 0; index < mesh.indices.size(); ++index)
        ++uses[std::minmax(mesh.indices[index], mesh.indices[index - index % 3 + (index + 1) % 3])];
    std::vector<Vec3> points;
    for (const auto& [edge, count] : uses)
        for (const std::uint32_t end : {edge.first, edge.second})
            if (count == 1)
                points.emplace_back(mesh.vertices[end].position.cast<double>());
    return points;
}

/// In a flat view, faces that look the same way have one shade, so only their edges tell a wall from a floor.
void addCreases(Picture& picture, const Scene& scene) {
    constexpr std::size_t mostIndices = 3000;
    const Vec3 nearer = -0.002 * picture.viewpoint.flatHeight * picture.viewpoint.forward();
    const auto isProp = [&](const Instance& one) { return one.owner && scene.at(one.owner.object).as<Prop>(); };
    Lines lines{{}, withOpacity(Vec3(0.1, 0.11, 0.13), 0.45)};
    for (const Batch& batch : picture.frame.batches) {
        if (batch.mesh->indices.size() > mostIndices || !batch.impostors->empty() ||
            std::ranges::none_of(batch.instances, isProp))
            continue;
        const std::vector<Vec3> creases = creasesOf(*batch.mesh);
        for (const Instance& instance : batch.instances | std::views::filter(isProp))
            for (const Vec3& point : creases)
                lines.points.emplace_back((instance.world() * point + nearer).cast<float>());
    }
    if (!lines.points.empty())
        picture.frame.lines.emplace_back(std::move(lines));
}

void addGhost(Frame& frame, const Frame& ghost, const Eigen::Vector4f& colour, const Vec3& shift = Vec3::Zero()) {
    const bool hasBody = std::ranges::count(ghost.batches, DrawPass::Solid, &Batch::pass) > 0;
    for (const Batch& batch : ghost.batches) {
        if (batch.pass == DrawPass::Bones || (batch.pass == DrawPass::Guide && hasBody))
            continue;
        std::vector<Instance>& ghosts = frame.batchFor(batch.mesh, DrawPass::Ghost).instances;
        std::ranges::copy(batch.skin, std::back_inserter(frame.batchFor(batch.mesh, DrawPass::Ghost).skin));
        for (const Instance& instance : batch.instances)
            ghosts.emplace_back(Instance{instance.transform, colour, {}}).transform.col(3) += shift.cast<float>();
    }
    for (const Shared<Lines>& lines : ghost.lines) {
        Lines moved{lines->points, colour};
        for (Eigen::Vector3f& point : moved.points)
            point += shift.cast<float>();
        frame.lines.emplace_back(std::move(moved));
    }
}

Look usualLookOf(const ViewSettings& view, const Picture& picture) {
    return view.capsules                                        ? Look::Capsules
           : view.skeletons && picture.camera == ObjectId::None ? Look::Skeleton
                                                                : Look::Body;
}

Lens lensAt(const Evaluator& now, ObjectId id) {
    const auto camera = now.dataOf<Camera>(now.scene().at(id));
    return lensOf(camera.focalLength, camera.fStop, focusDistanceOf(now, id));
}

/// All but its frame and its overlays.
Picture framed(const ViewSnapshot& snapshot, const Evaluator& now, ObjectId camera, const Canvas& canvas) {
    Picture picture{
        .frame = {}, .viewpoint = snapshot.view.orbit.viewpoint(), .camera = camera, .variation = canvas.variation};
    Viewpoint& eye = picture.viewpoint;
    eye.position += snapshot.anchorAt(now.time());
    if (camera != ObjectId::None) {
        eye = now.viewpointOf(camera);
        eye.verticalFov = fieldOfView(focalLengthFor(eye.verticalFov, canvas.gate), 1);
        picture.gate = canvas.gate;
    }
    eye = varied({eye, canvas.size}, camera == ObjectId::None ? Lens{} : lensAt(now, camera), canvas.variation);
    return picture;
}

void addPreview(Picture& picture, const ViewSnapshot& snapshot, const Preview& preview, double time) {
    const Object& object = preview.scene.at(preview.object);
    const double aside = !preview.beside ? 0 : isCharacter(object) ? 0.6 * sceneHeight(object) : 1;
    // The snapshot's own arrangements would stand in for the preview's.
    const Caches flights = snapshot.caches.withoutArrangements();
    addGhost(
        picture.frame,
        evaluate({preview.scene, time, flights}, {.usualLook = usualLookOf(snapshot.view, picture), .only = object.id}),
        withOpacity(preview.tint, 0.75), picture.viewpoint.rotation * Vec3(aside, 0, 0));
}

/// Ghosts of the selected objects, or of every character: red before the playhead and green after it.
void addOnionSkin(Picture& picture, const ViewSnapshot& snapshot, double time) {
    constexpr double spacing = 1.0 / 6;
    for (const Shared<Object>& object : snapshot.scene.objects) {
        const bool selected =
            std::ranges::find(snapshot.selection, object->id, &NodeRef::object) != snapshot.selection.end();
        if (isStill(snapshot.scene, *object) || !(snapshot.selection.empty() ? isCharacter(*object) : selected))
            continue;
        for (const int step : {-2, -1, 1, 2})
            addGhost(picture.frame,
                     evaluate(snapshot.at(time + step * spacing),
                              {.usualLook = usualLookOf(snapshot.view, picture), .only = object->id}),
                     withOpacity(step < 0 ? Vec3(1, 0.45, 0.4) : Vec3(0.45, 0.95, 0.55), 0.45 / std::abs(step)));
    }
}

} // namespace

double shutterTime(const Evaluator& now) {
    return environmentAt(now).shutter / 360 / now.scene().settings.rate;
}

Picture Composer::compose(const ViewSnapshot& snapshot, double time, const Canvas& canvas) {
    const Variation& variation = canvas.variation;
    const Evaluator middle = snapshot.at(time);
    const Evaluator now = middle.at(time + (snapshot.chronophotograph ? 0 : variation.moment * shutterTime(middle)));
    Picture picture = framed(snapshot, now, cameraOf(snapshot.view, snapshot.scene, time), canvas);
    EvaluationOptions options{.usualLook = usualLookOf(snapshot.view, picture),
                              .stateColours = snapshot.view.overlays,
                              .routeGuides = snapshot.view.overlays,
                              .visibleAt = time};
    bounds_.age();
    if (!canvas.size.isZero())
        options.sightOf = [&](const Frame& rest) {
            return sightOf(rest, {picture.viewpoint, canvas.size}, variation, bounds_);
        };
    Frame& frame = picture.frame = evaluate(now, options);
    if (snapshot.chronophotograph)
        addMoments(frame, now, *snapshot.chronophotograph, options.usualLook, variation.threshold);
    if (picture.camera != ObjectId::None) {
        // Whoever watches the cuts watches the film, in which other cameras would hide the actors.
        const std::vector<ObjectId> unseen =
            snapshot.view.eye == Eye::Cuts ? snapshot.scene.cameras() : std::vector{picture.camera};
        const auto isUnseen = [&](NodeRef owner) { return std::ranges::binary_search(unseen, owner.object); };
        for (Batch& batch : frame.batches)
            std::erase_if(batch.instances, [&](const Instance& instance) { return isUnseen(instance.owner); });
        std::erase_if(frame.lines, [&](const Shared<Lines>& lines) { return isUnseen(lines->owner); });
    }
    if (!snapshot.view.overlays) {
        std::erase_if(frame.batches, [](const Batch& batch) { return batch.pass != DrawPass::Solid; });
        frame.lines.clear();
        return picture;
    }
    if (picture.viewpoint.isFlat())
        addCreases(picture, snapshot.scene);
    addSelection(picture, now, snapshot.selection);
    if (snapshot.view.paths)
        addPaths(now, frame);
    for (const Preview& preview : snapshot.previews)
        addPreview(picture, snapshot, preview, time);
    if (snapshot.view.onionSkin)
        addOnionSkin(picture, snapshot, time);
    return picture;
}

void Composer::addPaths(const Evaluator& now, Frame& frame) {
    const Scene& scene = now.scene();
    std::erase_if(paths_, [&](const auto& entry) {
        return !scene.find(entry.first) || pathInputs(now, scene.at(entry.first)) != entry.second.inputs;
    });
    for (const ObjectId id : scene.characters()) {
        if (!scene.isVisible(id, now.time()))
            continue;
        if (!paths_.contains(id))
            paths_[id] = {pathInputs(now, scene.at(id)), {scene, now.caches()}, tipPaths(now, scene.at(id))};
        frame.lines.push_back(paths_[id].lines);
    }
}

} // namespace marey
