#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/io/formats.h"
#include "core/library/catalogue.h"
#include "core/scene/kinds/swarm_presets.h"
#include "tests/benchmarks/ratios.h"

#include <QFileInfo>

namespace marey {

namespace {

void exportGltfBesideAssimp(benchmark::State& state) {
    compare(state, "assimp", running("assimp", {"export", shortTakePath(), scratchPath("theirs.glb")}), "marey",
            running(MAREY_PROGRAM, {"convert", shortTakePath(), scratchPath("ours.glb")}));
}

/// Ours is a whole process; Blender's leaves out its start.
void exportFbxBesideBlender(benchmark::State& state) {
    while (state.KeepRunning()) {
        const double theirs = blenderSeconds({"fbx", shortTakePath(), scratchPath("theirs.fbx")});
        const double ours = secondsFor(running(MAREY_PROGRAM, {"convert", shortTakePath(), scratchPath("ours.fbx")}));
        state.counters = {{"blender", 1000 * theirs}, {"marey", 1000 * ours}, {"ratio", theirs / ours}};
    }
}

/// Returns the path of a project with only such a swarm.
QString swarmProject(const char* preset, int count, int frames) {
    Object swarm = presetSwarm(preset);
    assignStaticValues(swarm, {{"count", count}});
    const Scene scene = addObject({}, swarm);
    const QString path = scratchPath(QString("%1-%2-%3.marey").arg(preset).arg(count).arg(frames));
    Warnings warnings;
    writeScene(withSettings(scene, withSetting(scene.settings, "frames", frames)), path, {}, warnings);
    return path;
}

void gltfTenMinutesBesideOne(benchmark::State& state) {
    const auto exporting = [](int minutes) {
        return running(MAREY_PROGRAM,
                       {"convert", swarmProject("birds", 100, minutes * 60 * 24), scratchPath("flock.glb")});
    };
    compare(state, "ten", exporting(10), "one", exporting(1));
}

void gltfMemoryBesideItsFile(benchmark::State& state) {
    const QString project = swarmProject("birds", static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
    while (state.KeepRunning()) {
        const double memory = peakMegabytes({"convert", project, scratchPath("flock.glb")});
        const double file = static_cast<double>(QFileInfo(scratchPath("flock.glb")).size()) / 1e6;
        state.counters = {{"memory", memory}, {"file", file}, {"ratio", memory / file}};
    }
}

/// Megabytes beyond those of an export that bakes the same flight, and writes next to nothing.
void usdMemoryBeyondTheBake(benchmark::State& state) {
    const auto beyond = [](const char* preset, int count, int frames) {
        const QString project = swarmProject(preset, count, frames);
        return peakMegabytes({"convert", project, scratchPath("flock.usda")}) -
               peakMegabytes({"convert", project, scratchPath("flock.csv"), "--frames", "0"});
    };
    while (state.KeepRunning())
        state.counters = {{"birds_240", beyond("birds", 500, 240)},
                          {"birds_2400", beyond("birds", 500, 2400)},
                          {"walkers_240", beyond("crowd", 100, 240)},
                          {"walkers_2400", beyond("crowd", 100, 2400)}};
}

/// Both write PNGs. Ours is a whole process, with its start and its bakes; Blender's leaves out its start and its
/// import.
void recordBesideWorkbench(benchmark::State& state) {
    const Scene scene = exampleScene("square");
    const QString camera = scene.at(scene.cameras().front()).name;
    Warnings warnings;
    for (const char* name : {"shot.marey", "shot.glb"})
        writeScene(scene, scratchPath(name), {}, warnings);
    while (state.KeepRunning()) {
        const double theirs = blenderSeconds({scratchPath("shot.glb"), "time", camera}, "blender_gltf.py");
        const auto secondsAt = [&](const char* quality) {
            return secondsFor(running(MAREY_PROGRAM, {"render", scratchPath("shot.marey"), scratchPath("shot_#.png"),
                                                      "--camera", camera, "--quality", quality})) /
                   scene.settings.frames;
        };
        const double ours = secondsAt("normal");
        state.counters = {{"blender", 1000 * theirs},
                          {"marey", 1000 * ours},
                          {"draft", 1000 * secondsAt("draft")},
                          {"ratio", theirs / ours}};
    }
}

BENCHMARK(exportGltfBesideAssimp)->Iterations(10);
BENCHMARK(exportFbxBesideBlender)->Iterations(1);
BENCHMARK(gltfTenMinutesBesideOne)->Iterations(2);
BENCHMARK(gltfMemoryBesideItsFile)->Args({200'000, 2})->Args({2000, 240})->Iterations(1);
BENCHMARK(usdMemoryBeyondTheBake)->Iterations(1);
BENCHMARK(recordBesideWorkbench)->Iterations(1);

} // namespace

} // namespace marey
