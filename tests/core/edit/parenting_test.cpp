#include "core/cleanup/retarget.h"
#include "core/cleanup/takes.h"
#include "core/edit/character/posing.h"
#include "core/edit/edits.h"
#include "core/edit/parenting.h"
#include "core/edit/values.h"
#include "core/keys/key_edits.h"
#include "core/keys/key_styles.h"
#include "core/scene/references.h"
#include "core/skeleton/reshape.h"
#include "core/skeleton/walker.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

Placement randomPlacement(Dice& dice) {
    return {dice.vector(5), dice.vector(180), dice.real(0.3, 3)};
}

TEST(Parenting, KeepsThePoseOnAnyObjectJointOrBoidAndWhenItEnds) {
    Scene set;
    const NodeRef birds = put(set, fewBirds());
    const NodeRef walker =
        put(set, characterObject("Walker", plainTake(denseTake(walkingTake(4, 8, 24)), Axes::ZUpLeft, 0.01, true)));
    const Caches caches = completeCaches(set);
    for (unsigned seed = 0; seed < 60; ++seed) {
        Dice dice(seed);
        Scene scene = set;
        const NodeRef prop = put(scene, {.name = "Prop", .placement = randomPlacement(dice), .data = Prop{}});
        const std::array<ObjectData, 4> kinds{Prop{}, Camera{}, Camera{.aim = prop}, Camera{.follow = prop}};
        const NodeRef child =
            put(scene, {.name = "Child", .placement = randomPlacement(dice), .data = dice.pick(kinds)});
        const double time = dice.real(0, 4);
        const Affine pose = Evaluator(scene, time).worldOf(child);
        const auto keeps = [&](const Scene& edited) {
            return isSamePose(Evaluator(edited, time, caches).worldOf(child), pose, 1e-6);
        };
        const NodeRef parent =
            dice.pick(std::array{prop, NodeRef{birds.object, 4}, NodeRef{walker.object, dice.integer(0, 15)}});
        const Scene parented = reparent({scene, time, caches}, {child.object}, parent);
        const Evaluator now(parented, time, caches);
        ASSERT_TRUE(parented.at(child.object).parent == parent && keeps(parented)) << seed;
        ASSERT_TRUE(keeps(reparent(now, {child.object}, {}))) << seed;
        ASSERT_TRUE(parent == prop || keeps(removeKeepingChildren(now, {parent.object}))) << seed;
        // The boid is lost with the lower count.
        ASSERT_TRUE(keeps(setValue(now, {birds, "count", 2}))) << seed;
    }
}

TEST(Parenting, ToAStillParentKeepsKeyedMotionOnEveryFrame) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        Dice dice(seed);
        Scene scene;
        const bool level = seed % 2 == 0;
        Placement placement = randomPlacement(dice);
        placement.rotation = level ? Vec3(0, placement.rotation.y(), 0) : placement.rotation;
        const NodeRef parent = put(scene, {.name = "Parent", .placement = placement, .data = Marker{}});
        const NodeRef ball = put(scene, {.name = "Ball", .data = Prop{}});
        for (const double time : {0.0, 1.0, 3.0}) {
            scene = keyValue(keyValue(scene, ball, keys::position, dice.vector(4), time), ball, keys::scale,
                             dice.real(1, 2), time);
            scene = keyValue(scene, ball, keys::rotation, Vec3(dice.vector(60) + Vec3(0, 300 * time, 0)), time);
        }
        scene = editObject(scene, ball.object, [](Object& object) {
            for (auto& [id, track] : object.tracks)
                track = setHandle(track, 1, 0, {HandleMode::Broken, 0.5, -0.25});
        });
        const Scene parented = reparent({scene, 2}, {ball.object}, parent);
        for (int frame = 0; frame < 80; ++frame)
            ASSERT_TRUE(isSamePose(Evaluator(parented, frame / 24.0).worldOf(ball),
                                   Evaluator(scene, frame / 24.0).worldOf(ball), level ? 1e-9 : 5e-4))
                << seed;
        EXPECT_TRUE(!level || parented.at(ball.object).tracks.at({objectNode, keys::rotation}).size() == 3);
    }
}

TEST(Parenting, AGroupMovesIsCopiedAndIsDeletedAsOne) {
    Scene loose;
    const NodeRef wall = put(loose, {.name = "Wall", .placement = {{4, 0.5, 0}}, .data = Prop{}});
    const NodeRef door = put(loose, {.name = "Door", .placement = {{6, 0.5, 0}}, .data = Prop{}});
    const NodeRef camera = put(loose, {.name = "Camera", .parent = wall, .data = Camera{.aim = door}});
    const Scene scene = groupObjects({loose, 0}, {wall.object, door.object});
    const NodeRef group{scene.objects.back()->id};
    EXPECT_TRUE(isNear(scene.at(group.object).placement.position, {5, 0, 0}, 0.2));
    const Scene moved = setValue({scene, 0}, Manipulator({scene, 0}, group).moved({0, 0, 7}).at(0));
    for (const NodeRef member : {wall, door, camera})
        EXPECT_TRUE(
            isNear(Evaluator(moved, 0).positionOf(member), Evaluator(loose, 0).positionOf(member) + Vec3(0, 0, 7)));

    const Scene twice = duplicateObjects(scene, {group.object});
    EXPECT_EQ(pathOf(twice, twice.findNamed("Camera 2")->as<Camera>()->aim), "Door 2");
    EXPECT_EQ(pathOf(twice, twice.findNamed("Wall 2")->parent), "Group 2");
    EXPECT_EQ(removeObjects({twice, 0}, {twice.findNamed("Group 2")->id}).objects, scene.objects);
}

