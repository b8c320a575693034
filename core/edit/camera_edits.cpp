#include "core/edit/camera_edits.h"

#include "core/edit/edits.h"
#include "core/evaluate/evaluate.h"
#include "core/scene/references.h"

#include <numeric>

namespace marey {

namespace {

const TrackId positionTrack{objectNode, keys::position};

const Camera& cameraOf(const Scene& scene, ObjectId id) {
    const auto* camera = scene.at(id).as<Camera>();
    if (!camera)
        throw Error(Tr::tr("“%1” is not a camera.").arg(scene.at(id).name));
    return *camera;
}

Affine anchorOf(const Scene& scene, ObjectId id, double time) {
    return cameraOf(scene, id).anchorAt(Evaluation(scene, time), time);
}

Vec3 anglesOf(const Scene& scene, ObjectId id, double time) {
    return cameraOf(scene, id).anglesAt(Evaluation(scene, time), scene.at(id), time);
}

ValueEdits placementEdits(const Scene& scene, ObjectId id, double time, const Vec3& position, const Vec3& angles) {
    ValueEdits edits{{{id}, keys::position, Vec3(anchorOf(scene, id, time).inverse(Eigen::Isometry) * position)}};
    if (!cameraOf(scene, id).aim)
        edits.push_back({{id}, keys::rotation, angles});
    return edits;
}

/// Adds the same to a placement value and to all of its keys, so that it is `wanted` at `time`.
void shiftTo(Object& object, const char* key, double time, const Vec3& wanted) {
    const auto track = object.tracks.find({objectNode, key});
    if (track == object.tracks.end())
        return assignStaticValues(object, {{key, wanted}});
    KeyIndices all(track->second.size());
    std::iota(all.begin(), all.end(), 0);
    track->second = offsetKeys(track->second, all, wanted - valueAt(track->second, time));
}

void replaceKeys(Object& object, const TrackId& id, const SharedArray<double>& times, std::span<const Vec3> values) {
    const Track present = trackFor(object, id);
    KeyIndices covered;
    for (int key = present.firstKeyFrom(times->front()); key < present.firstKeyAfter(times->back()); ++key)
        covered.push_back(key);
    Track& track = object.tracks[id] = mergeKeys(eraseKeys(present, covered), withKeys(present, times, values)).track;
    if (present.empty())
        track.interpolation = Interpolation::Linear;
}

} // namespace

LaneEdit addCut(const Scene& scene, ObjectId camera, double time) {
    const double onFrame = scene.settings.timeOf(scene.settings.frameAt(time));
    cameraOf(scene, camera);
    return placeItem(scene, cutsLane, {{onFrame, onFrame}, NodeRef{camera}});
}

ValueEdits placeCamera(const Scene& scene, ObjectId camera, double time, const Viewpoint& viewpoint, bool keepRoll) {
    const Vec3 present = anglesOf(scene, camera, time);
    const Quat relative = rotationOf(anchorOf(scene, camera, time)).conjugate() * viewpoint.rotation;
    Vec3 angles = aimAngles(relative * -Vec3::UnitZ(), toEuler(relative, Placement::order, present));
    angles.y() = unwrapDegrees(angles.y(), present.y());
    angles.z() = keepRoll ? present.z() : toEuler(relative, Placement::order, {angles.x(), angles.y(), 0}).z();
    return placementEdits(scene, camera, time, viewpoint.position, angles);
}

Scene withFollowTarget(const Scene& scene, ObjectId camera, NodeRef target, double time) {
    const Scene following =
        editObject(scene, camera, [&](Object& object) { std::get<Camera>(object.data).follow = target; });
    checkReferences(following);
    const double played = playedTime(scene.at(camera), time);
    if (target.node != objectNode && isSwarm(scene.at(target.object))) {
        // To follow one boid is to ride it: from just behind and above, looking the way it flies.
        const double size = std::get<Swarm>(scene.at(target.object).data).size;
        return editObject(following, camera, [&](Object& object) {
            std::get<Camera>(object.data).ride = true;
            shiftTo(object, keys::position, played, size * Vec3(-3, 0.8, 0));
            shiftTo(object, keys::rotation, played, {-8, -90, 0});
        });
    }
    const Affine rebase = anchorOf(following, camera, time).inverse(Eigen::Isometry) * anchorOf(scene, camera, time);
    return editObject(following, camera, [&](Object& object) {
        shiftTo(object, keys::position, played, rebase * animated(object.placement, object, played).position);
    });
}

BryceCamera bryceOf(const Scene& scene, ObjectId camera, double time) {
    const Affine world = Evaluation(scene, time).worldOf({camera}, time);
    const Vec3 own = anglesOf(scene, camera, time);
    return BryceCamera::fromScene(
        world.translation(), cameraOf(scene, camera).ride ? toEuler(rotationOf(world), Placement::order, own) : own,
        cameraOf(scene, camera).bryceUnits);
}

ValueEdits placeCamera(const Scene& scene, ObjectId camera, double time, const BryceCamera& bryce) {
    const Camera& data = cameraOf(scene, camera);
    const Vec3 own = anglesOf(scene, camera, time);
    Vec3 angles = bryce.sceneRotation(own.z());
    if (data.ride) {
        const Quat anchor = rotationOf(anchorOf(scene, camera, time));
        angles.z() = toEuler(anchor * fromEuler(own, Placement::order), Placement::order, own).z();
        angles = toEuler(anchor.conjugate() * fromEuler(angles, Placement::order), Placement::order, own);
    }
    return placementEdits(scene, camera, time, bryce.scenePosition(data.bryceUnits), angles);
}

Scene keyBryceRows(const Scene& scene, ObjectId camera, int firstFrame, std::span<const BryceCamera> rows) {
    if (rows.empty() || countOf(rows) > limits::frames - firstFrame)
        throw Error(Tr::tr("There must be between 1 and %1 rows.").arg(limits::frames - firstFrame));
    Camera data = cameraOf(scene, camera);
    std::vector<double> times;
    std::vector<Vec3> positions;
    std::vector<Vec3> angles;
    for (const BryceCamera& row : rows) {
        times.push_back(scene.settings.timeOf(firstFrame + countOf(times)));
        const Vec3 present = animated(scene.at(camera).placement, scene.at(camera), times.back()).rotation;
        positions.push_back(row.scenePosition(data.bryceUnits));
        angles.push_back(angles.empty() ? row.sceneRotation(present.z())
                                        : unwrapDegrees(row.sceneRotation(present.z()), angles.back()));
    }
    const SharedArray<double> keyTimes = std::move(times);
    data.aim = data.follow = {};
    data.evenSpeed = false;
    data.easing = Easing::None;
    Scene result = editObject(scene, camera, [&](Object& object) {
        object.data = data;
        replaceKeys(object, positionTrack, keyTimes, positions);
        replaceKeys(object, {objectNode, keys::rotation}, keyTimes, angles);
    });
    result.settings.frames = std::max(result.settings.frames, firstFrame + countOf(rows));
    return result;
}

std::vector<Vec3> pathKeys(const Scene& scene, ObjectId camera, double time) {
    const Track path = trackFor(scene.at(camera), positionTrack);
    const Affine anchor = anchorOf(scene, camera, time);
    std::vector<Vec3> points(path.size());
    for (int key = 0; key < path.size(); ++key)
        points[key] = anchor * path.value(key);
    return points;
}

Scene movePathKey(const Scene& scene, ObjectId camera, double time, int key, const Vec3& metres) {
    const Vec3 offset = anchorOf(scene, camera, time).linear().transpose() * metres;
    return editObject(scene, camera, [&](Object& object) {
        object.tracks.at(positionTrack) = offsetKeys(object.tracks.at(positionTrack), std::array{key}, offset);
    });
}

} // namespace marey
