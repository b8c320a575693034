#include "core/edit/edits.h"
#include "core/edit/lane_edits.h"
#include "core/edit/lanes.h"
#include "core/edit/values.h"
#include "core/evaluate/baking.h"
#include "core/evaluate/evaluate.h"
#include "core/io/project/project.h"
#include "core/scene/kinds/swarm_presets.h"
#include "tests/core/swarm/solver/flights.h"

#include <oneapi/tbb/global_control.h>

namespace marey {

namespace {

Values randomSwarm(Dice& dice) {
    const double fastest = dice.real(0.5, 15);
    const int rate = dice.pick(std::array{10, 30, 60});
    return {{"count", dice.integer(1, 40)},
            {"seed", dice.integer(0, 9999)},
            {"step_rate", rate},
            {"keyframe_rate", rate},
            {"pre_roll", 0},
            {"spans_scene", false},
            {"end_time", 6},
            {"initial_speed", dice.real(0, 20)},
            {"min_speed", dice.integer(0, 2) * dice.real(0, fastest / 2)},
            {"max_speed", fastest},
            {"max_acceleration", dice.real(0.5, 40)},
            {"max_turning", dice.real(5, 600)},
            {"max_climb_angle", dice.pick(std::array{10, 45, 90})},
            {"planar", dice.integer(0, 4) == 0},
            {"banking_factor", dice.real(0, 3)},
            {"max_bank_angle", dice.real(0, 80)},
            {"max_bank_rate", dice.real(5, 400)},
            {"pitching_factor", dice.real(0, 2)},
            {"min_pitch_angle", dice.real(-80, 0)},
            {"max_pitch_angle", dice.real(0, 80)},
            {"max_pitch_rate", dice.real(5, 400)},
            {"separation", dice.real(-2, 6)},
            {"alignment", dice.real(-2, 4)},
            {"cohesion", dice.real(-2, 6)},
            {"wander", dice.real(0, 8)},
            {"global_cohesion", dice.integer(0, 1) == 0},
            {"bounds_size", Vec3(dice.vector(4) + Vec3::Constant(8))},
            {"landing", dice.integer(0, 3) == 0},
            {"flight_time", 1}};
}

TEST(Swarms, EveryLimitHoldsOnEveryStep) {
    Dice dice(8);
    for (int trial = 0; trial < 60; ++trial) {
        const Scene scene = addObject(swarmScene(randomSwarm(dice)),
                                      {.name = "Zone",
                                       .placement = {{2, 8, 0}},
                                       .data = Zone{.shape = static_cast<Shape>(trial % 3), .strength = 50}});
        ASSERT_NO_FATAL_FAILURE(checkLimits(scene, flightOf(scene))) << "trial " << trial;
    }
}

TEST(Swarms, ThreadsAndRatesNeverChangeTheFlight) {
    const Values settings{{"count", 1500}, {"pre_roll", 0}, {"spans_scene", false}, {"end_time", 2}};
    const Flight flight = flightOf(swarmScene(settings));
    const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
    Scene other = swarmScene(settings);
    other.settings = withSetting(other.settings, "fps", 50);
    EXPECT_TRUE(flightOf(other) == flight);
    const Flight sparse = flightOf(setValue({other, 0}, {{swarmId}, "keyframe_rate", 4}));
    EXPECT_EQ(sparse.poses.size(), 9U);
    EXPECT_TRUE(sparse.poses[4] == flight.poses[30]);
    EXPECT_FALSE(flightOf(setValue({other, 0}, {{swarmId}, "seed", 2})) == flight);
}

TEST(Swarms, DegenerateFlocksStayFinite) {
    const Vec3 nothing(0, 0, 0);
    for (const Values& settings : {Values{{"count", 1}},
                                   {{"min_speed", 0}, {"max_speed", 0}},
                                   {{"start_size", nothing}},
                                   {{"start_size", nothing}, {"min_speed", 0}, {"initial_speed", 0}, {"wander", 0}},
                                   {{"max_acceleration", 0}, {"max_turning", 0}, {"landing", true}},
                                   {{"max_climb_angle", 90},
                                    {"initial_speed", 0},
                                    {"min_speed", 0},
                                    {"start_size", nothing},
                                    {"count", 1},
                                    {"wander", 0},
                                    {"cruise", 0},
                                    {"bounds", 0}}}) {
        const Scene scene =
            addObject(swarmScene(settings), {.name = "Above", .placement = {{0, 20, 0}}, .data = Attractor{}});
        EXPECT_EQ(greatest(flightOf(scene),
                           [](const BoidKey& key) {
                               return !std::isfinite(key.position.sum() + key.heading + key.pitch + key.bank +
                                                     key.speed);
                           }),
                  0);
    }
}

TEST(Swarms, PresetsStayInBoundsAndApart) {
    for (const char* preset : {"birds", "fish", "insects"}) {
        const Scene scene = swarmScene({{"spans_scene", false}, {"end_time", 30}}, preset);
        const Vec3 half = flightParamsOf(scene, scene.at(swarmId)).boundsSize / 2;
        const Flight flight = flightOf(scene);
        EXPECT_LT(greatest(flight,
                           [&](const BoidKey& key) {
                               return (key.position.cast<double>() - scene.at(swarmId).placement.position)
                                   .cwiseAbs()
                                   .cwiseQuotient(half)
                                   .maxCoeff();
                           }),
                  1)
            << preset;
        Box last;
        for (const BoidKey& key : *flight.poses.back())
            last.extend(key.position.cast<double>());
        EXPECT_GT(last.diagonal().norm(), 0.3 * half.norm()) << preset;
    }
}

TEST(Swarms, BoidsTurnInTimeForZonesAndObstacles) {
    const Scene open = swarmScene({{"bounds", 0}, {"spans_scene", false}, {"end_time", 25}, {"count", 80}});
    const Scene caged = addObject(open, {.name = "Cage",
                                         .placement = {{0, 8, 0}},
                                         .data = Zone{Shape::Sphere, ZoneRule::StayInside, Vec3::Constant(36)}});
    EXPECT_LT(greatest(flightOf(caged), [](const BoidKey& key) { return (key.position - Vec3f(0, 8, 0)).norm(); }), 18);
    const Scene tower =
        addObject(caged, {.name = "Tower",
                          .placement = {{9, 15, 0}},
                          .data = Prop{.shape = Shape::Cylinder, .size = {4, 60, 4}, .obstacle = true}});
    EXPECT_LT(greatest(flightOf(tower),
                       [](const BoidKey& key) { return -std::hypot(key.position.x() - 9, key.position.z()); }),
              -2);
}

TEST(Swarms, PredatorsChaseAndPreyFlees) {
    Scene scene = swarmScene({{"count", 40}, {"bounds", 0}});
    Object hawk = presetSwarm("birds");
    assignStaticValues(hawk, {{"count", 1}, {"step_rate", 60}, {"seed", 5}, {"bounds", 0}});
    scene = addObject(scene, hawk);
    const ObjectId hawkId = scene.objects[1]->id;
    const auto meanGap = [&](const Scene& shot) {
        const CachedScene flown = baked(shot);
        double sum = 0;
        for (int tenth = 0; tenth < 100; ++tenth) {
            const Vec3f hunter = flown.at(tenth / 10.0).flockOf(hawkId).value()[0].position;
            const FlockPose prey = flown.at(tenth / 10.0).flockOf(swarmId).value();
            float nearest = 1e9F;
            for (int boid = 0; boid < prey.size(); ++boid)
                nearest = std::min(nearest, (prey[boid].position - hunter).norm());
            sum += nearest;
        }
        return sum / 100;
    };
    const Scene chase = addObject(scene, {.name = "Chase", .data = Attractor{{swarmId}, 3, 1000, {hawkId}}});
    EXPECT_LT(meanGap(chase), 3);
    EXPECT_GT(meanGap(scene), 10);
    const Scene feared = addObject(chase, {.name = "Fear", .data = Attractor{{hawkId}, -4, 40, {swarmId}}});
    EXPECT_GT(meanGap(feared), 2 * meanGap(chase));
    EXPECT_EQ(removeObjects({chase, 0}, {hawkId}).objects.size(), 1U);
}

TEST(Swarms, ALandedBoidIsStillAndLevelForItsTime) {
    const Flight flight = flightOf(swarmScene({{"count", 30},
                                               {"landing", true},
                                               {"start_landed", true},
                                               {"flight_time", 3},
                                               {"min_ground_time", 1},
                                               {"max_ground_time", 2},
                                               {"spans_scene", false},
                                               {"end_time", 20}}));
    EXPECT_LT(greatest(flight, [](const BoidKey& key) { return -key.position.y(); }), 0.01);
    EXPECT_LT(greatest(flight,
                       [](const BoidKey& key) {
                           return key.speed == 0 ? std::abs(key.pitch) + std::abs(key.bank) + key.position.y() : 0;
                       }),
              2e-3);
    for (int boid = 0; boid < flight.boidCount(); ++boid) {
        std::vector<int> rests{0};
        for (const SharedArray<BoidKey>& pose : flight.poses) {
            if ((*pose)[boid].speed == 0)
                ++rests.back();
            else if (rests.back() > 0)
                rests.push_back(0);
        }
        ASSERT_GE(rests.size(), 3U) << boid;
        for (const int keys : std::span(rests).first(rests.size() - 1))
            EXPECT_TRUE(keys >= 30 && keys <= 62) << keys;
    }
}

TEST(Swarms, KeyedSpeedsAreCaughtUpWith) {
    Scene scene = keyValue(swarmScene({{"count", 10}}), {swarmId}, "max_speed", 7, 4);
    scene = keyValue(scene, {swarmId}, "max_speed", 1, 4.1);
    const Flight flight = flightOf(scene);
    for (const BoidKey& key : *flight.poses.back())
        EXPECT_NEAR(key.speed, 1, 1e-3);
}

TEST(Swarms, TheRotationIsTheStatedOneInZUp) {
    const BoidKey key{Vec3f::Zero(), 40, 25, -60};
    const Quat zUp = AxisConversion(Axes::YUp, Axes::ZUp).rotation(Quat(key.rotation().cast<double>()).normalized());
    EXPECT_LT(zUp.angularDistance(axisRotation(2, 40) * axisRotation(1, -25) * axisRotation(0, 60)), 1e-6);
    const Mat3 turn = Swarm{.faces = Direction::MinusY, .up = Direction::PlusZ}.modelToBoid();
    EXPECT_TRUE(isNear(turn * Vec3(0, -2, 1), {2, 1, 0}) && turn.determinant() > 0);
}

TEST(Swarms, FrozenKeysAreSavedDraggedAndLeftAloneByTheSolver) {
    const Scene live = swarmScene({{"count", 5}, {"keyframe_rate", 2}});
    const auto boidAt = [](const Scene& scene, double time) {
        return Evaluator(scene, time, completeCaches(scene)).positionOf({swarmId, 3});
    };
    const Scene frozen = setValue({frozenScene(live, swarmId), 0}, {{swarmId}, "seed", 77});
    const Scene reopened = parseProject(projectText(frozen), {});
    EXPECT_TRUE(reopened == frozen && planCaches(reopened).orders.empty());
    EXPECT_TRUE(isNear(boidAt(reopened, 3.3), boidAt(live, 3.3)));
    EXPECT_TRUE(
        isNear(boidAt(shiftItems(frozen, itemsIn(frozen, {swarmId}, {3, 3}), 0.25).scene, 3.25), boidAt(live, 3)));
    EXPECT_FALSE(isFrozen(unfreezeSwarm({frozen, 0}, swarmId).at(swarmId)));
}

TEST(Swarms, FrozenKeysAllSurviveADragAndUnfreezingLeavesNoDanglingBoid) {
    const Scene live =
        addObject(swarmScene({{"count", 20}}), {.name = "Camera", .data = Camera{.follow = {swarmId, 15}}});
    const Scene frozen = setValue({frozenScene(live, swarmId), 0}, {{swarmId}, "count", 10});
    const LaneSelection all = itemsIn(frozen, {swarmId}, {0, 99});
    EXPECT_EQ(shiftItems(frozen, all, 0.3).items.begin()->second.size(), 301U);
    for (const Scene& thawed : {unfreezeSwarm({frozen, 0}, swarmId), deleteItems(frozen, all).scene})
        EXPECT_TRUE(parseProject(projectText(thawed), {}) == thawed);
}

TEST(Swarms, ACameraAimsAtTheCentreOrRidesABoid) {
    Scene scene = addObject(swarmScene({{"count", 20}}), {.name = "Camera", .data = Camera{}});
    const Caches caches = completeCaches(scene);
    const NodeRef camera{scene.objects[1]->id};
    Vec3 centre = Vec3::Zero();
    for (int boid = 0; boid < 20; ++boid)
        centre += Evaluator(scene, 4, caches).worldOf({swarmId, boid}).translation() / 20;
    EXPECT_TRUE(isNear(evaluate({setValue({scene, 0}, {camera, "aim", NodeRef{swarmId}}), 4, caches})
                           .cameras.at(camera.object)
                           .forward(),
                       centre.normalized(), 1e-6));
    scene = keyValue(scene, camera, keys::position, Vec3(50, 0, 0), 0);
    const Viewpoint riding =
        evaluate({setValue({scene, 0}, {camera, "follow", NodeRef{swarmId, 3}}), 4, caches}).cameras.at(camera.object);
    const Vec3 toBoid = Evaluator(scene, 4, caches).worldOf({swarmId, 3}).translation() - riding.position;
    EXPECT_TRUE(toBoid.norm() < 2.5 && toBoid.normalized().dot(riding.forward()) > 0.98);
}

TEST(Swarms, ContradictionsAndHugeBakesAreRefusedByName) {
    const auto refusal = [](const char* key, double value) {
        return errorOf([&] { setValue({swarmScene({}), 0}, {{swarmId}, key, value}); });
    };
    EXPECT_TRUE(mentions(refusal("min_speed", 50), "(min_speed) is 50, which is above Most speed (max_speed)"));
    EXPECT_TRUE(mentions(refusal("start_time", 50), "Start time is 50, which is above End time at"));
    EXPECT_TRUE(mentions(refusal("count", 4e6), "Lower Count,"));
}

} // namespace

} // namespace marey
