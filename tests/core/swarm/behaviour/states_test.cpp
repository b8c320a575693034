#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/evaluate/swarm_notes.h"
#include "core/skeleton/walker.h"
#include "core/swarm/kernels/kernels.h"
#include "tests/core/swarm/solver/flights.h"
#include "tests/support/crowds.h"

#include <QScopeGuard>

#include <oneapi/tbb/global_control.h>

namespace marey {

namespace {

/// For each boid: the time at which it is first in a state, or −1.
std::vector<double> firstTimesIn(const Flight& flight, int state) {
    std::vector<double> times(flight.boidCount(), -1);
    for (int key = countOf(flight.poses) - 1; key >= 0; --key)
        for (int boid = 0; boid < flight.boidCount(); ++boid)
            times[boid] = flight.status(key, boid).state() == state ? flight.time(key) : times[boid];
    return times;
}

Scene twoStates(Values transition, const Values& second = {{"name", "B"}}) {
    Scene scene = sceneLasting(12);
    transition.set("to", "B");
    putSwarm(scene, "birds",
             {{"count", 400},
              {"pre_roll", 1},
              {"states", ValueList{{{"name", "A"}}, second}},
              {"transitions", ValueList{transition}}});
    return scene;
}

TEST(States, ChangeAtAFrameOrAfterATimeWithTheirChanceAndDelay) {
    std::vector<double> times =
        firstTimesIn(flightOf(twoStates({{"when", "at"}, {"frame", 90}, {"chance", 0.3}, {"delay", 2}})), 1);
    std::erase(times, -1);
    EXPECT_NEAR(countOf(times), 120, 30);
    EXPECT_NEAR(std::ranges::min(times), 3, 0.1);
    EXPECT_NEAR(std::ranges::max(times), 5, 0.1);
    EXPECT_NEAR(std::reduce(times.begin(), times.end()) / countOf(times), 4, 0.2);

    times = firstTimesIn(flightOf(twoStates({{"time", 5}, {"chance", 0.5}})), 1);
    EXPECT_NEAR(static_cast<double>(std::ranges::count(times, 5)), 200, 35);
    EXPECT_NEAR(static_cast<double>(std::ranges::count(times, 10)), 100, 30);
}

TEST(States, ATransitionAtAFrameKeepsItsMomentAtAnotherRate) {
    const Scene scene = twoStates({{"when", "at"}, {"frame", 90}});
    EXPECT_NEAR(firstTimesIn(flightOf(withSettings(scene, withSetting(scene.settings, "fps", 24))), 1)[0], 3, 1e-6);
}

TEST(States, ChangeOnEnteringAZoneOrNearAnObjectAndThenFlyByTheirOwnSpeeds) {
    for (const char* cue : {"enters", "near"}) {
        Scene scene = twoStates({{"when", cue}, {"object", NodeRef{ObjectId{2}}}, {"distance", 0.001}},
                                {{"name", "B"}, {"max_speed", 0.6}});
        put(scene, {.name = "East",
                    .placement = {{60, 7, 0}},
                    .data = Zone{.rule = ZoneRule::MarksOnly, .size = {100, 50, 100}}});
        scene = setValue({scene, 0}, {{swarmId}, "pre_roll", 0});
        scene = setValue({scene, 0}, {{swarmId}, "goal", putMarker(scene, {30, 7, 0})});
        const Flight flight = flightOf(scene);
        const std::vector<double> times = firstTimesIn(flight, 1);
        for (int boid = 0; boid < flight.boidCount(); ++boid) {
            ASSERT_NEAR(placeOf(flight, roundToInt(30 * times[boid]), boid).x(), 10.25, 0.26) << cue;
            ASSERT_LT((*flight.poses.back())[boid].speed, 0.6 * 7 + 1e-3);
        }
    }
}

TEST(States, BirdsArriveAtAGoalBeyondTheirBoundsAndLandThere) {
    Scene scene = twoStates({{"when", "arrives"}}, {{"name", "B"}, {"grounded", true}, {"max_speed", 0}});
    scene.settings.frames = 1200;
    const NodeRef goal = putMarker(scene, {60, 6, 0});
    scene =
        editObject(scene, swarmId, [&](Object& swarm) { assignStaticValues(swarm, {{"goal", goal}, {"count", 40}}); });
    const Flight flight = flightOf(scene);
    for (int boid = 0; boid < flight.boidCount(); ++boid) {
        const Vec3 end = placeOf(flight, countOf(flight.poses) - 1, boid);
        EXPECT_TRUE(flight.status(countOf(flight.poses) - 1, boid).isLanded() && std::abs(end.y()) < 0.01 &&
                    (end - Vec3(60, 0, 0)).norm() < 14)
            << end.transpose();
    }
}

Scene pigeonsAndAHero() {
    Scene scene = sceneLasting(30);
    putSwarm(scene, "pigeons");
    Object hero = characterObject("Hero", walkingTake(20, 8, 24));
    hero.placement.position = {0, 0, -8};
    put(scene, hero);
    return scene;
}

TEST(States, PigeonsTakeFrightInAWaveCircleAndSettle) {
    const Flight flight = flightOf(pigeonsAndAHero());
    const std::vector<double> times = firstTimesIn(flight, 1);
    std::array<std::vector<double>, 2> halves;
    for (int boid = 0; boid < flight.boidCount(); ++boid)
        halves[placeOf(flight, roundToInt(30 * std::max(times[boid], 0.0)), boid).z() < 0 ? 0 : 1].push_back(
            times[boid]);
    const auto meanOf = [](const std::vector<double>& all) {
        return std::reduce(all.begin(), all.end()) / countOf(all);
    };
    EXPECT_GT(std::ranges::min(times), 1);
    EXPECT_GT(meanOf(halves[1]), meanOf(halves[0]) + 0.15);
    EXPECT_LT(meanOf(halves[1]), meanOf(halves[0]) + 1.5) << "The fright outruns the hero.";
    EXPECT_GT(greatest(flight, [](const BoidKey& key) { return key.position.y(); }), 3);
    for (const BoidKey& key : *flight.poses.back())
        EXPECT_LT(key.position.norm(), 9);
    EXPECT_GT(std::ranges::count_if(*flight.statuses.back(), &BoidStatus::isLanded), 60);
}

TEST(States, LandedBirdsFlyUpFromARepeller) {
    Scene scene = swarmScene(
        {{"count", 30}, {"start_landed", true}, {"pre_roll", 0}, {"min_ground_time", 100}, {"max_ground_time", 100}});
    const auto highest = [&] { return greatest(flightOf(scene), [](const BoidKey& key) { return key.position.y(); }); };
    EXPECT_EQ(highest(), 0);
    put(scene, {.name = "Dog", .data = Attractor{.strength = -2, .radius = 6}});
    EXPECT_GT(highest(), 2);
}

TEST(States, StarlingsPartRoundTheFalcon) {
    Scene scene = sceneLasting(20);
    putSwarm(scene, "starlings", {{"count", 500}});
    const Caches caches = completeCaches(scene);
    const Flight& flock = *caches.bakeOf(swarmId)->flight;
    const Flight& falcon = *caches.bakeOf(scene.swarms().back())->flight;
    std::array<int, 2> within{};
    for (int key = 0; key < countOf(flock.poses); ++key)
        for (int boid = 0; boid < flock.boidCount(); ++boid)
            for (const int ring : {0, 1})
                within[ring] +=
                    (placeOf(flock, key, boid) - placeOf(falcon, key, 0)).norm() < (ring == 0 ? 2 : 8) ? 1 : 0;
    EXPECT_GT(within[1], 5000);
    EXPECT_LT(64 * within[0], within[1] / 2) << "Beside the falcon, the flock is less than half as dense.";
}

TEST(States, SourcesGiveTheirRateAndSinksTakeAway) {
    Scene scene = sceneLasting(20);
    putSwarm(scene, "birds", {{"count", 60}, {"pre_roll", 0}, {"goal", NodeRef{ObjectId{2}}}});
    put(scene, {.name = "Out", .placement = {{40, 7, 0}}, .data = Sink{.size = {8, 14, 20}}});
    put(scene, {.name = "In", .placement = {{0, 7, 0}}, .data = Source{.rate = 4}});
    const CachedScene solved = baked(scene);
    EXPECT_EQ(boidsOn(solved, 0).size(), 0U);
    EXPECT_NEAR(countOf(boidsOn(solved, 150)), 20, 1);
    EXPECT_NEAR(countOf(boidsOn(solved, 599)), 4 * 36 / 5.25, 5);
    for (int frame = 0; frame < 600; ++frame)
        for (const BoidKey& key : boidsOn(solved, frame))
            ASSERT_LT(key.position.x(), 36.5);
    EXPECT_EQ(evaluate(solved.at(5)).batches.front().instances.size(), boidsOn(solved, 150).size());
}

TEST(States, AreTheSameBitForBitOnAnyThreadsAndInstructionSet) {
    Scene scene = pigeonsAndAHero();
    scene.settings.frames = 240;
    putSwarm(scene, "street", {{"position", Vec3(0, 0, 20)}, {"count", 600}, {"start_present", 0.6}, {"pre_roll", 2}});
    putSwarm(scene, "traffic", {{"pre_roll", 8}});
    putBlock(scene, {0, 20}, {1, 2, 3});
    const auto flights = [&] {
        std::vector<Flight> all;
        for (const auto& [id, cache] : completeCaches(scene).swarms)
            all.push_back(*cache.bake->flight);
        return all;
    };
    const std::vector<Flight> usual = flights();
    const QScopeGuard reset([] { solver::useKernelTarget(0); });
    const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
    for (const std::int64_t target : solver::kernelTargets()) {
        solver::useKernelTarget(target);
        EXPECT_TRUE(flights() == usual) << target;
    }
}

TEST(States, AreKeptInAProjectAndInAFrozenFlight) {
    Scene scene = sceneLasting(3);
    putSwarm(scene, "street");
    scene = frozenScene(scene, swarmId);
    const Scratch folder;
    Warnings warnings;
    writeScene(scene, folder.path("street.marey"), {}, warnings);
    const Scene loaded = readScene(folder.path("street.marey"), {}, warnings);
    EXPECT_TRUE(loaded.objects == scene.objects);
    EXPECT_EQ(loaded.at(swarmId).as<Swarm>()->frozen->statuses.size(), 91U);
}

TEST(States, WhatNamesNoStateIsRefusedOrReported) {
    Scene scene = twoStates({});
    EXPECT_TRUE(mentions(errorOf([&] { setValue({scene, 0}, {{swarmId}, "transitions", ValueList{{{"to", "C"}}}}); }),
                         "The states are: A, B"));
    put(scene, {.name = "In", .data = Source{.state = "C"}});
    EXPECT_TRUE(mentions(swarmWarnings(scene, {}).join(""), "names the state “C”"));
    scene = editObject(scene, swarmId, [](Object& swarm) {
        assignStaticValues(swarm, {{"goal", NodeRef{ObjectId{2}}}, {"goal_mode", "stream"}});
    });
    EXPECT_TRUE(mentions(errorOf([&] { completeCaches(scene); }), "“In” has no route"));
}

} // namespace

} // namespace marey
