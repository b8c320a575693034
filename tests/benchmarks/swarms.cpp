#include "core/edit/edits.h"
#include "core/evaluate/baking.h"
#include "core/scene/kinds/swarm_presets.h"
#include "core/swarm/flight/random.h"
#include "tests/benchmarks/ratios.h"
#include "ui/render/offscreen.h"

namespace marey {

namespace {

Scene benchmarkSwarm(const Values& settings) {
    Object swarm = presetSwarm("benchmark");
    assignStaticValues(swarm, settings);
    return addObject({}, std::move(swarm));
}

std::function<void()> baking(const Values& settings) {
    return [scene = benchmarkSwarm(settings)] { completeCaches(scene); };
}

/// With boxes, spheres and cylinders of one size, scattered through a box.
Scene withObstacles(Scene scene, int count, double size, const Box& within) {
    for (int index = 0; index < count; ++index) {
        const Vec3 place = within.center() + randomVector(1, index, 0).cast<double>().cwiseProduct(within.sizes() / 2);
        scene = addObject(
            std::move(scene),
            {.name = QString("Obstacle %1").arg(index),
             .placement = {place},
             .data = Prop{.shape = static_cast<Shape>(index % 3), .size = Vec3::Constant(size), .obstacle = true}});
    }
    return scene;
}

Scene plainFlock() {
    return benchmarkSwarm({});
}

/// As a shot has it: with wander, an attractor and obstacles among the boids.
Scene busyFlock() {
    return withObstacles(
        addObject(benchmarkSwarm({{"wander", 1}}), {.name = "Bait", .data = Attractor{.strength = 0.2, .radius = 10}}),
        12, 1.5, {Vec3::Constant(-5), Vec3::Constant(5)});
}

/// Both in turn, for about a second each. Ours is the whole bake: starting the boids and storing a key a step too.
void stepBesideBlender(benchmark::State& state, Scene (*makeScene)()) {
    constexpr int bakes = 12;
    const Scene scene = makeScene();
    Bake bake;
    std::vector<double> theirs;
    std::vector<double> ours;
    while (state.KeepRunning()) {
        theirs.push_back(blenderSeconds({"boids", "10000"}));
        double seconds = 0;
        for (int repeat = 0; repeat < bakes; ++repeat)
            seconds += secondsFor([&] { bake = *completeCaches(scene).bakeOf(scene.objects[0]->id); });
        ours.push_back(seconds / bakes / bake.steps);
    }
    std::ranges::sort(theirs);
    std::ranges::sort(ours);
    if (theirs.front() == 0)
        return state.SkipWithError("Blender is missing.");
    const std::size_t middle = ours.size() / 2;
    state.counters.insert({{"blender", 1000 * theirs[middle]},
                           {"marey", 1000 * ours[middle]},
                           {"ratio", theirs[middle] / ours[middle]},
                           {"neighbours", bake.meanNeighbours}});
}

void bakeTenTimesTheBoids(benchmark::State& state) {
    compare(state, "many", baking({{"count", 100'000}}), "usual", baking({}));
}

void bakeAMillionBoids(benchmark::State& state) {
    compare(state, "many", baking({{"count", 1'000'000}}), "usual", baking({}));
}

void bakeBesideFarObstacles(benchmark::State& state) {
    const Scene far = withObstacles(plainFlock(), 500, 2, {Vec3(30, -20, -200), Vec3(400, 20, 200)});
    compare(state, "far", [&] { completeCaches(far); }, "none", baking({}));
}

void bakeAmongManyObstacles(benchmark::State& state) {
    Object birds = presetSwarm("birds");
    assignStaticValues(birds, {{"count", 10'000}});
    const Scene open = addObject({}, std::move(birds));
    const Scene thicket = withObstacles(open, 300, 0.6, {Vec3(-17, 1.5, -17), Vec3(17, 12.5, 17)});
    compare(state, "among", [&] { completeCaches(thicket); }, "none", [&] { completeCaches(open); });
}

void bakeACrushedFlock(benchmark::State& state) {
    compare(state, "crushed",
            baking({{"density", 5000}, {"separation", 0}, {"cohesion", 8}, {"global_cohesion", true}}), "usual",
            baking({}));
}

const RenderOptions usualOptions{.size = {1280, 720}, .grid = false};
const Canvas usualCanvas{{1280, 720}};

/// Whole frames at 720p with anti-aliasing, from the scene to pixels in memory, beside the same frames with
/// every boid as an instanced box of 12 triangles.
void playBesidePlainInstances(benchmark::State& state) {
    const Scene scene = benchmarkSwarm({});
    ViewSnapshot snapshot{.scene = scene, .view = defaultView(scene), .caches = completeCaches(scene)};
    snapshot.view.orbit = snapshot.view.orbit.zoomed(1.7);
    const std::unique_ptr<QOffscreenSurface> surface = makeOffscreenSurface();
    OffscreenRenderer renderer(*surface, usualOptions);
    Composer composer;
    Picture plain = composer.compose(snapshot, 1.01);
    plain.frame.batches = {{shapeMesh(Shape::Box), DrawPass::Solid, plain.frame.batches.front().instances}};
    compare(
        state, "plain", [&] { renderer.draw(plain); }, "marey",
        [&] { renderer.draw(composer.compose(snapshot, 1.01, usualCanvas)); });
    state.counters["empty"] = 1000 * secondsFor([&] { renderer.draw({{}, plain.viewpoint}); });
}

/// Whole frames at 720p that play on, so that the phases' cost counts too.
std::function<void()> playing(OffscreenRenderer& renderer, const Scene& scene, double zoom) {
    ViewSnapshot snapshot{.scene = scene, .view = defaultView(scene), .caches = completeCaches(scene)};
    snapshot.view.orbit = snapshot.view.orbit.zoomed(zoom);
    return [&renderer, snapshot, frame = 0]() mutable {
        renderer.draw(Composer().compose(snapshot, ++frame / 24.0, usualCanvas));
    };
}

Scene flappingFlock() {
    return benchmarkSwarm({{"motion", staticValues(presetSwarm("birds"))["motion"]}});
}

/// The rigid birds are the same triangles as one mesh. The argument is the view's distance, in tenths of the default.
void playFlappingBesideRigid(benchmark::State& state) {
    const Scene flapping = flappingFlock();
    Object rigid = withImportedModel(*benchmarkSwarm({}).objects[0],
                                     modelOfMesh("bird", creatureModel(Creature::Bird)->flattened()));
    const std::unique_ptr<QOffscreenSurface> surface = makeOffscreenSurface();
    OffscreenRenderer renderer(*surface, usualOptions);
    const double zoom = static_cast<double>(state.range()) / 10;
    compare(state, "flapping", playing(renderer, flapping, zoom), "rigid",
            playing(renderer, addObject({}, rigid), zoom));
}

Scene walkers(int count) {
    Object swarm = presetSwarm("crowd");
    assignStaticValues(swarm, {{"count", count}, {"start_size", Vec3(50, 0, 50)}, {"bounds_size", Vec3(60, 2, 60)}});
    return addObject({}, swarm);
}

Scene thousandWalkers() {
    return walkers(1000);
}

void playWalkers(benchmark::State& state) {
    const std::unique_ptr<QOffscreenSurface> surface = makeOffscreenSurface();
    OffscreenRenderer renderer(*surface, usualOptions);
    compare(state, "thousand", playing(renderer, walkers(1000), 1), "half", playing(renderer, walkers(500), 1));
}

/// The other side poses and draws all boids with their whole meshes, into the view and the same shadow maps.
void playBesideUnculled(benchmark::State& state, Scene (*makeScene)(), double zoom) {
    const Scene scene = makeScene();
    ViewSnapshot snapshot{.scene = scene, .view = defaultView(scene), .caches = completeCaches(scene)};
    snapshot.view.orbit = snapshot.view.orbit.zoomed(zoom);
    const std::unique_ptr<QOffscreenSurface> surface = makeOffscreenSurface();
    OffscreenRenderer renderer(*surface, usualOptions);
    const auto frames = [&](bool economises) {
        return [&, economises, frame = 0]() mutable {
            renderer.setEconomising(economises);
            renderer.draw(Composer().compose(snapshot, ++frame / 24.0, economises ? usualCanvas : Canvas{}));
        };
    };
    compare(state, "off", frames(false), "marey", frames(true));
}

BENCHMARK_CAPTURE(playBesideUnculled, walkers, thousandWalkers, 1)->Iterations(8);
BENCHMARK_CAPTURE(playBesideUnculled, withinFlock, flappingFlock, 0.4)->Iterations(8);
BENCHMARK(playFlappingBesideRigid)->Arg(17)->Arg(4)->Iterations(15);
BENCHMARK(playWalkers)->Iterations(8);
BENCHMARK_CAPTURE(stepBesideBlender, plain, plainFlock)->Iterations(7);
BENCHMARK_CAPTURE(stepBesideBlender, busy, busyFlock)->Iterations(7);
BENCHMARK(bakeAMillionBoids)->Iterations(3);
BENCHMARK(bakeBesideFarObstacles)->Iterations(15);
BENCHMARK(bakeAmongManyObstacles)->Iterations(3);
BENCHMARK(bakeTenTimesTheBoids)->Iterations(3);
BENCHMARK(bakeACrushedFlock)->Iterations(5);
BENCHMARK(playBesidePlainInstances)->Iterations(15);

} // namespace

} // namespace marey
