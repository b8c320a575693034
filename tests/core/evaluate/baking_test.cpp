#include "core/edit/edits.h"
#include "core/scene/kinds/swarm_presets.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

/// Birds and walkers for a minute, and a camera that lags three seconds behind the birds.
Scene longShot() {
    Scene scene{.settings = {.frames = 1440}};
    for (const char* preset : {"birds", "crowd"}) {
        Object swarm = presetSwarm(preset);
        assignStaticValues(swarm, {{"count", 9}, {"keyframe_rate", 7}});
        put(scene, std::move(swarm));
    }
    put(scene, {.name = "Camera", .data = Camera{.follow = {scene.objects[0]->id}, .followDamping = 3}});
    return scene;
}

void expectSameFrames(const Scene& scene, const Caches& some, TimeSpan span) {
    const Caches all = completeCaches(scene);
    for (const double time : {span.start, span.end})
        EXPECT_TRUE(std::ranges::equal(
            evaluate({scene, time, some}, {.boidNodes = true}).nodes,
            evaluate({scene, time, all}, {.boidNodes = true}).nodes,
            [](const FrameNode& a, const FrameNode& b) { return a.world.matrix() == b.world.matrix(); }))
            << time;
}

TEST(Baking, ForSomeFramesKeepsFewKeysAndGivesTheSameWingsLegsAndCameras) {
    const Scene scene = longShot();
    for (const TimeSpan span : {TimeSpan{0, 0}, TimeSpan{31.3, 32}, TimeSpan{59, 1439 / 24.0}}) {
        const Caches caches = cachesFor(span, scene);
        expectSameFrames(scene, caches, span);
        for (const ObjectId id : scene.swarms()) {
            const Flight& flight = *caches.bakeOf(id)->flight;
            EXPECT_TRUE(flight.time(0) > span.start - 5 && flight.times->back() < span.end + 3);
        }
    }
}

TEST(Baking, KeepsThePastOfWhatHoldsSomethingAndAllOfWhatSteersAnotherSwarm) {
    Scene scene = longShot();
    const ObjectId birds = scene.objects[0]->id;
    put(scene, {.name = "Letter", .attachments = {{{birds, 2}, 4, 9}}, .data = Prop{}});
    expectSameFrames(scene, cachesFor({30, 31}, scene), {30, 31});
    put(scene,
        {.name = "Shadow", .parent = {birds, 1}, .data = Attractor{.radius = 50, .swarm = {scene.objects[1]->id}}});
    const Caches caches = cachesFor({30, 31}, scene);
    expectSameFrames(scene, caches, {30, 31});
    EXPECT_TRUE(caches.bakeOf(birds)->complete && !caches.bakeOf(scene.objects[1]->id)->complete);
}

} // namespace

} // namespace marey
