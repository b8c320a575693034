#include "core/io/formats.h"
#include "core/library/catalogue.h"
#include "tests/benchmarks/ratios.h"

#include <QProcess>

namespace marey {

namespace {

std::function<void()> running(const QString& program, const QStringList& arguments) {
    return [=] {
        QProcess process;
        process.start(program, arguments);
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            throw std::runtime_error(process.readAllStandardError().toStdString());
    };
}

void exportGltfBesideAssimp(benchmark::State& state) {
    compare(state, "assimp", running("assimp", {"export", shortTakePath(), scratchPath("theirs.glb")}), "marey",
            running(MAREY_PROGRAM, {"convert", shortTakePath(), scratchPath("ours.glb")}));
}

/// Both write PNGs. Ours is a whole process, with its start and its bakes; Blender's leaves out its start and its
/// import.
void recordBesideWorkbench(benchmark::State& state) {
    const Scene scene = examples().front().make();
    const QString camera = scene.at(scene.cameras().front()).name;
    Warnings warnings;
    for (const char* name : {"shot.marey", "shot.glb"})
        writeScene(scene, scratchPath(name), {}, warnings);
    while (state.KeepRunning()) {
        const double theirs = blenderSeconds({"-P", QString(MAREY_SOURCE_DIR) + "/tests/data/blender_gltf.py", "--",
                                              scratchPath("shot.glb"), "time", camera});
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
BENCHMARK(recordBesideWorkbench)->Iterations(1);

} // namespace

} // namespace marey
