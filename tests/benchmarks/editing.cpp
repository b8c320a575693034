#include "core/edit/character/posing.h"
#include "core/edit/edits.h"
#include "core/io/project/project_file.h"
#include "core/library/catalogue.h"
#include "core/scene/kinds/swarm_presets.h"
#include "core/skeleton/walker.h"
#include "tests/benchmarks/ratios.h"
#include "ui/window/file_menu.h"
#include "ui/window/main_window.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QTest>

#include <ctime>

namespace marey {

namespace {

/// The Town Square example, grown to 300 props, 20 characters and 10,000 boids.
Scene largeScene() {
    Scene scene = exampleScene("square");
    const int props = countOf(scene.idsWhere([](const Object& object) { return object.as<Prop>() != nullptr; }));
    for (int prop = props; prop < 300; ++prop)
        scene =
            addObject(scene, {.name = "Box", .placement = {Vec3(20 + prop % 20, 0.5, prop / 20.0)}, .data = Prop{}});
    while (scene.characters().size() < 20)
        scene = addObject(scene, characterObject("Extra", denseTake(walkingTake(10, 8, 120))));
    return addObject(scene, presetSwarm("benchmark"));
}

/// Without the time that the thread waits for a core, since bakes run beside it.
double threadSeconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

/// The real window on a scene, with the tower selected. It is an obstacle, so moving it outdates every bake.
class OpenWindow {
public:
    explicit OpenWindow(const Scene& scene) : tower_{scene.findNamed("Tower")->id} {
        window_.show();
        document().reset(scene);
        document().selectNodes({tower_});
        if (!QTest::qWaitFor([&] { return document().baker().isDone(); }, 120'000))
            throw std::runtime_error("The bakes did not end.");
    }

    Document& document() { return window_.document(); }

    /// The main thread's median seconds for a piece of work, and for what the jobs then hand back. Nothing is painted.
    static double timeOf(const std::function<void(int)>& work) {
        std::vector<double> seconds;
        for (int step = 0; step < 60; ++step) {
            const double start = threadSeconds();
            work(step);
            const double worked = threadSeconds();
            QThread::msleep(16);
            const double woken = threadSeconds();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
            seconds.push_back(worked - start + threadSeconds() - woken);
        }
        std::ranges::sort(seconds);
        return seconds[seconds.size() / 2];
    }

    double dragObject() {
        const Manipulator gizmo(document().now(), tower_);
        document().beginGesture("Move");
        const double seconds =
            timeOf([&](int step) { document().updateGesture(gizmo.moved({0.01 * (step + 1), 0, 0})); });
        document().commitGesture();
        return seconds;
    }

    double dragKeys() {
        document().select({{tower_}, itemsIn(document().scene(), {ObjectId{1}}, {2, 3})});
        document().beginGesture("Move Keys");
        const double seconds = timeOf([&](int step) {
            document().updateGesture(
                shiftItems(document().sceneBeforeGesture(), document().itemsBeforeGesture(), (step + 1) / 24.0));
        });
        document().cancelGesture();
        return seconds;
    }

    double undoMove() {
        document().setValues("Move",
                             {{tower_, keys::position, Vec3(document().now().positionOf(tower_) + Vec3::UnitX())}});
        return undoAndRedo();
    }

    double undoAdd() {
        document().apply("Add", addObject(document().scene(), {.name = "Added", .data = Prop{}}));
        return undoAndRedo();
    }

private:
    double undoAndRedo() {
        return timeOf([&](int step) { step % 2 == 0 ? document().undoStack().undo() : document().undoStack().redo(); });
    }

    MainWindow window_;
    NodeRef tower_;
};

void editALargeScene(benchmark::State& state, double (OpenWindow::*work)()) {
    std::array best{1e9, 1e9};
    const std::array scenes{largeScene(), exampleScene("square")};
    while (state.KeepRunning()) {
        for (const int side : {0, 1}) {
            OpenWindow window(scenes[side]);
            best[side] = std::min(best[side], (window.*work)());
        }
    }
    state.counters.insert({{"large", 1000 * best[0]}, {"default", 1000 * best[1]}, {"ratio", best[0] / best[1]}});
}

/// The longest that the event loop stands still while a frozen flock of over 100 MB is saved over its older version.
void saveALargeProject(benchmark::State& state) {
    Object flock = presetSwarm("benchmark");
    assignStaticValues(flock, {{"end_time", 9}});
    const Scene live = addObject({}, flock);
    const Scene scene = freezeSwarm(live, ObjectId{1}, *completeCaches(live).bakeOf(ObjectId{1}));
    MainWindow window;
    window.document().reset(scene, saveProject(live, scratchPath("large.marey")).path);
    double longest = 0;
    double whole = 0;
    while (state.KeepRunning()) {
        window.document().apply("Rename", renameObject(scene, ObjectId{1}, QString::number(whole)));
        whole = secondsFor([&] {
            QElapsedTimer turn;
            turn.start();
            window.findChild<QAction*>("file.save")->trigger();
            while (window.files().isSaving()) {
                QCoreApplication::processEvents();
                longest = std::max(longest, static_cast<double>(turn.nsecsElapsed()) / 1e6);
                QThread::msleep(1);
                turn.start();
            }
        });
    }
    state.counters.insert({{"longest_stall", longest},
                           {"whole", 1000 * whole},
                           {"megabytes", static_cast<double>(QFileInfo(scratchPath("large.marey")).size()) / 1e6}});
}

BENCHMARK_CAPTURE(editALargeScene, dragObject, &OpenWindow::dragObject)->Iterations(2);
BENCHMARK_CAPTURE(editALargeScene, dragKeys, &OpenWindow::dragKeys)->Iterations(2);
BENCHMARK_CAPTURE(editALargeScene, undoMove, &OpenWindow::undoMove)->Iterations(2);
BENCHMARK_CAPTURE(editALargeScene, undoAdd, &OpenWindow::undoAdd)->Iterations(2);
BENCHMARK(saveALargeProject)->Iterations(3);

} // namespace

} // namespace marey
