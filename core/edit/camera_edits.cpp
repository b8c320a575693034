#include "core/edit/camera_edits.h"

#include "core/edit/edits.h"
#include "core/keys/key_styles.h"
#include "core/scene/shots.h"

#include <numeric>

namespace marey {

namespace {

const TrackId positionTrack{objectNode, keys::position};

ValueEdits placementEdits(const Evaluator& now, ObjectId id, const Vec3& position, const Vec3& angles) {
    ValueEdits edits{{{id}, keys::position, Vec3(now.spaceOf(id).inverse() * position)}};
    if (!cameraOf(now.scene().at(id)).aim)
        edits.push_back({{id}, keys::rotation, angles});
    return edits;
}

/// The angles that give `turn` times their rotation; without a turn, the very same.
Vec3 turnedAngles(const Quat& turn, const Vec3& angles, const Vec3& near) {
    return turn.vec().isZero(0) ? angles : toEuler(turn * fromEuler(angles, Placement::order), Placement::order, near);
}

/// A camera's own angles for Bryce's, which have no roll: it keeps the one that it has in the scene.
Vec3 anglesForBryce(const Evaluator& now, ObjectId camera, const BryceCamera& bryce) {
    const Quat space = now.turnSpaceOf(camera);
    const Vec3 own = now.anglesOf(camera);
    return turnedAngles(space.conjugate(), bryce.sceneRotation(turnedAngles(space, own, own).z()), own);
}

BryceCamera bryceWith(const Evaluator& now, ObjectId camera, const Vec3& angles) {
    return BryceCamera::fromScene(now.positionOf({camera}), turnedAngles(now.turnSpaceOf(camera), angles, angles),
                                  cameraOf(now.scene().at(camera)).bryceUnits);
}

void replaceKeys(Object& object, const TrackId& id, const SharedArray<double>& times, std::span<const Vec3> values) {
    const Track present = trackFor(object, id);
    KeyIndices covered;
    for (int key = present.firstKeyFrom(times->front()); key < present.firstKeyAfter(times->back()); ++key)
        covered.push_back(key);
    Track& track = object.tracks[id] = mergeKeys(eraseKeys(present, covered), withKeys(present, times, values)).track;
    if (present.empty())
        track = withInterpolation(track, Interpolation::Linear);
}

} // namespace

LaneEdit addCut(const Scene& scene, ObjectId camera, double time) {
    const double onFrame = scene.settings.onFrame(time);
    cameraOf(scene.at(camera));
    // On a cut it changes that shot's camera. Within a shot, it follows that in the edit.
    const std::optional<int> replaced = laneAt(scene, cutsLane).itemAt(onFrame);
    const std::optional<Shot> within = shotOn(scene, scene.settings.frameAt(time));
    return placeItem(scene, cutsLane,
                     {{onFrame, onFrame},
                      NodeRef{camera},
                      replaced ? scene.cuts[*replaced].slate : Slate{.place = within ? within->slate.place : 0}});
}

ValueEdits placeCamera(const Evaluator& now, ObjectId camera, const Viewpoint& viewpoint, bool keepRoll) {
    const Vec3 present = now.anglesOf(camera);
    const Quat relative = now.turnSpaceOf(camera).conjugate() * viewpoint.rotation;
    Vec3 angles = aimAngles(relative * -Vec3::UnitZ(), toEuler(relative, Placement::order, present));
    angles.y() = unwrapDegrees(angles.y(), present.y());
    angles.z() = keepRoll ? present.z() : toEuler(relative, Placement::order, {angles.x(), angles.y(), 0}).z();
    return placementEdits(now, camera, viewpoint.position, angles);
}

BryceCamera bryceOf(const Evaluator& now, ObjectId camera) {
    return bryceWith(now, camera, now.anglesOf(camera) + now.shakeOf(camera));
}

BryceCamera steadyBryceOf(const Evaluator& now, ObjectId camera) {
    return bryceWith(now, camera, now.anglesOf(camera));
}

ValueEdits placeCamera(const Evaluator& now, ObjectId camera, const BryceCamera& bryce) {
    const double units = cameraOf(now.scene().at(camera)).bryceUnits;
    return placementEdits(now, camera, bryce.scenePosition(units), anglesForBryce(now, camera, bryce));
}

Scene keyBryceRows(const Scene& scene, ObjectId camera, int firstFrame, std::span<const BryceCamera> rows,
                   const Caches& caches) {
    if (rows.empty() || countOf(rows) > limits::frames - firstFrame)
        throw Error(Tr::tr("There must be between 1 and %1 rows.").arg(limits::frames - firstFrame));
    Camera data = cameraOf(scene.at(camera));
    data.aim = data.follow = {};
    data.evenSpeed = false;
    data.shake = 0;
    data.easing = Easing::None;
    const Scene freed = editObject(scene, camera, [&](Object& object) { object.data = data; });
    const Evaluator start(freed, 0, caches);
    std::vector<double> times;
    std::vector<Vec3> positions;
    std::vector<Vec3> angles;
    for (const BryceCamera& row : rows) {
        const Evaluator now = start.at(times.emplace_back(scene.settings.timeOf(firstFrame + countOf(times))));
        const Vec3 own = anglesForBryce(now, camera, row);
        positions.emplace_back(now.spaceOf(camera).inverse() * row.scenePosition(data.bryceUnits));
        angles.push_back(angles.empty() ? own : unwrapDegrees(own, angles.back()));
    }
    const SharedArray<double> keyTimes = std::move(times);
    Scene result = editObject(freed, camera, [&](Object& object) {
        replaceKeys(object, positionTrack, keyTimes, positions);
        replaceKeys(object, {objectNode, keys::rotation}, keyTimes, angles);
    });
    result.settings.growToHold(result.settings.timeOf(firstFrame + countOf(rows) - 1));
    return result;
}

Scene addBryceCamera(const Scene& scene, const QString& name, int firstFrame, std::span<const BryceCamera> rows) {
    const Scene grown = addObject(scene, {.name = name, .data = Camera{}});
    return keyBryceRows(grown, grown.objects.back()->id, firstFrame, rows);
}

std::vector<Vec3> pathKeys(const Evaluator& now, ObjectId id) {
    const Track path = trackFor(now.scene().at(id), positionTrack);
    const Affine space = now.spaceOf(id);
    std::vector<Vec3> points(path.size());
    for (int key = 0; key < path.size(); ++key)
        points[key] = space * path.value(key);
    return points;
}

Scene movePathKey(const Evaluator& now, ObjectId id, int key, const Vec3& metres) {
    const Vec3 offset = now.spaceOf(id).linear().inverse() * metres;
    return editObject(now.scene(), id, [&](Object& object) {
        Track& path = object.tracks.at(positionTrack);
        // A channel's first key would take the whole path along.
        for (int channel = 0; channel < 3; ++channel)
            if (const Track before = path; before.neighbour(-1, channel, 1) < 0)
                for (const double time : *before.times)
                    path = setKey(path, time, before.value(0), AxisSet().set(channel));
        path = setKey(path, path.time(key), path.value(key) + offset);
    });
}

} // namespace marey
