#include "core/io/shot_files.h"

#include "core/base/limits.h"
#include "core/edit/character/clip_edits.h"
#include "core/edit/character/strip_edits.h"
#include "core/edit/edits.h"
#include "core/evaluate/baking.h"
#include "core/evaluate/evaluate.h"
#include "core/evaluate/swarm_notes.h"
#include "core/io/shot/fbx/fbx_writer.h"
#include "core/io/shot/gltf/gltf_writer.h"
#include "core/io/shot/matrices.h"
#include "core/io/shot/usd/usd_writer.h"
#include "core/scene/shots.h"

namespace marey {

namespace {

ExportScope scopeOfOptions(const Scene& scene, const WriteOptions& options) {
    ExportScope scope{options.selection};
    if (options.object != ObjectId::None)
        scope.only.push_back(options.object);
    if (!options.shot.isEmpty()) {
        scope.shotCamera = shotNamed(scene, options.shot).camera;
        scope.allCameras = false;
    }
    return scope;
}

/// What the options ask for, with only the caches that they bring.
Footage footageOf(const Scene& scene, const QString& path, const WriteOptions& options) {
    Footage footage{.cached = {scene, options.caches},
                    .frames = framesToWrite(scene.settings, options),
                    .rate = options.rate.value_or(scene.settings.rate),
                    .scope = scopeOfOptions(scene, options),
                    .axes = options.axes.value_or(Axes::YUp),
                    .metresPerUnit = options.metresPerUnit.value_or(findFormat(path)->metresPerUnit)};
    if (!options.shot.isEmpty())
        footage.name = options.shot;
    return footage;
}

void addGround(Footage& footage) {
    constexpr double side = 1000;
    // A floor of the set may lie at the ground's own height, and must show.
    constexpr double depth = 0.003;
    const Prop plane{.shape = Shape::Plane,
                     .size = {side, 1, side},
                     .colour = environmentAt(footage.cached.at(footage.span().start)).groundColour};
    Scene& scene = footage.cached.scene;
    scene = addObject(std::move(scene), {.name = "Ground", .placement = {{0, -depth, 0}}, .data = plane});
    if (!footage.scope.only.empty())
        footage.scope.only.push_back(scene.objects.back()->id);
}

/// The ground comes after the bakes, so that no boid takes notice of it.
Footage completed(Footage footage, const WriteOptions& options, Warnings& warnings, const Progress& progress) {
    auto& [scene, caches] = footage.cached;
    // A velocity leads to the frame after.
    caches = cachesFor({footage.span().start, footage.span().end + 1 / footage.rate}, scene, caches, progress);
    warnings << swarmWarnings(scene, caches);
    if (options.addsGround)
        addGround(footage);
    return footage;
}

/// The shots of the edit, in its order. They share the footage's caches, which must be good for all of them.
std::vector<Footage> takesOfShots(const Footage& footage, const WriteOptions& options) {
    std::vector<Footage> takes;
    for (const Shot& shot : editOf(footage.cached.scene)) {
        Footage& take = takes.emplace_back(footage);
        take.frames = framesToWrite(footage.settings(), {.frames = shot.frames, .rate = options.rate});
        take.name = shot.slate.name;
        take.scope.shotCamera = shot.camera;
    }
    return takes;
}

/// A scene of only the character, at the origin, with nothing on top of its base.
Scene sceneOfFigure(const Scene& scene, const Object& character) {
    Object figure{.id = character.id, .name = character.name, .tracks = character.tracks, .data = character.data};
    figure.placement.scale = character.placement.scale;
    std::erase_if(figure.tracks, [](const auto& entry) { return !entry.first.isOfTake(); });
    auto& data = std::get<Character>(figure.data);
    data.layers.clear();
    data.activeLayer = LayerId::Base;
    data.aims = {};
    data.ending = Ending::Hold;
    data.plantsFeet = false;
    return {.settings = scene.settings, .objects = {std::move(figure)}, .nextId = scene.nextId};
}

/// One character, as it plays each of the project's clips from frame 0.
std::vector<Footage> takesOfClips(const Footage& footage, bool withGround, Warnings& warnings,
                                  const Progress& progress) {
    const Scene& scene = footage.cached.scene;
    const std::vector<ObjectId> offered =
        scene.idsWhere([&](const Object& object) { return isCharacter(object) && footage.scope.holds(scene, object); });
    if (offered.empty())
        throw Error(Tr::tr("A take for each clip needs a character to play them."));
    const Object& character = scene.at(offered.front());
    if (scene.idsWhere([&](const Object& object) { return footage.scope.holds(scene, object); }).size() > 1 ||
        withGround)
        warnings << Tr::tr("With a take for each clip, only the character “%1” is written.").arg(character.name);
    std::vector<Footage> takes;
    for (const Clip& clip : projectClips(scene)) {
        progress.check();
        try {
            const Scene playing = withStrips(sceneOfFigure(scene, character), {character.id}, {newStrip(clip, 0)});
            const FrameRange frames{0, roundToInt(std::floor(clip.take->duration() * footage.rate + 1e-6))};
            takes.push_back({{playing, completeCaches(playing)},
                             frames,
                             footage.rate,
                             {},
                             footage.axes,
                             footage.metresPerUnit,
                             clip.name});
        } catch (const Error& error) {
            warnings << Tr::tr("The clip “%1” was left out: %2").arg(clip.name, error.cause());
        }
    }
    if (takes.empty())
        throw Error(Tr::tr("The project has no clip that “%1” can play.").arg(character.name));
    return takes;
}

} // namespace

Warnings omissionsFrom(const Scene& scene, const WriteOptions& options) {
    return options.takes == TakeSplit::Clips ? Warnings() : scopeOfOptions(scene, options).omissions(scene);
}

void writeGltfFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                   const Progress& progress) {
    Footage footage = footageOf(scene, path, options);
    if (footage.axes != Axes::YUp || footage.metresPerUnit != 1)
        warnings << Tr::tr("glTF is always in metres with Y up; the unit and axes asked for were not applied.");
    std::tie(footage.axes, footage.metresPerUnit) = std::pair(Axes::YUp, 1);
    checkFileSize(footage, gltfCosts);
    writeGltf(completed(std::move(footage), options, warnings, progress), path, warnings, progress);
}

void writeFbxFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                  const Progress& progress) {
    if (options.takes != TakeSplit::Scene && options.frames)
        throw Error(Tr::tr("Takes of clips or of shots have frames of their own, so no range or shot can be chosen."));
    const Footage footage = footageOf(scene, path, options);
    if (options.takes == TakeSplit::Clips)
        return writeFbx(takesOfClips(footage, options.addsGround, warnings, progress), path, warnings, progress);
    checkFileSize(footage, fbxCosts);
    const Footage baked = completed(footage, options, warnings, progress);
    writeFbx(options.takes == TakeSplit::Shots ? takesOfShots(baked, options) : std::vector{baked}, path, warnings,
             progress);
}

void writeUsdFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                  const Progress& progress) {
    Footage footage = footageOf(scene, path, options);
    if (footage.axes == Axes::YUpLeft || footage.axes == Axes::ZUpLeft) {
        warnings << Tr::tr("USD is always right-handed, so only the up axis was applied.");
        footage.axes = footage.axes == Axes::YUpLeft ? Axes::YUp : Axes::ZUp;
    }
    writeUsd(completed(std::move(footage), options, warnings, progress), path, warnings, progress);
}

void writeMatricesFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                       const Progress& progress) {
    writeMatrices(completed(footageOf(scene, path, options), options, warnings, progress), path, warnings, progress);
}

} // namespace marey
