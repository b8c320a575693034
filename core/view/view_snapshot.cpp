#include "core/view/view_snapshot.h"

#include "core/edit/camera_edits.h"
#include "core/view/boid_plots.h"

#include <algorithm>

namespace marey {

namespace {

/// The root's position, averaged over a moment so that the view does not bob with each step.
Vec3 followedRoot(const Scene& scene, ObjectId id, double time) {
    if (!scene.contains({id, 0}))
        return Vec3::Zero();
    constexpr int reach = 4;
    constexpr double spacing = 0.08;
    const Evaluation evaluation(scene, time);
    Vec3 sum = Vec3::Zero();
    for (int sample = -reach; sample <= reach; ++sample)
        sum += evaluation.worldOf({id, 0}, time + sample * spacing).translation();
    return sum / (2 * reach + 1);
}

Lines tipPaths(const Scene& scene, const Object& object) {
    constexpr int mostSamples = 2500;
    const TimeSpan span = spanOf(scene, LaneScope{object.id}).value_or(TimeSpan{});
    const Clock clock = clockOf(scene, object, 0);
    const int samples = std::clamp(roundToInt(span.length() * clock.rate), 1, mostSamples);
    const PoseSampler sampler(object.skeleton(), object.tracks);
    const std::vector<std::vector<int>> children = object.skeleton().children();
    Lines lines{{}, withOpacity(tipColour, 0.75)};
    std::vector<Vec3> previous(children.size());
    for (int sample = 0; sample <= samples; ++sample) {
        const double time = span.start + span.length() * sample / samples;
        const Affine toScene = placementAt(object, time) * std::get<Character>(object.data).takeToObject();
        const std::vector<Affine> joints = sampler.worldAt(clock.toLocal(time));
        for (std::size_t joint = 0; joint < joints.size(); ++joint) {
            const Vec3 position = toScene * joints[joint].translation();
            if (sample > 0 && children[joint].empty())
                lines.addSegment(previous[joint], position);
            previous[joint] = position;
        }
    }
    return lines;
}

void highlight(Frame& frame, NodeRef selected) {
    const bool whole = selected.node == objectNode;
    for (Batch& batch : frame.batches) {
        for (Instance& instance : batch.instances) {
            if (instance.owner != selected)
                continue;
            const float amount = whole ? 0.35F : 1.0F;
            instance.colour.head<3>() += amount * (selectionColour.cast<float>() - instance.colour.head<3>());
            if (!whole && batch.impostors->empty())
                instance.transform.leftCols<3>() *= 1.35F;
        }
    }
}

void addGhost(Frame& frame, Evaluation evaluation, ObjectId id, const Eigen::Vector4f& colour,
              const Vec3& shift = Vec3::Zero()) {
    evaluation.add(evaluation.scene().at(id));
    for (const Batch& batch : evaluation.frame().batches) {
        std::vector<Instance>& ghosts = frame.batchFor(batch.mesh, DrawPass::Ghost).instances;
        std::ranges::copy(batch.skin, std::back_inserter(frame.batchFor(batch.mesh, DrawPass::Ghost).skin));
        for (const Instance& instance : batch.instances)
            ghosts.emplace_back(Instance{instance.transform, colour, {}}).transform.col(3) += shift.cast<float>();
    }
    for (const Shared<Lines>& lines : evaluation.frame().lines)
        frame.lines.emplace_back(Lines{lines->points, colour});
}

void addPreview(Picture& picture, const ViewSnapshot& snapshot, const Preview& preview, double time) {
    const Object& object = preview.scene.at(preview.object);
    const double aside = !preview.beside ? 0 : isCharacter(object) ? 0.6 * sceneHeight(object) : 1;
    addGhost(picture.frame, {preview.scene, time, {snapshot.view.figureStyle}}, object.id,
             withOpacity(preview.tint, 0.75), picture.viewpoint.rotation * Vec3(aside, 0, 0));
}

/// Ghosts of the selected objects, or of every character: red before the playhead and green after it.
void addOnionSkin(Frame& frame, const ViewSnapshot& snapshot, double time) {
    constexpr double spacing = 1.0 / 6;
    for (const Shared<Object>& object : snapshot.scene.objects) {
        const bool selected =
            std::ranges::find(snapshot.selection, object->id, &NodeRef::object) != snapshot.selection.end();
        if (object->tracks.empty() || !(snapshot.selection.empty() ? isCharacter(*object) : selected))
            continue;
        for (const int step : {-2, -1, 1, 2})
            addGhost(frame, {snapshot.scene, time + step * spacing, {snapshot.view.figureStyle}}, object->id,
                     withOpacity(step < 0 ? Vec3(1, 0.45, 0.4) : Vec3(0.45, 0.95, 0.55), 0.45 / std::abs(step)));
    }
}

} // namespace

ViewSettings defaultView(const Scene& scene) {
    ViewSettings view;
    const std::vector<ObjectId> characters = scene.characters();
    if (characters.empty() || !scene.swarms().empty()) {
        Box box = evaluate({scene.settings, scene.objects}, 0).bounds();
        for (const ObjectId id : scene.swarms()) {
            const FlightParams params = flightParamsOf(scene, scene.at(id));
            const Vec3 half = 0.29 * params.homeVolume().cwiseProduct(Vec3(1, params.planar ? 0 : 1, 1));
            const Vec3 centre = placementAt(scene.at(id), 0).translation();
            box.extend(Box(centre - half, centre + half)
                           .translated(params.planar ? Vec3(0, params.groundLevel - centre.y(), 0) : Vec3::Zero()));
        }
        view.orbit = view.orbit.framing(box);
        return view;
    }
    view.followed = characters.front();
    const double height = std::max(sceneHeight(scene.at(view.followed)), 0.2);
    const Box body = evaluate(scene, 0).bounds({view.followed});
    view.orbit.target = {0, body.center().y() - followedRoot(scene, view.followed, 0).y(), 0};
    view.orbit.distance = 2.2 * std::max(height, body.sizes().maxCoeff());
    return view;
}

ViewSettings following(ViewSettings view, const Scene& scene, double time, ObjectId character) {
    view.orbit.target += followedRoot(scene, view.followed, time) - followedRoot(scene, character, time);
    view.followed = character;
    return view;
}

Vec3 ViewSnapshot::anchorAt(double time) const {
    return followedRoot(scene, view.followed, time);
}

ObjectId ViewSnapshot::cameraAt(double time) const {
    if (view.eye == Eye::Cuts)
        return scene.liveCamera(time);
    const Object* object = view.eye == Eye::Camera ? scene.find(view.camera) : nullptr;
    return object && isCamera(*object) ? object->id : ObjectId::None;
}

Picture Composer::compose(const ViewSnapshot& snapshot, double time) {
    Picture picture{evaluate(snapshot.scene, time, {snapshot.view.figureStyle}), snapshot.view.orbit.viewpoint()};
    picture.viewpoint.position += snapshot.anchorAt(time);
    Frame& frame = picture.frame;
    if (picture.camera = snapshot.cameraAt(time); picture.camera != ObjectId::None) {
        picture.viewpoint = frame.cameras.at(picture.camera);
        for (Batch& batch : frame.batches)
            std::erase_if(batch.instances,
                          [&](const Instance& instance) { return instance.owner.object == picture.camera; });
        std::erase_if(frame.lines, [&](const Shared<Lines>& lines) { return lines->owner.object == picture.camera; });
    }
    if (!snapshot.view.overlays) {
        std::erase_if(frame.batches, [](const Batch& batch) { return batch.pass != DrawPass::Solid; });
        frame.lines.clear();
        return picture;
    }
    for (const NodeRef selected : snapshot.selection) {
        highlight(frame, selected);
        Lines trail{{}, withOpacity(selectionColour, 0.9)};
        trail.addPath(boidTrail(snapshot.scene, selected, time));
        if (!trail.points.empty())
            frame.lines.emplace_back(std::move(trail));
    }
    if (snapshot.view.paths)
        addPaths(snapshot.scene, frame);
    for (const Preview& preview : snapshot.previews)
        addPreview(picture, snapshot, preview, time);
    if (snapshot.view.onionSkin)
        addOnionSkin(frame, snapshot, time);
    return picture;
}

void Composer::addPaths(const Scene& scene, Frame& frame) {
    std::erase_if(paths_, [&](const auto& entry) { return scene.find(entry.first) != entry.second.object.get(); });
    for (const Shared<Object>& object : scene.objects) {
        if (!object->visible || !isCharacter(*object))
            continue;
        if (!paths_.contains(object->id))
            paths_[object->id] = {object, tipPaths(scene, *object)};
        frame.lines.push_back(paths_[object->id].lines);
    }
}

} // namespace marey