TEST(Parenting, AGizmoMovesAChildByWhatWasDraggedInTheScene) {
    Dice dice(3);
    Scene scene;
    const NodeRef parent = put(scene, {.name = "Parent", .placement = randomPlacement(dice), .data = Marker{}});
    const NodeRef child =
        put(scene, {.name = "Child", .parent = parent, .placement = randomPlacement(dice), .data = Prop{}});
    const Evaluator now(scene, 0);
    const Manipulator gizmo(now, child);
    EXPECT_TRUE(isNear(Evaluator(setValue(now, gizmo.moved({1, 2, 3}).at(0)), 0).positionOf(child),
                       now.positionOf(child) + Vec3(1, 2, 3)));
    const Quat turned = rotationOf(Evaluator(setValue(now, gizmo.turned(1, 30).at(0)), 0).worldOf(child));
    EXPECT_LT(turned.angularDistance(Eigen::AngleAxisd(toRadians(30), gizmo.turnDirection(1)) *
                                     rotationOf(now.worldOf(child))),
              1e-6);
}

TEST(Parenting, WhatAHandHoldsStaysInThatHandOnAnotherSkeleton) {
    SKIP_WITHOUT_MOCAP();
    Scene scene;
    const Take own = walkingTake(1, 8, 24);
    const NodeRef hand{put(scene, characterObject("Walker", own)).object, own.skeleton->find("RightHand").value()};
    const NodeRef sword = put(scene, {.name = "Sword", .parent = hand, .placement = {{0, -0.4, 0}}, .data = Prop{}});
    const NodeRef ring =
        put(scene,
            {.name = "Ring", .parent = {hand.object, own.skeleton->find("RightHand_end").value()}, .data = Marker{}});
    // The second skeleton's wrist only twists, so it cannot bend quite as the first does.
    for (const auto& [file, joint, metres] :
         {std::tuple{"bvh/cmu-daz_11_01.bvh", "Walker/rHand", 0.02}, {"acclaim/07-walk.asf", "Walker/rwrist", 0.1}}) {
        const Take target = loadTake(mocapPath(file));
        const Scene other =
            withTake(scene, hand.object, retargetedTake(own, target, automaticMap(*own.skeleton, *target.skeleton)));
        const NodeRef otherHand = other.at(sword.object).parent;
        EXPECT_EQ(pathOf(other, otherHand), joint);
        for (const double time : {0.1, 0.5, 0.9}) {
            const Evaluator was(scene, time);
            const Evaluator is(other, time);
            for (const NodeRef held : {sword, ring})
                EXPECT_TRUE(isNear(is.positionOf(held) - is.positionOf(otherHand),
                                   was.positionOf(held) - was.positionOf(hand), metres))
                    << file;
        }
    }
    EXPECT_EQ(withTake(scene, hand.object, mirroredTake(own)).at(sword.object), scene.at(sword.object));
}

TEST(Parenting, WhatWasCarriedStaysPutWhenItsHolderOrItsTrayGoes) {
    Scene scene;
    const Take take = walkingTake(4, 8, 24);
    const NodeRef hand{put(scene, characterObject("Walker", take)).object, take.skeleton->find("RightHand").value()};
    const NodeRef tray =
        put(scene, {.name = "Tray", .visible = false, .placement = {{1, 1, 0}, {0, 30, 0}}, .data = Group{}});
    const NodeRef cup = put(scene, {.name = "Cup", .parent = tray, .placement = {{0.2, 0, 0}}, .data = Prop{}});
    scene = attach(scene, tray.object, hand, {10, 60});
    const Scene ungrouped = removeKeepingChildren({scene, 2}, {tray.object});
    EXPECT_FALSE(ungrouped.isVisible(cup.object, 0));
    for (const double time : {0.0, 1.0, 2.0, 3.5}) {
        const Evaluator now(scene, time);
        EXPECT_TRUE(isSamePose(Evaluator(ungrouped, time).worldOf(cup), now.worldOf(cup), 1e-7)) << time;
        EXPECT_TRUE(isSamePose(Evaluator(removeObjects(now, {hand.object}), time).worldOf(cup), now.worldOf(cup), 1e-7))
            << time;
    }
}

TEST(Locks, HoldAnObjectAndItsChildrenButLetThemBeHiddenAndUnlocked) {
    Scene scene;
    const NodeRef set = put(scene, {.name = "Set", .locked = true, .data = Group{}});
    const NodeRef wall = put(scene, {.name = "Wall", .parent = set, .data = Prop{}});
    const Evaluator now(scene, 0);
    const auto refusal = [&](const Scene& edited) { return errorOf([&] { checkLocks(scene, edited); }); };
    for (const Scene& edited :
         {setValue(now, {wall, keys::scale, 2}), reparent(now, {wall.object}, {}), removeObjects(now, {wall.object})})
        EXPECT_TRUE(mentions(refusal(edited), "“Wall” is locked"));
    EXPECT_TRUE(mentions(refusal(removeObjects(now, {set.object})), "“Set” is locked"));
    for (const Scene& edited : {setValue(now, {wall, keys::visible, false}), withLocks(scene, {set.object}, false)})
        EXPECT_EQ(refusal(edited), "");
}

} // namespace

} // namespace marey
