#include "core/cleanup/feet.h"
#include "core/edit/character/layer_edits.h"
#include "core/edit/character/layer_keys.h"
#include "core/edit/character/posing.h"
#include "core/edit/edits.h"
#include "core/edit/lane_clipboard.h"
#include "core/edit/lane_edits.h"
#include "core/evaluate/played_take.h"
#include "core/io/project/project.h"
#include "core/skeleton/walker.h"
#include "tests/support/performance.h"

namespace marey {

namespace {

PartRef activeLayerOf(const Scene& scene) {
    return {hero, characterOf(scene.at(hero)).activeLayer};
}

Scene posed(const Scene& scene, const QString& joint, const Vec3& degrees, double time) {
    return keyValue(scene, heroJoint(scene, joint), keys::rotation, degrees, time);
}

Vec3 anglesAt(const Scene& scene, const QString& joint, double time) {
    return valuesAt(scene, heroJoint(scene, joint), time)[keys::rotation].toVector();
}

Scene realWalk() {
    return scenePlaying({locomotionClip("walk")});
}

TEST(LayerKeys, APoseOnACaptureEasesInAndOutAndLeavesItUntouched) {
    SKIP_WITHOUT_LOCOMOTION();
    const Scene capture = realWalk();
    const Scene raised = posed(capture, "rhumerus", {-20, 10, 40}, 2);
    ASSERT_EQ(characterOf(raised.at(hero)).layers.size(), 1U);
    EXPECT_TRUE(takeOf(raised.at(hero)) == takeOf(capture.at(hero)));
    EXPECT_TRUE(isNear(anglesAt(raised, "rhumerus", 2), {-20, 10, 40}, 1e-6));
    EXPECT_EQ(worstBetween(capture, raised, {0, 1.5}), 0);
    EXPECT_EQ(worstBetween(capture, raised, {2.5, 9}), 0);
    const auto lift = [&](int frame) {
        return (placeOf(raised, "rhand", frame / 30.0) - placeOf(capture, "rhand", frame / 30.0)).norm();
    };
    EXPECT_GT(lift(60), 0.5);
    EXPECT_LT(lift(46), 0.03 * lift(60));
    EXPECT_GT(lift(59), 0.95 * lift(60));

    // A second key nearby joins the gesture, and one far away is a gesture of its own.
    const Scene held = posed(posed(raised, "rhumerus", {-20, 10, 40}, 2.4), "rhumerus", {0, 0, 0}, 0.4);
    EXPECT_GT(worstBetween(capture, held, {2.6, 2.6}), 0.2);
    EXPECT_EQ(worstBetween(capture, held, {0.9, 1.5}), 0);
    EXPECT_EQ(worstBetween(capture, held, {2.9, 9}), 0);
    EXPECT_EQ(worstBetween(capture, keyZero(held, {hero}, 2.2), {2.2, 2.2}), 0);
}

TEST(LayerKeys, KeyingACapturedCharactersPlacementStartsNoLayer) {
    const Scene moving = keyValue(scenePlaying({ownWalkClip()}), {hero}, keys::position, Vec3(1, 0, 0), 0);
    const Scene keyed = keyNode(moving, {hero}, 1);
    EXPECT_TRUE(characterOf(keyed.at(hero)).isPlain() && hasKeyAt(keyed, hero, {objectNode, keys::position}, 1));
}

TEST(LayerKeys, SparseKeysAreStillKeyedThemselves) {
    const Scene keyed = posed(scenePlaying({{"Sparse", walkingTake(4, 8, 24)}}), "Head", {30, 0, 0}, 1);
    EXPECT_TRUE(characterOf(keyed.at(hero)).isPlain());
}

/// Three layers of random modes and weights, each with keys on the same joints.
Scene withRandomLayers(Scene scene, const QStringList& joints, Dice& dice) {
    for (int count = 0; count < 3; ++count) {
        scene = addLayer(
            scene, hero,
            {.name = "Layer", .mode = static_cast<LayerMode>(dice.integer(0, 1)), .weight = dice.real(0.45, 0.6)});
        for (const QString& joint : joints)
            scene = posed(scene, joint, anglesAt(scene, joint, 2) + dice.vector(6), dice.integer(55, 65) / 30.0);
    }
    return scene;
}

TEST(LayerKeys, GiveThePoseOnScreenThroughAnyLayersAbove) {
    SKIP_WITHOUT_LOCOMOTION();
    Dice dice(3);
    // With three axes, two and one.
    const QStringList joints{"lhumerus", "lfoot", "lradius", "root"};
    for (int round = 0; round < 12; ++round) {
        Scene scene = withRandomLayers(realWalk(), joints, dice);
        scene = withActiveLayer(scene, {hero, static_cast<LayerId>(dice.integer(1, 3))});
        for (const QString& joint : joints) {
            const AxisSet free = trackFor(scene.at(hero), {heroJoint(scene, joint).node, keys::rotation}).free;
            const Vec3 wanted = masked(anglesAt(scene, joint, 2) + dice.vector(3), free);
            EXPECT_TRUE(isNear(anglesAt(posed(scene, joint, wanted, 2), joint, 2), wanted, 1e-5))
                << joint.toStdString();
        }
        const Vec3 hand = placeOf(scene, "lhand", 2);
        const Vec3 way = 0.02 * (placeOf(scene, "lhumerus", 2) - hand);
        for (const ValueEdit& edit : Manipulator({scene, 2}, heroJoint(scene, "lhand")).moved(way))
            scene = setValue({scene, 2}, edit);
        EXPECT_TRUE(isNear(placeOf(scene, "lhand", 2), hand + way, 1e-4));
    }
}

TEST(LayerKeys, ThatCouldNotShowAreRefused) {
    const Scene scene = addLayer(scenePlaying({ownWalkClip()}), hero, {.name = "Arm", .mask = JointMask::LeftArm});
    const auto refusal = [](const Scene& layered, const char* joint) {
        return errorOf([&] { posed(layered, joint, {9, 9, 9}, 1); });
    };
    EXPECT_TRUE(mentions(refusal(scene, "Head"), "does not move “Head”"));
    EXPECT_TRUE(mentions(refusal(withRow(scene, activeLayerOf(scene), "mute", true), "LeftArm"), "muted"));
    EXPECT_TRUE(
        mentions(refusal(withRow(scene, activeLayerOf(scene), keys::weight, 0.02), "LeftArm"), "too little weight"));
    const Scene covered =
        posed(addLayer(scene, hero, {.name = "Top", .mode = LayerMode::Override}), "LeftArm", {1, 2, 3}, 1);
    EXPECT_TRUE(mentions(refusal(withActiveLayer(covered, activeLayerOf(scene)), "LeftArm"), "“Top” overrides"));
}

TEST(Layers, AtWeightZeroMutedOrSilencedChangeNoBit) {
    SKIP_WITHOUT_LOCOMOTION();
    for (const Scene& base : {realWalk(), scenePlaying({locomotionClip("walk"), locomotionClip("jog")})}) {
        const Scene keys = posed(posed(base, "lfoot", {20, 0, 10}, 1), "root", {5, 5, 5}, 1);
        const Scene strips = addStrip(addLayer(base, hero, {.name = "Over", .mode = LayerMode::Override}),
                                      {hero, LayerId{1}}, locomotionClip("jump-up"), 0.5)
                                 .scene;
        for (const Scene& layered : {keys, strips}) {
            const PartRef layer = activeLayerOf(layered);
            EXPECT_GT(worstBetween(base, layered), 0.05);
            for (const Scene& silent : {withRow(layered, layer, keys::weight, 0), withRow(layered, layer, "mute", true),
                                        addLayer(layered, hero, {.name = "Alone"})}) {
                const Scene scene =
                    activeLayerOf(silent) == layer ? silent : withRow(silent, activeLayerOf(silent), "solo", true);
                for (const double time : {0.0, 0.777, 1.0, 1.3, 3.7})
                    EXPECT_TRUE(Evaluator(scene, time).poseOf(hero) == Evaluator(base, time).poseOf(hero));
                EXPECT_EQ(worstBetween(base, scene), 0);
            }
        }
    }
}

TEST(Layers, TheUpperBodyPlaysAnotherClipWhileTheLegsWalk) {
    SKIP_WITHOUT_LOCOMOTION();
    const Scene walk = realWalk();
    const Scene jump = scenePlaying({locomotionClip("jump-up")});
    const PartRef layer{hero, LayerId{1}};
    const Scene both =
        addStrip(addLayer(walk, hero, {.name = "Wave", .mode = LayerMode::Override, .mask = JointMask::UpperBody}),
                 layer, locomotionClip("jump-up"), 1)
            .scene;
    EXPECT_EQ(placeOf(both, "ltoes", 2), placeOf(walk, "ltoes", 2));
    EXPECT_TRUE(isNear(anglesAt(both, "rhumerus", 2), anglesAt(jump, "rhumerus", 1), 1e-6));
    EXPECT_EQ(worstBetween(walk, both, {0, 1}), 0);

    // Halfway between its keys, the weight is a half, and so is the turn.
    const TrackId weight{objectNode, keys::weight, layer.layer};
    const Scene fading = keyValue(keyValue(both, hero, weight, 0, 1.5), hero, weight, 1, 2.5);
    const auto arm = [](const Scene& scene) {
        return Evaluator(scene, 2).poseOf(hero)[heroJoint(scene, "rhumerus").node].rotation;
    };
    EXPECT_NEAR(arm(fading).angularDistance(arm(walk)), arm(both).angularDistance(arm(walk)) / 2, 1e-9);

    // Additive, a strip starts from nothing, and on the whole body it leaves the way to the base.
    const Scene added = withRow(withRow(both, layer, "mode", "additive"), layer, "mask", "whole-body");
    const Vec3 rise = placeOf(added, "root", 2.2) - placeOf(walk, "root", 2.2);
    EXPECT_TRUE(isNear(rise, Vec3::UnitY() * (placeOf(jump, "root", 1.2) - placeOf(jump, "root", 0)).y(), 1e-6));
}

TEST(Layers, MasksFollowTheAnatomy) {
    const std::shared_ptr<const Rig> rig = Rig::of(figureOf(walkingTake(1, 8, 24)));
    const auto namesIn = [&](JointMask mask) {
        QStringList names;
        const std::vector<bool> joints =
            maskOf({.mask = mask, .joints = {rig->skeleton().find("LeftFoot").value_or(0)}}, *rig);
        for (int joint = 0; joint < countOf(joints); ++joint)
            if (joints[joint] && !rig->skeleton().joints[joint].isTip)
                names << rig->skeleton().joints[joint].name;
        return names.join(' ');
    };
    EXPECT_EQ(namesIn(JointMask::Head), "Neck Head");
    EXPECT_EQ(namesIn(JointMask::RightArm), "RightShoulder RightArm RightForeArm RightHand");
    EXPECT_EQ(namesIn(JointMask::LowerBody),
              "Hips LeftUpLeg LeftLeg LeftFoot LeftToe RightUpLeg RightLeg RightFoot RightToe");
    EXPECT_EQ(namesIn(JointMask::Chosen), "LeftFoot LeftToe");
}

TEST(Layers, AnotherModeKeepsThePosesOnTheKeys) {
    const Scene added = posed(scenePlaying({ownWalkClip()}), "LeftArm", {-70, 20, 30}, 1);
    const Scene replaced = withRow(added, activeLayerOf(added), "mode", "override");
    for (const double time : {0.5, 1.0, 1.5})
        EXPECT_LT(worstBetween(added, replaced, {time, time}), 1e-9);
}

TEST(Layers, MergeDownAndFlattenMoveNoJoint) {
    SKIP_WITHOUT_LOCOMOTION();
    Dice dice(5);
    Scene scene = scenePlaying({locomotionClip("walk"), locomotionClip("jog"), locomotionClip("run-stop")});
    scene = withRandomLayers(scene, {"lhumerus", "lfoot", "lclavicle", "root"}, dice);
    scene =
        addStrip(addLayer(scene, hero,
                          {.name = "Wave", .mode = LayerMode::Override, .weight = 0.7, .mask = JointMask::UpperBody}),
                 {hero, LayerId{4}}, locomotionClip("jump-up"), 1)
            .scene;
    scene.settings = withSetting(scene.settings, "fps", 25);
    scene.settings.frames += 50;
    scene =
        keyValue(keyValue(scene, {hero}, keys::rotation, Vec3(0, 0, 0), 0), {hero}, keys::rotation, Vec3(0, 30, 0), 6);
    scene = withRow(withRow(scene, {}, "afterwards", "idle"), {}, "keep_feet_planted", true);
    EXPECT_TRUE(parseProject(projectText(scene), {}) == scene);

    const Scene flat = flatten(scene, hero);
    EXPECT_TRUE(characterOf(flat.at(hero)).isPlain());
    EXPECT_LT(worstBetween(scene, flat), 1e-7);
    scene = withRow(scene, {}, "keep_feet_planted", false);
    Scene merged = scene;
    for (int left = 3; left >= 0; --left) {
        merged = mergeDown(merged, activeLayerOf(merged));
        ASSERT_EQ(countOf(characterOf(merged.at(hero)).layers), left);
        EXPECT_LT(worstBetween(scene, merged), 1e-4);
    }
    EXPECT_TRUE(characterOf(merged.at(hero)).isPlain());
}

TEST(Layers, MoveWithTheirCharacterAndTheirKeysAreKeysLikeAnyOther) {
    const Scene scene = posed(scenePlaying({ownWalkClip(), ownWalkClip()}), "Head", {40, 0, 0}, 1);
    EXPECT_TRUE(isNear(placeOf(shiftTake(scene, hero, 2), "Head_end", 3), placeOf(scene, "Head_end", 1)));
    const LaneSelection gesture = itemsIn(scene, {.object = hero, .layer = LayerId{1}}, {0, 2});
    ASSERT_EQ(gesture.begin()->second.size(), 3U);
    const auto nod = [](const Scene& one, double time) { return anglesAt(one, "Head", time).x(); };
    EXPECT_NEAR(nod(shiftItems(scene, gesture, 1).scene, 2), 40, 1e-3);
    const Scene twice = pasteItems(scene, copyItems(scene, gesture), 3.5, hero).scene;
    EXPECT_NEAR(nod(twice, 4), 40, 1e-3);
    EXPECT_NEAR(nod(twice, 1), 40, 1e-3);
}

/// The farthest that a planted point gets from where it lands, in the scene.
double worstSlide(const Scene& scene, const Contacts& contacts) {
    const Evaluator start(scene, 0);
    const std::array joints{"lfoot", "ltoes", "rfoot", "rtoes"};
    double worst = 0;
    for (const auto& [point, span] : contacts) {
        const NodeRef joint = heroJoint(scene, joints[static_cast<std::size_t>(point)]);
        for (int frame = 0; frame / 120.0 <= span.length(); ++frame)
            worst = std::max(
                worst, (start.at(span.start + frame / 120.0).positionOf(joint) - start.at(span.start).positionOf(joint))
                           .norm());
    }
    return worst;
}

TEST(PlantedFeet, HoldInTheSceneWhileTheObjectTurns) {
    SKIP_WITHOUT_LOCOMOTION();
    const Scene walk = realWalk();
    const Contacts contacts = Footprints(takeOf(walk.at(hero))).contacts();
    const Scene turning =
        keyValue(keyValue(walk, {hero}, keys::rotation, Vec3(0, 0, 0), 0), {hero}, keys::rotation, Vec3(0, 50, 0), 4);
    const Scene planted = withRow(turning, {}, "keep_feet_planted", true);
    EXPECT_GT(worstSlide(turning, contacts), 0.2);
    EXPECT_LT(worstSlide(planted, contacts), 0.002);
    const Gait still = gaitOf(playedTake(withRow(walk, {}, "keep_feet_planted", true), hero));
    EXPECT_LT(std::ranges::max(still.kneeJolt), 2 * std::ranges::max(gaitOf(takeOf(walk.at(hero))).kneeJolt));
    EXPECT_LT(std::ranges::max(gaitOf(playedTake(planted, hero)).kneeJolt),
              3 * std::ranges::max(gaitOf(takeOf(walk.at(hero))).kneeJolt));
}

TEST(PlantedFeet, StayOnTheFloorWhenALayerLowersTheHips) {
    const Scene standing = withRow(scenePlaying({{"Stand", standingTake()}}), {}, "keep_feet_planted", true);
    const Vec3 hips = valuesAt(standing, {hero, 0}, 4)[keys::position].toVector();
    const Scene crouching = keyValue(standing, {hero, 0}, keys::position, Vec3(hips + Vec3(0.05, -0.3, -0.1)), 4);
    EXPECT_TRUE(isNear(placeOf(crouching, "Hips", 4), placeOf(standing, "Hips", 4) + Vec3(0.05, -0.3, -0.1), 1e-3));
    for (const char* joint : {"LeftFoot", "LeftToe", "RightFoot", "RightToe"})
        EXPECT_TRUE(isNear(placeOf(crouching, joint, 4), placeOf(standing, joint, 4), 1e-4));
    EXPECT_GT(placeOf(crouching, "LeftLeg", 4).z(), 0.2);
}

TEST(PlantedFeet, ASwingingOneDoesNotFollowTheHipsThroughTheFloor) {
    const Scene walking = withRow(scenePlaying({ownWalkClip()}), {}, "keep_feet_planted", true);
    const Vec3 hips = valuesAt(walking, {hero, 0}, 1.8)[keys::position].toVector();
    const Scene ducking = keyValue(walking, {hero, 0}, keys::position, Vec3(hips - Vec3(0, 0.25, 0)), 1.8);
    for (int frame = 30; frame < 80; ++frame)
        for (const char* joint : {"LeftToe", "RightToe"})
            EXPECT_GT(placeOf(ducking, joint, frame / 30.0).y(), -0.005) << frame;
}

TEST(LayerKeys, ZeroOnAHandReturnsItsWholeArm) {
    const Scene capture = scenePlaying({ownWalkClip()});
    Scene scene = capture;
    for (const ValueEdit& edit : Manipulator({scene, 1}, heroJoint(scene, "LeftHand")).moved({0, 0.3, 0.2}))
        scene = setValue({scene, 1}, edit);
    EXPECT_GT(worstBetween(capture, scene, {1.2, 1.2}), 0.1);
    EXPECT_EQ(worstBetween(capture, keyZero(scene, heroJoint(scene, "LeftHand"), 1.2), {1.2, 1.2}), 0);
}

TEST(Layers, ThatAreSilentOutliveFlatten) {
    Scene scene = posed(scenePlaying({ownWalkClip()}), "Head", {40, 0, 0}, 1);
    scene = posed(addLayer(scene, hero, {.name = "Alone"}), "LeftArm", {-60, 0, 0}, 1);
    scene = withRow(scene, activeLayerOf(scene), "solo", true);
    const Scene flat = flatten(scene, hero);
    EXPECT_LT(worstBetween(scene, flat), 1e-7);
    EXPECT_TRUE(isNear(anglesAt(withRow(flat, {hero, LayerId{1}}, "mute", false), "Head", 1), {40, 0, 0}, 1e-6));
}

} // namespace

} // namespace marey
