#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "tests/core/swarm/solver/flights.h"

namespace marey {

namespace {

/// Every obstacle as it is drawn.
Mesh obstaclesIn(const Scene& scene) {
    Mesh all;
    for (const Shared<Object>& object : scene.objects)
        if (const auto* prop = object->as<Prop>(); prop && prop->obstacle)
            all.append(prop->model()->flattened(), Evaluator(scene, 0).worldOf({object->id}) * prop->modelToObject());
    return all;
}

/// How many of the segments between a boid's keys pass through a mesh. Those on the ground count a little above it.
int crossingsOf(const Flight& flight, const Mesh& mesh, double lift = 0) {
    int crossings = 0;
    for (int key = 1; key < countOf(flight.poses); ++key) {
        for (int boid = 0; boid < flight.boidCount(); ++boid) {
            const Vec3 from = placeOf(flight, key - 1, boid);
            crossings +=
                mesh.intersect({from + lift * Vec3::UnitY(), placeOf(flight, key, boid) - from}).value_or(2) <= 1 ? 1
                                                                                                                  : 0;
        }
    }
    return crossings;
}

/// The least mean speed of any boid over the second half, which tells whether one is stuck.
double slowestOf(const Flight& flight) {
    const auto later = std::span(flight.poses).subspan(flight.poses.size() / 2);
    std::vector<double> speeds(flight.boidCount());
    for (const SharedArray<BoidKey>& pose : later)
        for (int boid = 0; boid < flight.boidCount(); ++boid)
            speeds[boid] += (*pose)[boid].speed / static_cast<double>(later.size());
    return std::ranges::min(speeds);
}

void addObstacle(Scene& scene, const Placement& placement, Shape shape, const Vec3& size) {
    put(scene, {.name = "Wall", .placement = placement, .data = Prop{.shape = shape, .size = size, .obstacle = true}});
}

/// Thin walls between the corners of a star, which are sharp or blunt by turns, under a ceiling and over a floor.
void addRoom(Scene& scene, Dice& dice, double radius, double height) {
    const int count = dice.integer(3, 9);
    std::vector<Vec3> corners(count);
    for (int corner = 0; corner < count; ++corner)
        corners[corner] =
            axisRotation(1, 360.0 * corner / count) * Vec3(radius * dice.real(count < 5 ? 2 : 1, 2.6), height / 2, 0);
    for (int corner = 0; corner < count; ++corner) {
        const Vec3 way = corners[(corner + 1) % count] - corners[corner];
        addObstacle(scene, {corners[corner] + way / 2, {0, toDegrees(std::atan2(-way.z(), way.x())), 0}}, Shape::Box,
                    {way.norm() + 0.01, height, dice.real(0.002, 0.3)});
    }
    for (const double level : {0.0, height})
        addObstacle(scene, {{0, level, 0}}, Shape::Plane, {6 * radius, 1, 6 * radius});
}

/// One model of all of a scene's obstacles, in their place.
Scene withObstaclesAsAModel(const Scene& scene) {
    Object model = propOfModel(modelOfMesh("Set", obstaclesIn(scene)));
    std::get<Prop>(model.data).obstacle = true;
    return addObject(addObject({}, scene.at(swarmId)), std::move(model));
}

struct RoomCase {
    const char* preset;
    double radius;
    double height;
};

TEST(Walls, HoldBirdsCarsAndWalkersInSeededRoomsWithinTheirLimits) {
    for (unsigned seed = 0; seed < 42; ++seed) {
        Dice dice(seed);
        const auto [preset, radius, height] =
            std::array<RoomCase, 3>{{{"birds", 16, 14}, {"cars", 30, 3}, {"crowd", 5, 3}}}[seed % 3];
        const bool flies = seed % 3 == 0;
        Scene scene = swarmScene({{"count", 14},
                                  {"seed", static_cast<int>(seed)},
                                  {"bounds", 0},
                                  {"pre_roll", 0},
                                  {"spans_scene", false},
                                  {"end_time", 40},
                                  {"solid", seed < 30},
                                  {"start_size", Vec3(radius / 3, 2, radius / 3)}},
                                 preset);
        addRoom(scene, dice, radius, height);
        for (const Shape shape : {Shape::Box, seed % 2 == 0 ? Shape::Cylinder : Shape::Ramp})
            addObstacle(
                scene,
                {axisRotation(1, dice.real(0, 360)) * Vec3(0.9 * radius, height / 2, 0), dice.vector(flies ? 90 : 0)},
                shape, {dice.real(0.01, 0.2) * radius, height, 0.15 * radius});
        // Something beyond the walls draws them into the corners.
        if (seed % 5 < 2)
            put(scene, {.name = "Bait",
                        .placement = {{4 * radius, height, radius}},
                        .data = Attractor{.strength = 2, .radius = 1000}});
        if (seed % 4 == 3)
            scene = withObstaclesAsAModel(scene);
        const Flight flight = flightOf(scene);
        EXPECT_EQ(crossingsOf(flight, obstaclesIn(scene), flies ? 0 : 0.2), 0) << seed;
        ASSERT_NO_FATAL_FAILURE(checkLimits(scene, flight)) << seed;
        // Solid cars wait in a corner until those behind them have turned round.
        const double share = seed < 30 && seed % 3 == 1 ? 0.02 : seed % 5 < 2 ? 0.2 : 0.7;
        EXPECT_GT(slowestOf(flight), share * flightParamsOf(scene, scene.at(swarmId)).minSpeed) << seed;
    }
}

TEST(Walls, LeaveRoomForAWalkersShouldersAndACarsSides) {
    for (const auto& [preset, half, berth] : {std::tuple{"crowd", 10.0, 0.12}, {"cars", 40.0, 0.5}}) {
        Scene scene = swarmScene({{"bounds", 0}, {"spans_scene", false}, {"end_time", 40}}, preset);
        for (const double degrees : {0, 90, 180, 270})
            addObstacle(scene, {axisRotation(1, degrees) * Vec3(half + 0.5, 1.5, 0), {0, degrees, 0}}, Shape::Box,
                        {1, 3, 2 * half + 2});
        put(scene, {.name = "Bait", .placement = {{2 * half, 0, half}}, .data = Attractor{.radius = 1000}});
        EXPECT_LT(greatest(flightOf(scene), [](const BoidKey& key) { return key.position.cwiseAbs().maxCoeff(); }),
                  half - berth)
            << preset;
    }
}

TEST(Walls, AZoneOfAnyShapeIsNeverLeftHoweverHardSomethingPulls) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        Dice dice(seed);
        const bool flies = seed % 4 != 0;
        Scene scene = swarmScene({{"count", flies ? 30 : 12},
                                  {"bounds", 0},
                                  {"avoid_ground", false},
                                  {"pre_roll", 0},
                                  {"start_size", Vec3(3, 1, 3)},
                                  {"position", Vec3(0, 0, 0)},
                                  {"spans_scene", false},
                                  {"end_time", 25}},
                                 flies ? "birds" : "cars");
        const Zone zone{static_cast<Shape>(seed % 3), ZoneRule::StayInside, dice.vector(5) + Vec3::Constant(30),
                        dice.real(0.05, 2)};
        const NodeRef cage = put(
            scene,
            {.name = "Cage", .placement = {{}, flies ? dice.vector(90) : Vec3(90, dice.real(0, 90), 0)}, .data = zone});
        put(scene, {.name = "Bait",
                    .placement = {100 * dice.vector(1).normalized()},
                    .data = Attractor{.strength = 5, .radius = 1000}});
        const Affine toZone = Evaluator(scene, 0).worldOf(cage).inverse();
        const Flight flight = flightOf(scene);
        const double farthest = greatest(flight, [&](const BoidKey& key) {
            const Vec3 own = 2 * (toZone * key.position.cast<double>()).cwiseQuotient(zone.size).cwiseAbs();
            return zone.shape == Shape::Box      ? own.maxCoeff()
                   : zone.shape == Shape::Sphere ? own.norm()
                                                 : std::max(own.y(), masked(own, 0b101).norm());
        });
        EXPECT_TRUE(farthest > 0.6 && farthest < 1) << seed << ": " << farthest;
        ASSERT_NO_FATAL_FAILURE(checkLimits(scene, flight)) << seed;
    }
}

