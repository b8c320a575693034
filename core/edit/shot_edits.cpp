#include "core/edit/shot_edits.h"

#include "core/edit/camera_edits.h"

namespace marey {

namespace {

/// Gives the shots their places in this order.
void arrange(Scene& scene, std::span<const Shot> shots) {
    for (int place = 0; const Shot& shot : shots)
        slateOf(scene, shot).place = place++;
}

void setFirstFrame(Scene& scene, int cut, int frame) {
    const SceneSettings& settings = scene.settings;
    if (cut == 0 || cut == countOf(scene.cuts))
        throw Error(Tr::tr("The first cut's shot begins with the scene, and the last one's ends with it. To lose "
                           "frames, split the shot and leave a part out."));
    const int least = cut == 1 ? 1 : settings.frameAt(scene.cuts[cut - 1].time) + 1;
    const int most = (cut + 1 < countOf(scene.cuts) ? settings.frameAt(scene.cuts[cut + 1].time) : settings.frames) - 1;
    scene.cuts[cut].time = settings.timeOf(std::max(std::min(frame, most), least));
    if (scene.cuts[0].time >= scene.cuts[1].time)
        scene.cuts[0].time = 0;
}

void setEnd(Scene& scene, const Shot& shot, bool isFirst, int frame) {
    if (frame == (isFirst ? shot.frames.first : shot.frames.last))
        return;
    if (!shot.isExtra)
        return setFirstFrame(scene, shot.index + (isFirst ? 0 : 1), frame + (isFirst ? 0 : 1));
    const FrameRange frames = isFirst ? FrameRange{frame, std::max(frame, shot.frames.last)}
                                      : FrameRange{std::min(frame, shot.frames.first), frame};
    checkRange(frames, scene.settings.frames);
    scene.extraShots[shot.index].span = spanOfFrames(scene.settings, frames);
}

/// Adds an extra shot, directly after another in the edit.
Scene withExtraAfter(Scene scene, const Shot& shot, FrameRange frames, ObjectId camera) {
    std::vector<Shot> shots = shotsOf(scene);
    const auto before = std::ranges::find(shots, shot.slate.name, [](const Shot& one) { return one.slate.name; });
    shots.insert(before + 1, {{}, camera, frames, true, countOf(scene.extraShots)});
    scene.extraShots.push_back({spanOfFrames(scene.settings, frames), camera});
    arrange(scene, shots);
    return withShotsNamed(std::move(scene));
}

} // namespace

ParamSpecs shotRows() {
    const char* rolls = QT_TRANSLATE_NOOP("Marey", "In scene frames. Between two cuts' shots, this rolls the cut.");
    ParamSpecs specs = specsOf<Slate>();
    std::erase_if(specs, std::mem_fn(&ParamSpec::hidden));
    specs.insert(specs.begin() + 1, {{.key = "camera",
                                      .label = QT_TRANSLATE_NOOP("Marey", "Camera"),
                                      .help = QT_TRANSLATE_NOOP("Marey", "What the shot looks through."),
                                      .choices = {{"camera", QT_TRANSLATE_NOOP("Marey", "Camera")}},
                                      .type = ParamType::Reference},
                                     frameSpec("first", QT_TRANSLATE_NOOP("Marey", "First frame"), rolls),
                                     frameSpec("last", QT_TRANSLATE_NOOP("Marey", "Last frame"), rolls)});
    return specs;
}

Values valuesOfShot(const Shot& shot) {
    Values values = valuesOf(shot.slate);
    values.set("camera", NodeRef{shot.camera});
    values.set("first", shot.frames.first);
    values.set("last", std::max(shot.frames.last, 0));
    return values;
}

Scene withShotValue(Scene scene, const Shot& shot, const QString& key, const Value& value) {
    if (key == "first" || key == "last") {
        setEnd(scene, shot, key == "first", value.toInt());
    } else if (key == "camera") {
        const Object* camera = scene.find(value.toReference().object);
        if (!camera || !isCamera(*camera))
            throw Error(Tr::tr("A shot needs a camera."));
        (shot.isExtra ? scene.extraShots[shot.index].camera : scene.cuts[shot.index].camera) = camera->id;
    } else if (key == "name") {
        const QString name = value.toString().simplified();
        if (name.isEmpty() || std::ranges::any_of(shotsOf(scene), [&](const Shot& other) {
                return other.slate.name == name && other != shot;
            }))
            throw Error(Tr::tr("A shot needs a name that no other has."));
        slateOf(scene, shot).name = name;
    } else {
        assignValues(slateOf(scene, shot), {{key, value}});
    }
    return scene;
}

Scene withShotSplit(const Scene& scene, const Shot& shot, int frame) {
    if (frame <= shot.frames.first || frame > shot.frames.last)
        throw Error(
            Tr::tr("To split “%1”, put the playhead on one of its frames after the first.").arg(shot.slate.name));
    if (shot.isExtra)
        return withExtraAfter(withShotValue(scene, shot, "last", frame - 1), shot, {frame, shot.frames.last},
                              shot.camera);
    Scene result = scene;
    // The first shot begins with the scene, wherever its cut stands.
    if (shot.index == 0)
        result.cuts[0].time = std::min(result.cuts[0].time, 0.0);
    result = addCut(result, shot.camera, scene.settings.timeOf(frame)).scene;
    result.cuts[shot.index + 1].slate.omitted = shot.slate.omitted;
    return result;
}

Scene withShotRepeated(Scene scene, const Shot& shot) {
    checkRange(shot.frames, scene.settings.frames);
    const std::vector<ObjectId> cameras = scene.cameras();
    const auto next = std::ranges::upper_bound(cameras, shot.camera);
    return withExtraAfter(std::move(scene), shot, shot.frames, next == cameras.end() ? cameras.front() : *next);
}

Scene withShotMoved(Scene scene, const Shot& shot, int place) {
    const std::vector<Shot> before = shotsOf(scene);
    std::vector<Shot> shots = before;
    std::erase(shots, shot);
    shots.insert(shots.begin() + std::clamp(place, 0, countOf(shots)), shot);
    if (shots != before)
        arrange(scene, shots);
    return scene;
}

Scene withoutShot(Scene scene, const Shot& shot) {
    if (shot.isExtra)
        scene.extraShots.erase(scene.extraShots.begin() + shot.index);
    else
        scene.cuts.erase(scene.cuts.begin() + shot.index);
    return scene;
}

} // namespace marey
