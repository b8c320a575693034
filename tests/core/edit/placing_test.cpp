#include "core/edit/edits.h"
#include "core/edit/placing.h"
#include "core/io/formats.h"
#include "core/io/text/arithmetic.h"
#include "core/mesh/ground.h"
#include "core/view/dropping.h"
#include "tests/support/performance.h"

namespace marey {

namespace {

Scene withEdits(Scene scene, const ValueEdits& edits, double time = 0) {
    for (const ValueEdit& edit : edits)
        scene = setValue({scene, time}, edit);
    return scene;
}

TEST(Placing, SeveralObjectsMoveTurnAndGrowAsOneThingUnderAnyParents) {
    for (unsigned seed = 0; seed < 30; ++seed) {
        Dice dice(seed);
        Scene scene;
        const NodeRef holder =
            put(scene, {.name = "Holder", .placement = {dice.vector(3), dice.vector(80), 2}, .data = Group{}});
        const std::array ids{
            put(scene,
                {.name = "A", .parent = holder, .placement = {dice.vector(3), dice.vector(80)}, .data = Marker{}})
                .object,
            put(scene, {.name = "B", .placement = {dice.vector(3), dice.vector(80)}, .data = Marker{}}).object};
        const Evaluator now(scene, 0);
        const ObjectMover mover(now, ids, seed % 2 == 0 ? GizmoAxes::World : GizmoAxes::Local);
        const Vec3 middle = (now.positionOf({ids[0]}) + now.positionOf({ids[1]})) / 2;
        const auto aboutMiddle = [&](const Mat3& change) {
            return Affine(Eigen::Translation3d(middle) * change * Eigen::Translation3d(-middle));
        };
        const Vec3 way = dice.vector(4);
        const Vec3 axis = seed % 2 == 0 ? Vec3::UnitZ() : Vec3(now.worldOf({ids[1]}).linear().col(2));
        for (const auto& [edits, change] :
             {std::pair{mover.moved(way), Affine(Eigen::Translation3d(way))},
              std::pair{mover.turned(2, 70), aboutMiddle(Eigen::AngleAxisd(toRadians(70), axis).matrix())},
              std::pair{mover.scaled({}, 1.5, 0), aboutMiddle(1.5 * Mat3::Identity())}})
            for (const ObjectId id : ids)
                ASSERT_TRUE(isSamePose(Evaluator(withEdits(scene, edits), 0).worldOf({id}), change * now.worldOf({id})))
                    << seed;
    }
}

TEST(Placing, ACharacterTurnsAboutItsFeet) {
    const Scene scene = scenePlaying({ownWalkClip()});
    const ObjectMover mover({scene, 2}, std::array{hero}, GizmoAxes::World);
    const Vec3 hips = placeOf(scene, "Hips", 2);
    ASSERT_GT(hips.z(), 1);
    EXPECT_TRUE(isNear(mover.origin(), {hips.x(), 0, hips.z()}));
    EXPECT_TRUE(isNear(placeOf(withEdits(scene, mover.turned(1, 90), 2), "Hips", 2), hips));
}

TEST(Placing, AStretchedPropStaysOnTheFloorAndDroppedOnesPileUp) {
    Scene scene;
    const ObjectId low = put(scene, {.name = "Low", .placement = {{0, 3, 0}}, .data = Prop{}}).object;
    const ObjectId high = put(scene, {.name = "High", .placement = {{0.2, 7, 0}}, .data = Prop{}}).object;
    scene = withEdits(scene, dropObjects({scene, 0}, {high, low}));
    EXPECT_NEAR(scene.at(low).placement.position.y(), 0.5, 1e-6);
    EXPECT_NEAR(scene.at(high).placement.position.y(), 1.5, 1e-6);
    scene = withEdits(scene, ObjectMover({scene, 0}, std::array{high}, GizmoAxes::World).scaled(1, 2.94, 0.1));
    EXPECT_TRUE(isNear(scene.at(high).as<Prop>()->size, {1, 2.9, 1}));
    EXPECT_NEAR(scene.at(high).placement.position.y(), 2.45, 1e-6);
}

TEST(Primitives, StairsARampAndADoorwayHaveTheirMeasures) {
    const auto mapOf = [](const Prop& prop) { return GroundMap({{{prop.model(), prop.modelToObject().matrix()}}}); };
    const GroundMap stairs = mapOf({.shape = Shape::Stairs, .size = {2, 1.02, 1.8}});
    const GroundMap ramp = mapOf({.shape = Shape::Ramp, .size = {2, 1, 4}});
    for (int step = 0; step < 6; ++step) {
        EXPECT_NEAR(stairs.heightAt({0.1, 0, 0.75 - 0.3 * step}, 9).value_or(9), 0.17 * (step + 1) - 0.51, 1e-6);
        EXPECT_NEAR(ramp.heightAt({0.1, 0, 1.5 - 0.6 * step}, 9).value_or(9), 0.15 * step - 0.375, 1e-6);
    }
    for (const double width : {3.0, 8.0}) {
        const GroundMap wall = mapOf({.shape = Shape::Doorway, .size = {width, 3, 0.2}});
        const auto blocksAt = [&](double x, double y) {
            return wall.blocker({x, y - 1.5, -0.2}, {x, y - 1.5, 0.2}).has_value();
        };
        EXPECT_EQ((std::array{blocksAt(0.49, 2.09), blocksAt(0.51, 1), blocksAt(0, 2.11)}),
                  (std::array{false, true, true}));
    }
}

TEST(Shake, StaysWithinItsAmountFollowsItsFrequencyAndGoesOutWithTheCamera) {
    const auto turnsIn = [](double frequency, int seed) {
        int turns = 0;
        for (int step = 0; step < 6000; ++step) {
            const Vec3 shake = handheldShake(step / 100.0, frequency, seed);
            EXPECT_LE(shake.cwiseAbs().maxCoeff(), 1);
            turns += shake.x() * handheldShake((step + 1) / 100.0, frequency, seed).x() < 0 ? 1 : 0;
        }
        return turns / 60.0;
    };
    EXPECT_NEAR(turnsIn(1, 1), 1.3, 0.5);
    EXPECT_NEAR(turnsIn(4, 2) / turnsIn(1, 2), 4, 1);
    EXPECT_NE(handheldShake(3.3, 1, 1), handheldShake(3.3, 1, 2));

    Scene scene{.settings = {.frames = 48}};
    const NodeRef eye = put(scene, {.name = "Eye", .placement = {{1, 2, 3}, {-10, 40, 0}}, .data = Camera{.shake = 2}});
    const Scratch scratch;
    for (const char* name : {"eye.chan", "eye.glb"}) {
        Warnings warnings;
        writeScene(scene, scratch.path(name), {}, warnings);
        const Scene read = readScene(scratch.path(name), {}, warnings);
        for (const double time : {0.25, 1.0, 1.5})
            EXPECT_TRUE(isSamePose(Evaluator(read, time).worldOf({read.cameras().at(0)}),
                                   Evaluator(scene, time).worldOf(eye), 1e-4))
                << name;
    }
    EXPECT_FALSE(isSamePose(Evaluator(scene, 0.25).worldOf(eye), Evaluator(scene, 1).worldOf(eye), 1e-3));
}

TEST(Sums, AreWorkedOutOrRefused) {
    for (const auto& [text, value] : {std::pair{"1+2", 3.0},
                                      {" 2 * (3 - 4.5) ", -3},
                                      {"1-2-3", -4},
                                      {"8/2/2", 2},
                                      {"-1e-2*-3", 0.03},
                                      {"+.5", 0.5}})
        EXPECT_DOUBLE_EQ(evaluateSum(text).value_or(99), value) << text;
    for (const char* text : {"", "1+", "(1", "1)", "1 2", "1/0", "nan", "1..2", "2x"})
        EXPECT_FALSE(evaluateSum(text)) << text;
}

TEST(Importing, LeavesAloneARateOrALengthThatWasSet) {
    const Scene take = sceneOfTake("Take", *ownWalkClip(20).take);
    const SceneSettings rated = importScene({.settings = withSetting({}, "fps", 24)}, take).settings;
    EXPECT_EQ(rated.rate, 24);
    EXPECT_NEAR(rated.endTime(), take.settings.endTime(), 0.03);
    const Scene brief = importScene({.settings = withSetting({}, "frames", 50)}, take);
    EXPECT_EQ(importScene(brief, take).settings.frames, 50);
}

} // namespace

} // namespace marey