TEST(Walls, ABoidThatStartsInsideAnObstacleLeavesItForGood) {
    for (const char* preset : {"birds", "crowd"}) {
        for (const bool asModel : {false, true}) {
            Scene scene = swarmScene({{"pre_roll", 0},
                                      {"bounds_size", Vec3(70, 14, 70)},
                                      {"start_size", Vec3(6, 2, 6)},
                                      {"end_time", 20},
                                      {"spans_scene", false}},
                                     preset);
            // Their own ways out would lead into each other.
            for (const double x : {-2, 2})
                addObstacle(scene, {{x, 10, 0}}, Shape::Box, {5, 30, 12});
            Flight later = flightOf(asModel ? withObstaclesAsAModel(scene) : scene);
            later.poses.erase(later.poses.begin(), later.poses.begin() + 300);
            EXPECT_LT(greatest(later,
                               [](const BoidKey& key) {
                                   return std::min(4.5 - std::abs(key.position.x()), 6.0 - std::abs(key.position.z()));
                               }),
                      0)
                << preset << asModel;
        }
    }
}

TEST(Walls, WalkersGoThroughADoorwayAndNotThroughItsWall) {
    Scene scene = swarmScene({{"count", 12},
                              {"pre_roll", 0},
                              {"bounds", 0},
                              {"start_size", Vec3(3, 0, 4)},
                              {"end_time", 60},
                              {"spans_scene", false}},
                             "crowd");
    put(scene, {.name = "Wall",
                .placement = {{0, 1.5, 5}},
                .data = Prop{.shape = Shape::Doorway, .size = {200, 3, 0.2}, .obstacle = true}});
    put(scene, {.name = "Bait", .placement = {{0, 0, 12}}, .data = Attractor{.radius = 100}});
    const Flight flight = flightOf(scene);
    EXPECT_EQ(crossingsOf(flight, obstaclesIn(scene), 0.2), 0);
    // Nothing shows them the way, so only those that come straight at the door find it.
    EXPECT_GE(std::ranges::count_if(*flight.poses.back(), [](const BoidKey& key) { return key.position.z() > 5; }), 2);
}

