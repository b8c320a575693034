#include "core/io/shot_files.h"

#include "core/base/limits.h"
#include "core/edit/edits.h"
#include "core/evaluate/baking.h"
#include "core/evaluate/evaluate.h"
#include "core/evaluate/swarm_notes.h"
#include "core/io/shot/gltf/gltf_writer.h"
#include "core/io/shot/matrices.h"
#include "core/scene/shots.h"

namespace marey {

namespace {

/// What the options ask for, with only the caches that they bring.
Footage footageOf(const Scene& scene, const QString& path, const WriteOptions& options) {
    Footage footage{.cached = {scene, options.caches},
                    .frames = framesToWrite(scene.settings, options),
                    .rate = options.rate.value_or(scene.settings.rate),
                    .scope = {options.selection},
                    .axes = options.axes.value_or(Axes::YUp),
                    .metresPerUnit = options.metresPerUnit.value_or(findFormat(path)->metresPerUnit)};
    if (options.object != ObjectId::None)
        footage.scope.only.push_back(options.object);
    if (!options.shot.isEmpty()) {
        footage.name = options.shot;
        footage.scope.shotCamera = shotNamed(scene, options.shot).camera;
        footage.scope.allCameras = false;
    }
    return footage;
}

void addGround(Footage& footage) {
    constexpr double side = 1000;
    const Prop plane{.shape = Shape::Plane,
                     .size = {side, 1, side},
                     .colour = environmentAt(footage.cached.at(footage.span().start)).groundColour};
    Scene& scene = footage.cached.scene;
    scene = addObject(std::move(scene), {.name = "Ground", .data = plane});
    if (!footage.scope.only.empty())
        footage.scope.only.push_back(scene.objects.back()->id);
}

/// The ground comes after the bakes, so that no boid takes notice of it.
Footage completed(Footage footage, const WriteOptions& options, Warnings& warnings, const Progress& progress) {
    auto& [scene, caches] = footage.cached;
    caches = cachesFor(footage.span(), scene, caches, progress);
    warnings << swarmWarnings(scene, caches);
    if (options.addsGround)
        addGround(footage);
    return footage;
}

} // namespace

FrameRange framesToWrite(const SceneSettings& settings, const WriteOptions& options) {
    const FrameRange asked = options.frames.value_or(settings.range());
    checkRange(asked, settings.frames);
    const double ratio = options.rate.value_or(settings.rate) / settings.rate;
    const int first = roundToInt(std::ceil(asked.first * ratio - 1e-6));
    const FrameRange frames{first, std::max(first, roundToInt(std::floor(asked.last * ratio + 1e-6)))};
    checkRange(frames, limits::frames);
    return frames;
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

void writeMatricesFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                       const Progress& progress) {
    writeMatrices(completed(footageOf(scene, path, options), options, warnings, progress), path, warnings, progress);
}

} // namespace marey
