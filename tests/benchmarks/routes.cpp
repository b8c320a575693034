#include "tests/support/routes.h"

#include "core/edit/edits.h"
#include "core/edit/route/route_edits.h"
#include "core/evaluate/baking.h"
#include "core/route/own_gaits.h"
#include "tests/benchmarks/ratios.h"

namespace marey {

namespace {

/// With an argument of 1, a run besides the walk.
Takes takesFor(const benchmark::State& state) {
    return state.range(0) == 0 ? Takes{ownWalk()} : Takes{ownWalk(), ownRun()};
}

WalkOrder orderLasting(double seconds, const Takes& takes) {
    return walkOrderOf(routeLasting(randomRoute(1, 1.1, seconds - 2), Transport::OnFoot, seconds), takes);
}

/// Reading the takes as gaits is done once for all of a character's routes, and is timed apart.
void solveARoute(benchmark::State& state) {
    const WalkOrder order = orderLasting(30, takesFor(state));
    const double reading = secondsFor([&] { GaitSet::of(order.rig, order.takes); });
    double best = order.seconds;
    while (state.KeepRunning())
        best = std::min(best, secondsFor([&] { benchmark::DoNotOptimize(solvedWalk(order)); }));
    state.counters.insert({{"solve", 1000 * best},
                           {"ratio", order.seconds / best},
                           {"reading", 1000 * reading},
                           {"ratio_with_reading", order.seconds / (best + reading)}});
}

void solveALongRoute(benchmark::State& state) {
    const auto solving = [takes = takesFor(state)](double seconds) {
        return [order = orderLasting(seconds, takes)] { benchmark::DoNotOptimize(solvedWalk(order)); };
    };
    compare(state, "long", solving(300), "short", solving(30));
}

/// From a point's move until the figure can be shown on its new way, beside the main thread's share of that.
void dragARoutePoint(benchmark::State& state) {
    const WalkOrder order = orderLasting(30, takesFor(state));
    std::vector<Clip> clips;
    for (const Shared<Take>& take : order.takes)
        clips.push_back({"Gait", take});
    const PointEdit start = addRouteStrip(sceneOfTake("Hero", *order.takes[0]), ObjectId{1}, order.route, clips, 0);
    const CachedScene before{start.scene, completeCaches(start.scene)};
    int step = 0;
    const auto moved = [&] {
        return movePoint(before.at(0), {start.point.owner, 7},
                         order.route.points[7].position + Vec3(1e-3 * ++step, 0, 0));
    };
    compare(state, "followed", [&] { completeCaches(moved()); }, "edit", moved);
}

BENCHMARK(solveARoute)->Arg(0)->Arg(1)->Iterations(20);
BENCHMARK(solveALongRoute)->Arg(0)->Arg(1)->Iterations(8);
BENCHMARK(dragARoutePoint)->Arg(0)->Arg(1)->Iterations(20);

} // namespace

} // namespace marey
