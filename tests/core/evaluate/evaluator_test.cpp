#include "core/edit/edits.h"
#include "core/edit/parenting.h"
#include "core/edit/values.h"
#include "core/skeleton/reshape.h"
#include "core/skeleton/walker.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

TEST(Evaluating, ParentsComposeAsTheirMatricesDo) {
    Scene scene;
    const NodeRef table =
        put(scene, {.name = "Table", .placement = {{1, 0, 0}, {0, 90, 0}, 2}, .data = Prop{.size = {5, 1, 3}}});
    const NodeRef tray = put(scene, {.name = "Tray", .parent = table, .placement = {{1, 1, 0}}, .data = Marker{}});
    const NodeRef lens = put(scene, {.name = "Lens", .parent = tray, .placement = {{0, 0, 1}}, .data = Camera{}});
    const Evaluator now(scene, 0);
    // A quarter turn about Y takes +X to −Z. The table's scale counts, and its size does not.
    EXPECT_TRUE(isNear(now.positionOf(tray), {1, 2, -2}));
    EXPECT_TRUE(isSamePose(now.worldOf(lens), composeTransform({3, 2, -2}, axisRotation(1, 90))));
}

TEST(Evaluating, AChildOfAJointIsTheSameInEveryUnitAndConvention) {
    const Take walk = denseTake(walkingTake(1, 8, 24));
    const auto swordOn = [](const Take& take) {
        Scene scene;
        const NodeRef hand{put(scene, characterObject("Walker", take)).object,
                           take.skeleton->find("RightHand").value()};
        const NodeRef sword =
            put(scene, {.name = "Sword", .parent = hand, .placement = {{0.1, 0.2, 0.5}}, .data = Prop{}});
        return Evaluator(scene, 0.5).worldOf(sword);
    };
    EXPECT_NEAR(swordOn(walk).linear().determinant(), 1, 1e-9);
    for (const Axes axes : {Axes::YUp, Axes::ZUp, Axes::YUpLeft, Axes::ZUpLeft})
        for (const double unit : {0.01, 0.0254})
            EXPECT_TRUE(isSamePose(swordOn(plainTake(walk, axes, unit, true)), swordOn(walk), 1e-7));
}

TEST(Evaluating, AnAttachedObjectGoesWithItsHolderAndNeverJumps) {
    for (unsigned seed = 0; seed < 30; ++seed) {
        Dice dice(seed);
        Scene scene;
        const auto wanderer = [&](const char* name, NodeRef parent) {
            const NodeRef node = put(
                scene, {.name = name, .parent = parent, .placement = {.scale = dice.real(0.5, 2)}, .data = Marker{}});
            for (const double time : {0.0, 5.0, 10.0})
                scene = keyValue(keyValue(scene, node, keys::position, dice.vector(3), time), node, keys::rotation,
                                 dice.vector(90), time);
            return node;
        };
        const NodeRef table = wanderer("Table", {});
        const NodeRef left = wanderer("Left", {});
        const NodeRef right = wanderer("Right", left);
        const NodeRef cup = put(
            scene, {.name = "Cup", .parent = table, .placement = {dice.vector(1), dice.vector(90)}, .data = Prop{}});
        scene = attach(attach(attach(scene, cup.object, left, {40, 90}), cup.object, right, {90, 120}), cup.object,
                       left, {150, 200});
        const Evaluator start(scene, 0);
        for (const int frame : {40, 90, 120, 150, 200})
            ASSERT_TRUE(isSamePose(start.at(frame / 24.0 - 1e-7).worldOf(cup),
                                   start.at(frame / 24.0 + 1e-7).worldOf(cup), 1e-4))
                << frame;
        const auto within = [&](NodeRef holder, int frame) {
            const Evaluator now(scene, frame / 24.0);
            return Affine(now.worldOf(holder).inverse() * now.worldOf(cup));
        };
        for (const auto& [holder, first, last] :
             {std::tuple{table, 0, 40}, {left, 40, 90}, {right, 90, 120}, {table, 120, 150}, {table, 200, 239}}) {
            ASSERT_TRUE(isSamePose(within(holder, first), within(holder, last), 1e-7)) << first;
            ASSERT_EQ(holderAt(scene.at(cup.object), (first + 1) / 24.0), holder);
        }
        // What was asked before changes nothing.
        ASSERT_EQ(start.at(7).worldOf(cup).matrix(), Evaluator(scene, 7).worldOf(cup).matrix());
    }
}

TEST(Evaluating, ACameraOnAVehicleTurnsWithItOrAimsWithALevelHorizon) {
    Scene scene;
    const NodeRef car = put(scene, {.name = "Car", .placement = {{4, 0, 0}, {0, 0, 30}}, .data = Prop{}});
    const NodeRef sign = put(scene, {.name = "Sign", .placement = {{4, 0, -9}}, .data = Marker{}});
    const NodeRef fixed = put(scene, {.name = "Fixed", .parent = car, .data = Camera{}});
    const NodeRef aimed = put(scene, {.name = "Aimed", .parent = car, .data = Camera{.aim = sign}});
    EXPECT_TRUE(isSamePose(Evaluator(scene, 0).worldOf(fixed), composeTransform({4, 0, 0}, axisRotation(2, 30))));
    EXPECT_TRUE(isSamePose(Evaluator(scene, 0).worldOf(aimed), composeTransform({4, 0, 0}, Quat::Identity())));
}

TEST(Evaluating, KeyedFlagsAndChoicesStepAndHidingTakesTheChildren) {
    Scene scene;
    const NodeRef group = put(scene, {.name = "Group", .data = Group{}});
    const NodeRef prop = put(scene, {.name = "Prop", .parent = group, .data = Prop{}});
    scene = keyValue(keyValue(scene, group, keys::visible, false, 2), prop, "shape", "cylinder", 1);
    const auto meshAt = [&](double time) {
        const Frame frame = evaluate({scene, time});
        return frame.batches.empty() ? nullptr : frame.batches.front().mesh.get();
    };
    EXPECT_EQ(meshAt(0.99), shapeMesh(Shape::Box).get());
    EXPECT_EQ(meshAt(1), shapeMesh(Shape::Cylinder).get());
    EXPECT_EQ(meshAt(1.99), shapeMesh(Shape::Cylinder).get());
    EXPECT_EQ(meshAt(2), nullptr);
    EXPECT_TRUE(mentions(errorOf([&] { keyValue(scene, prop, keys::parent, NodeRef{}, 0); }), "cannot be keyed"));
}

} // namespace

} // namespace marey
