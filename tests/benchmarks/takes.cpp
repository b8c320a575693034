#include "core/cleanup/compare.h"
#include "core/cleanup/reduce.h"
#include "core/io/formats.h"
#include "tests/benchmarks/ratios.h"
#include "ui/charts/curve_editor.h"
#include "ui/timeline/timeline.h"

#include <QProcess>
#include <QTest>

#include <assimp/Importer.hpp>

namespace marey {

namespace {

Scene readQuietly(const QString& path) {
    Warnings warnings;
    return readScene(path, {}, warnings);
}

void readBesideAssimp(benchmark::State& state) {
    compare(
        state, "assimp", [] { Assimp::Importer().ReadFile(shortTakePath().toStdString(), 0); }, "marey",
        [] { readQuietly(shortTakePath()); });
}

void readLongTake(benchmark::State& state) {
    const QString path = longTakePath();
    compare(state, "long", [&] { readQuietly(path); }, "short", [] { readQuietly(shortTakePath()); });
    QProcess measured;
    measured.start("/usr/bin/time", {"-f", "%M", MAREY_PROGRAM, "info", path});
    measured.waitForFinished();
    state.counters["peak_MB"] = measured.readAllStandardError().toDouble() / 1024;
}

/// A take open in a document, with one view on it.
template <class View>
struct OpenTake {
    explicit OpenTake(const QString& path) {
        document.reset(readQuietly(path));
        view.resize(1200, 300);
        view.show();
        QCoreApplication::processEvents();
    }

    Document document;
    Playback playback{document};
    View view{document, playback};
};

void scrub(Document& document) {
    Composer composer;
    const ViewSnapshot snapshot{document.scene(), defaultView(document.scene())};
    for (int step = 0; step < 100; ++step) {
        document.setPlayhead(document.scene().settings.endTime() * step / 100);
        benchmark::DoNotOptimize(composer.compose(snapshot, document.playhead()));
    }
}

void scrubLongTake(benchmark::State& state) {
    OpenTake<Timeline> longTake(longTakePath());
    OpenTake<Timeline> shortTake(shortTakePath());
    compare(state, "long", [&] { scrub(longTake.document); }, "short", [&] { scrub(shortTake.document); });
}

void repaintLongTimeline(benchmark::State& state) {
    OpenTake<Timeline> longTake(longTakePath());
    OpenTake<Timeline> shortTake(shortTakePath());
    for (Timeline* timeline : {&longTake.view, &shortTake.view})
        QTest::mouseClick(timeline->viewport(), Qt::LeftButton, {}, {10, timeline->timelineLayout().rowTop(0) + 10});
    compare(state, "long", [&] { longTake.view.grab(); }, "short", [&] { shortTake.view.grab(); });
}

void repaintLongCurves(benchmark::State& state) {
    OpenTake<CurveEditor> longTake(longTakePath());
    OpenTake<CurveEditor> shortTake(shortTakePath());
    for (Document* document : {&longTake.document, &shortTake.document})
        document->selectNodes({{document->scene().objects[0]->id}});
    // Fitting thins the curves again, so this is the whole cost of a zoom, a pan or an edit.
    const auto repaint = [](CurveEditor& editor) {
        editor.fit();
        editor.grab();
    };
    compare(state, "long", [&] { repaint(longTake.view); }, "short", [&] { repaint(shortTake.view); });
}

/// Blender's side is its importer alone, without starting Blender.
void reduceBesideBlenderImport(benchmark::State& state) {
    const Take take = takeOf(*readQuietly(shortTakePath()).objects[0]);
    compare(
        state, "whole", [&] { reduceToTolerance(take, 10); }, "half",
        [&] { reduceToTolerance(take, 10, {.frames = FrameRange{0, take.frameCount() / 2}}); });
    state.counters["blender"] = 1000 * blenderSeconds({"import", shortTakePath()});
}

/// The argument is the tolerance in millimetres. "error" is the greatest that is left with as many keys.
void reduceToCountBesideTolerance(benchmark::State& state) {
    const Take take = takeOf(*readQuietly(shortTakePath()).objects[0]);
    Reduction byTolerance = reduceToTolerance(take, static_cast<double>(state.range()));
    Reduction byCount;
    compare(
        state, "count", [&] { byCount = reduceToCount(take, byTolerance.keys); }, "tolerance",
        [&] { byTolerance = reduceToTolerance(take, static_cast<double>(state.range())); });
    state.counters["error"] = compareTakes(take, byCount.take, {0, take.frameCount() - 1}).maxMm;
}

BENCHMARK(reduceToCountBesideTolerance)->Arg(3)->Arg(10)->Arg(30)->Iterations(2);
BENCHMARK(reduceBesideBlenderImport)->Iterations(2);
BENCHMARK(repaintLongCurves)->Iterations(30);
BENCHMARK(readBesideAssimp)->Iterations(15);
BENCHMARK(readLongTake)->Iterations(8);
BENCHMARK(scrubLongTake)->Iterations(30);
BENCHMARK(repaintLongTimeline)->Iterations(50);

} // namespace

} // namespace marey