TEST(Walls, BirdsLandAndTakeOffBesideAHouseAndNotThroughItsRoof) {
    Scene scene = swarmScene({{"count", 40},
                              {"landing", true},
                              {"flight_time", 3},
                              {"pre_roll", 0},
                              {"end_time", 40},
                              {"spans_scene", false}});
    addObstacle(scene, {{4, 1.5, 0}}, Shape::Box, {12, 3.2, 12});
    const Flight flight = flightOf(scene);
    EXPECT_EQ(crossingsOf(flight, obstaclesIn(scene)), 0);
    for (int boid = 0; boid < flight.boidCount(); ++boid)
        EXPECT_TRUE(std::ranges::any_of(flight.poses, [&](const SharedArray<BoidKey>& pose) {
            return (*pose)[boid].position.y() < 0.01;
        })) << boid;
    EXPECT_GT(slowestOf(flight), 0.5);
}

TEST(Walls, BirdsRestOnAFloorThatIsAnObstacle) {
    Scene scene = swarmScene({{"count", 10},
                              {"landing", true},
                              {"start_landed", true},
                              {"flight_time", 2},
                              {"end_time", 25},
                              {"spans_scene", false}});
    const Flight open = flightOf(scene);
    addObstacle(scene, {}, Shape::Plane, {300, 1, 300});
    EXPECT_TRUE(flightOf(scene) == open);
}

TEST(Walls, AMovingModelLetsGoOfThoseWithinIt) {
    Scene scene = swarmScene(
        {{"pre_roll", 0}, {"bounds", 0}, {"start_size", Vec3(4, 0, 4)}, {"end_time", 15}, {"spans_scene", false}},
        "crowd");
    addObstacle(scene, {{0, 1, 0}}, Shape::Box, {8, 4, 8});
    scene = withObstaclesAsAModel(scene);
    const NodeRef house{scene.objects[1]->id};
    scene =
        keyValue(keyValue(scene, house, keys::position, Vec3(0, 1, 0), 0), house, keys::position, Vec3(0, 1.5, 0), 15);
    for (const Flight flight = flightOf(scene); const BoidKey& key : *flight.poses.back())
        EXPECT_GT(key.position.cwiseAbs().maxCoeff(), 4);
}

TEST(Walls, KeyedLimitsAndAKeyedGroundTrapNoBird) {
    Scene scene = swarmScene({{"count", 10},
                              {"bounds", 0},
                              {"position", Vec3(0, -9, 0)},
                              {"pre_roll", 0},
                              {"end_time", 25},
                              {"spans_scene", false}});
    scene = keyValue(keyValue(scene, {swarmId}, "avoid_ground", false, 0), {swarmId}, "avoid_ground", true, 1);
    for (const Flight flight = flightOf(scene); const BoidKey& key : *flight.poses.back())
        EXPECT_GT(key.position.y(), 0);
    scene = keyValue(keyValue(swarmScene({{"count", 10}}), {swarmId}, "max_speed", 7, 4), {swarmId}, "max_speed", 0, 5);
    for (const Flight flight = flightOf(scene); const BoidKey& key : *flight.poses.back())
        EXPECT_EQ(key.speed, 0);
}

TEST(Walls, HoldInTheProjectsWhereTheyOnceFailed) {
    for (const char* name : {"room_crowd", "room_cars", "wall_birds", "blocks_cars"}) {
        const QString path = QString(MAREY_SHARED_DIR "/faults/flocks/%1.marey").arg(name);
        if (!QFileInfo::exists(path))
            GTEST_SKIP() << path.toStdString() << " is absent.";
        Warnings warnings;
        const Scene scene = readScene(path, {}, warnings);
        EXPECT_EQ(crossingsOf(flightOf(scene, scene.swarms().front()), obstaclesIn(scene), 0.2), 0) << name;
    }
}

} // namespace

} // namespace marey
