#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/evaluate/swarm_notes.h"
#include "core/skeleton/walker.h"
#include "tests/core/swarm/solver/flights.h"
#include "tests/support/crowds.h"

namespace marey {

namespace {

const Flight& flightIn(const CachedScene& baked, ObjectId swarm) {
    return *baked.caches.bakeOf(swarm)->flight;
}

/// How far the furthest of a swarm's walkers ends from where `wanted` says, given where it began.
double worstMiss(const Flight& flight, const std::function<Vec3(const Vec3&)>& wanted) {
    double worst = 0;
    for (int boid = 0; boid < flight.boidCount(); ++boid)
        worst = std::max(worst,
                         (placeOf(flight, countOf(flight.poses) - 1, boid) - wanted(placeOf(flight, 0, boid))).norm());
    return worst;
}

/// The least distance from any key to a prop's box, over the ground.
double clearanceOf(const Flight& flight, const Object& block) {
    const Vec3 half = block.as<Prop>()->size / 2;
    return -greatest(flight, [&](const BoidKey& key) {
        return -masked(((key.position.cast<double>() - block.placement.position).cwiseAbs() - half).cwiseMax(0), 0b101)
                    .norm();
    });
}

TEST(Walkers, BlocksThatMeetOrCrossKeepApartAndAllArrive) {
    for (int seed = 1; seed <= 6; ++seed) {
        Scene scene = sceneLasting(75);
        std::vector<std::pair<ObjectId, Vec3>> blocks;
        for (int way = 0; way < 4; way += seed % 2 + 1) {
            const Vec3 from = axisRotation(1, 90.0 * way) * Vec3(13, 0, 0);
            blocks.emplace_back(putMarchers(scene, from, seed % 2 == 0 ? 36 : 100, 10 * seed + way), from);
        }
        const CachedScene solved = baked(scene);
        EXPECT_GT(leastSpacingOf(solved), 0.4) << seed;
        for (const auto& block : blocks)
            EXPECT_LT(worstMiss(flightIn(solved, block.first),
                                [&](const Vec3& start) { return Vec3(start - 2 * block.second); }),
                      0.7)
                << seed;
    }
}

TEST(Walkers, ACircleSwapsSidesWithinItsLimits) {
    for (int seed = 1; seed <= 4; ++seed) {
        Scene scene = sceneLasting(70);
        putSwarm(scene, "crowd",
                 {{"count", 20 * seed},
                  {"seed", seed},
                  {"start_layout", "ring"},
                  {"start_size", Vec3(24, 0, 24)},
                  {"pre_roll", 0},
                  {"goal", NodeRef{ObjectId{2}}},
                  {"goal_mode", "opposite"}});
        putMarker(scene, Vec3::Zero());
        const CachedScene solved = baked(scene);
        EXPECT_GT(leastSpacingOf(solved), 0.4) << seed;
        EXPECT_LT(worstMiss(flightIn(solved, swarmId), [](const Vec3& start) { return Vec3(-start); }), 0.7) << seed;
        checkLimits(scene, flightIn(solved, swarmId));
    }
}

/// A room of 10 m by 10, with a door in its wall at X = 5, and a sink beyond that.
Scene roomWithADoor(double door, int seed) {
    Scene scene = sceneLasting(110);
    putSwarm(scene, "crowd",
             {{"count", 100},
              {"seed", seed},
              {"start_size", Vec3(8.5, 0, 8.5)},
              {"pre_roll", 0},
              {"goal", NodeRef{ObjectId{2}}}});
    put(scene, {.name = "Out", .placement = {{12, 1, 0}}, .data = Sink{}});
    putBlock(scene, {-5, 0}, {0.2, 3, 10});
    for (const double side : {-1, 1}) {
        putBlock(scene, {0, 5 * side}, {10.2, 3, 0.2});
        putBlock(scene, {5, side * (2.5 + door / 4)}, {0.2, 3, 5 - door / 2});
    }
    return scene;
}

/// The most times that any walker changes the way that it turns, in a second, counting only turns of over 10°.
double worstJitterOf(const Flight& flight) {
    double worst = 0;
    for (int boid = 0; boid < flight.boidCount(); ++boid) {
        int reversals = 0;
        int keys = 0;
        float extreme = (*flight.poses[0])[boid].heading;
        float way = 1;
        for (; keys < countOf(flight.poses) && flight.status(keys, boid).isPresent(); ++keys) {
            const float turned = way * ((*flight.poses[keys])[boid].heading - extreme);
            extreme += turned > 0 || turned < -10 ? way * turned : 0;
            reversals += turned < -10 ? 1 : 0;
            way = turned < -10 ? -way : way;
        }
        worst = std::max(worst, reversals / (5 + flight.time(keys - 1)));
    }
    return worst;
}

TEST(Walkers, ADoorPassesAsManyAsRealOnesDoAndNobodyJitters) {
    for (int seed = 0; seed < 6; ++seed) {
        const double door = 1.2 + 0.4 * (seed % 3);
        const CachedScene solved = baked(roomWithADoor(door, seed));
        const Flight& flight = flightIn(solved, swarmId);
        std::vector<double> passings;
        for (int boid = 0; boid < flight.boidCount(); ++boid)
            for (int key = 0; key < countOf(flight.poses) && countOf(passings) == boid; ++key)
                if (placeOf(flight, key, boid).x() > 5.1)
                    passings.push_back(flight.time(key));
        ASSERT_EQ(passings.size(), 100U) << seed;
        std::ranges::sort(passings);
        const double flow = 80 / (passings[90] - passings[10]) / door;
        RecordProperty("flow_" + std::to_string(seed), std::to_string(flow));
        RecordProperty("jitter_" + std::to_string(seed), std::to_string(worstJitterOf(flight)));
        EXPECT_TRUE(flow > 1 && flow < 2.2) << seed << ": " << flow;
        EXPECT_LT(worstJitterOf(flight), 0.75) << seed;
        EXPECT_GT(leastSpacingOf(solved), 0.4) << seed;
        EXPECT_TRUE(boidsOn(solved, 3299).empty()) << seed;
        for (const Shared<Object>& object : std::span(solved.scene.objects).subspan(2))
            EXPECT_GT(clearanceOf(flight, *object), 0.12) << seed;
    }
}

TEST(Walkers, FindTheirWayThroughSeededYardsAndGatherRoundTheGoal) {
    for (unsigned seed = 0; seed < 6; ++seed) {
        Dice dice(seed);
        Scene scene = sceneLasting(70);
        putSwarm(scene, "crowd",
                 {{"count", 30},
                  {"position", Vec3(-16, 0, 0)},
                  {"start_size", Vec3(5, 0, 8)},
                  {"goal", NodeRef{ObjectId{2}}},
                  {"together", 0.2 * seed}});
        putMarker(scene, {17, 0, 0});
        for (int block = 0; block < 9; ++block)
            putBlock(scene, {dice.real(-8, 8), dice.real(-8, 8)}, {dice.real(0.2, 3), 2, dice.real(0.2, 7)});
        const CachedScene solved = baked(scene);
        const Flight& flight = flightIn(solved, swarmId);
        EXPECT_LT(placeOf(flight, 0, 0).x(), -12) << "They wait out the pre-roll.";
        EXPECT_LT(worstMiss(flight, [](const Vec3& /*start*/) { return Vec3(17, 0, 0); }), 5) << seed;
        EXPECT_EQ(std::ranges::max(*flight.poses.back(), {}, &BoidKey::speed).speed, 0) << seed;
        EXPECT_EQ(swarmWarnings(scene, solved.caches), QStringList());
        for (const Shared<Object>& object : std::span(scene.objects).subspan(2))
            EXPECT_GT(clearanceOf(flight, *object), 0.12) << seed;
    }
}

TEST(Walkers, ClimbStairsAndRampsToAGoalAndReportOneWithNoWayUp) {
    for (const Shape way : {Shape::Stairs, Shape::Ramp, Shape::Sphere}) {
        Scene scene = sceneLasting(45);
        putSwarm(scene, "crowd",
                 {{"count", 10},
                  {"position", Vec3(6, 0, -4)},
                  {"start_size", Vec3(4, 0, 4)},
                  {"goal", NodeRef{ObjectId{2}}}});
        putMarker(scene, {0, 1.36, 4});
        putBlock(scene, {0, 4}, {7, 1.36, 8});
        put(scene, {.name = "Way",
                    .placement = {{0, 0.68, -1.3}, {0, 180, 0}},
                    .data = Prop{.shape = way, .size = {2, 1.36, 2.6}}});
        const CachedScene solved = baked(scene);
        const bool isOpen = way != Shape::Sphere;
        const std::vector<BoidKey> ends = boidsOn(solved, 1349);
        EXPECT_EQ(
            std::ranges::count_if(
                ends, [&](const BoidKey& key) { return std::abs(key.position.y() - (isOpen ? 1.36 : 0)) < 0.01; }),
            10)
            << static_cast<int>(way);
        EXPECT_EQ(swarmWarnings(scene, solved.caches).join("").contains("no way to “Marker”"), !isOpen);
    }
}

TEST(Walkers, VisitAListOfGoalsInTurn) {
    Scene scene = sceneLasting(60);
    const std::array places{Vec3(10, 0, 0), Vec3(10, 0, 12), Vec3(-6, 0, 8)};
    putSwarm(scene, "crowd",
             {{"count", 8},
              {"start_size", Vec3(4, 0, 4)},
              {"goal", NodeRef{ObjectId{2}}},
              {"goal_wait", 1},
              {"goals", ValueList{{{"goal", NodeRef{ObjectId{3}}}}, {{"goal", NodeRef{ObjectId{4}}}}}}});
    for (const Vec3& place : places)
        putMarker(scene, place);
    const Flight flight = flightOf(scene);
    for (int boid = 0; boid < flight.boidCount(); ++boid) {
        std::size_t visited = 0;
        for (int key = 0; key < countOf(flight.poses) && visited < places.size(); ++key)
            visited += (placeOf(flight, key, boid) - places[visited]).norm() < 2.8 ? 1 : 0;
        EXPECT_EQ(visited, places.size()) << boid;
    }
}

TEST(Walkers, MakeWayForTheHeroAndIfAskedForTheCamera) {
    for (const char* preset : {"crowd", "audience"}) {
        Scene scene = sceneLasting(16);
        putSwarm(scene, preset,
                 {{"count", 50},
                  {"bounds_size", Vec3(14, 2, 14)},
                  {"start_size", Vec3(11, 0, 11)},
                  {"avoids_cameras", true}});
        Object figure = characterObject("Hero", walkingTake(16, 8, 24));
        figure.placement.position = {0, 0, -10};
        const NodeRef hero{put(scene, figure).object, 0};
        put(scene, {.name = "Lens", .placement = {{3, 1.6, 0}}, .data = Camera{}});
        const CachedScene solved = baked(scene);
        double fromHero = 9;
        double fromLens = 9;
        for (int frame = 0; frame < scene.settings.frames; ++frame) {
            for (const BoidKey& key : boidsOn(solved, frame)) {
                fromHero = std::min(
                    fromHero,
                    masked(key.position.cast<double>() - solved.at(frame / 30.0).positionOf(hero), 0b101).norm());
                fromLens = std::min(fromLens, masked(key.position.cast<double>() - Vec3(3, 0, 0), 0b101).norm());
            }
        }
        EXPECT_GT(fromHero, 0.4) << preset;
        EXPECT_GT(fromLens, 0.7) << preset;
    }
}

TEST(Walkers, AStreetStaysBusyAndCompanionsStayTogether) {
    Scene scene = sceneLasting(90);
    putSwarm(scene, "street");
    const CachedScene solved = baked(scene);
    EXPECT_GT(leastSpacingOf(solved), 0.4);
    for (int frame = 0; frame < scene.settings.frames; frame += 100) {
        const std::vector<BoidKey> boids = boidsOn(solved, frame);
        const auto standing = std::ranges::count(boids, 0.0F, &BoidKey::speed);
        EXPECT_TRUE(boids.size() > 40 && standing < countOf(boids) / 2)
            << frame << ": " << boids.size() << ", " << standing;
    }
    const Swarm& swarm = *scene.at(swarmId).as<Swarm>();
    std::vector<float> gaps;
    for (int second = 0; second < 90; second += 5) {
        const FlockPose flock = solved.at(second).flockOf(swarmId).value();
        for (int boid = 1; boid < flock.size(); ++boid)
            if (partyOf(boid, flock.size(), swarm.flight.seed, swarm.directions.together).first < boid &&
                flock.status(boid).isPresent() && flock.status(boid - 1).isPresent())
                gaps.push_back((flock[boid].position - flock[boid - 1].position).norm());
    }
    ASSERT_GT(gaps.size(), 200U);
    std::ranges::sort(gaps);
    EXPECT_LT(gaps[gaps.size() * 3 / 4], 1.6);
}

/// Whether the outlines of two cars, 4.2 m by 1.8, overlap.
bool overlap(const BoidKey& a, const BoidKey& b) {
    const Vec3f half(2.1F, 0, 0.9F);
    return std::ranges::none_of(std::array{a.rotation().col(0).eval(), a.rotation().col(2).eval(),
                                           b.rotation().col(0).eval(), b.rotation().col(2).eval()},
                                [&](const Vec3f& axis) {
                                    return std::abs(axis.dot(a.position - b.position)) >
                                           (a.rotation().transpose() * axis).cwiseAbs().dot(half) +
                                               (b.rotation().transpose() * axis).cwiseAbs().dot(half);
                                });
}

TEST(Cars, NeverOverlapAndKeepMoving) {
    for (int seed = 0; seed < 6; ++seed) {
        Scene scene = sceneLasting(120);
        putSwarm(scene, seed % 2 == 0 ? "traffic" : "cars", {{"seed", seed}});
        const CachedScene solved = baked(scene);
        double speed = 0;
        int counted = 0;
        for (int frame = 0; frame < scene.settings.frames; frame += 3) {
            const std::vector<BoidKey> cars = boidsOn(solved, frame);
            for (std::size_t one = 0; one < cars.size(); ++one) {
                speed += frame > 3000 ? cars[one].speed : 0;
                counted += frame > 3000 ? 1 : 0;
                for (std::size_t other = 0; other < one; ++other)
                    ASSERT_FALSE((cars[one].position - cars[other].position).norm() < 5 &&
                                 overlap(cars[one], cars[other]))
                        << seed << ", frame " << frame;
            }
        }
        EXPECT_GT(speed / counted, 4) << seed;
    }
}

} // namespace

} // namespace marey
