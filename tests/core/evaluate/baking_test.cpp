#include "core/edit/edits.h"
#include "core/edit/parenting.h"
#include "core/edit/values.h"
#include "core/skeleton/walker.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

const FlightInputs& inputsOf(const Caches& caches, NodeRef swarm) {
    return caches.bakeOf(swarm.object)->inputs->front();
}

TEST(Baking, ACarriedObstacleOrZoneMovesWithWhatCarriesIt) {
    Scene scene;
    const NodeRef birds = put(scene, fewBirds());
    const NodeRef hips{put(scene, characterObject("Walker", walkingTake(10, 8, 24))).object, 0};
    const NodeRef shield = put(scene, {.name = "Shield", .parent = hips, .data = Prop{.obstacle = true}});
    const NodeRef zone = put(scene, {.name = "Zone", .data = Zone{}});
    scene = attach(scene, zone.object, shield, {24, 96});
    const Caches caches = completeCaches(scene);
    const std::vector<PerStep<Region>>& regions = inputsOf(caches, birds).regions;
    // The built-in walker covers 1.25 m a second, and the solver takes 30 steps in one.
    EXPECT_NEAR(regions.at(0).at(240).centre.z() - regions.at(0).at(0).centre.z(), 10, 1e-4);
    EXPECT_NEAR(regions.at(1).at(30).centre.z(), 0, 1e-4);
    EXPECT_NEAR(regions.at(1).at(240).centre.z(), 3.75, 1e-4);
}

TEST(Baking, ASwarmWaitsForTheOneWhoseBoidCarriesItsZone) {
    Scene scene;
    const NodeRef prey = put(scene, fewBirds("Prey"));
    const NodeRef hawk{put(scene, fewBirds("Hawks")).object, 2};
    put(scene, {.name = "Fear", .parent = hawk, .data = Zone{.swarm = prey}});
    const CachePlan plan = planCaches(scene);
    ASSERT_EQ(plan.orders.size(), 2U);
    EXPECT_TRUE(plan.orders[0].swarms == std::vector{hawk.object} && plan.orders[1].waits);
    const CachedScene flown = baked(scene);
    EXPECT_TRUE(isNear(inputsOf(flown.caches, prey).regions.at(0).at(150).centre.cast<double>(),
                       flown.at(5).positionOf(hawk), 1e-5));
    EXPECT_EQ(completeCaches(scene, flown.caches).bakeOf(prey.object)->flight.get(),
              flown.caches.bakeOf(prey.object)->flight.get());
}

TEST(Baking, KeyedFlagsTakeEffectOnTheirFrame) {
    Scene scene;
    const NodeRef birds = put(scene, fewBirds());
    const NodeRef wall = put(scene, {.name = "Wall", .data = Prop{}});
    const Caches caches =
        completeCaches(keyValue(keyValue(scene, wall, "obstacle", true, 2), birds, "landing", true, 3));
    const FlightInputs& inputs = inputsOf(caches, birds);
    EXPECT_TRUE(inputs.regions.at(0).at(59).strength == 0 && inputs.regions.at(0).at(60).strength == 1);
    EXPECT_TRUE(!inputs.params.at(89).landing && inputs.params.at(90).landing);
}

} // namespace

} // namespace marey
