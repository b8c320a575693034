#include "core/view/view_snapshot.h"

#include "core/evaluate/flight_inputs.h"

namespace marey {

namespace {

/// The root's position, averaged over a moment so that the view does not bob with each step.
Vec3 followedRoot(const Evaluator& now, ObjectId id) {
    if (!now.scene().contains({id, 0}))
        return Vec3::Zero();
    constexpr int reach = 4;
    constexpr double spacing = 0.08;

    Vec3 sum = Vec3::Zero();
    for (int sample = -reach; sample <= reach; ++sample)
        sum += now.at(now.time() + sample * spacing).positionOf({id, 0});
    return sum / (2 * reach + 1);
}

} // namespace

Box usualRange(const Evaluator& now, ObjectId swarm) {
    const FlightParams params = flightParamsOf(now.scene(), now.scene().at(swarm));
    const Vec3 half = 0.29 * params.homeVolume().cwiseProduct(Vec3(1, params.planar ? 0 : 1, 1));
    Vec3 centre = now.positionOf({swarm});
    centre.y() = params.planar ? params.groundLevel : centre.y();
    return {centre - half, centre + half};
}

bool isLoneTake(const Scene& scene) {
    return scene.objects.size() == 1 && isCharacter(*scene.objects.front());
}

ViewSettings defaultView(const Scene& scene) {
    const Evaluator start(scene, 0);
    ViewSettings view;
    const std::vector<ObjectId> characters = scene.characters();
    if (characters.empty() || !scene.swarms().empty()) {
        Box box = evaluate(start).bounds();
        for (const ObjectId id : scene.swarms())
            box.extend(usualRange(start, id));
        view.orbit = view.orbit.framing(box);
        return view;
    }
    view.followed = characters.front();
    view.skeletons = isLoneTake(scene);
    const double height = std::max(sceneHeight(scene.at(view.followed)), 0.2);
    const Box body = evaluate(start).bounds({view.followed});
    view.orbit.target = {0, body.center().y() - followedRoot(start, view.followed).y(), 0};
    view.orbit.distance = 2.2 * std::max(height, body.sizes().maxCoeff());
    return view;
}

ViewSettings following(ViewSettings view, const Evaluator& now, ObjectId character) {
    view.orbit.target += followedRoot(now, view.followed) - followedRoot(now, character);
    view.followed = character;
    return view;
}

Vec3 ViewSnapshot::anchorAt(double time) const {
    return followedRoot(at(time), view.followed);
}

ObjectId cameraOf(const ViewSettings& view, const Scene& scene, double time) {
    if (view.eye == Eye::Cuts)
        return scene.liveCamera(time);
    const Object* object = view.eye == Eye::Camera ? scene.find(view.camera) : nullptr;
    return object && isCamera(*object) ? object->id : ObjectId::None;
}

} // namespace marey
