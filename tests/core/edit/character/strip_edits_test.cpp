#include "core/animation/tools.h"
#include "core/cleanup/takes.h"
#include "core/edit/character/clip_edits.h"
#include "core/edit/character/layer_edits.h"
#include "core/edit/character/strip_values.h"
#include "core/edit/edits.h"
#include "core/edit/lane_clipboard.h"
#include "core/edit/lane_edits.h"
#include "core/evaluate/played_take.h"
#include "core/io/project/project.h"
#include "core/skeleton/walker.h"
#include "tests/support/performance.h"

namespace marey {

namespace {

Strips heroStrips(const Scene& scene) {
    return stripsOf(scene.at(hero), LayerId::Base);
}

LaneSelection chosenStrip(int index) {
    return {{stripsLane(hero, LayerId::Base), {index}}};
}

TEST(StripEdits, SplittingMovesNoJointAlsoInALoop) {
    const Scene looped = withStripEnd(scenePlaying({ownWalkClip()}), heroStrip(0), 8);
    for (const double time : {0.4, 2.8, 5.5}) {
        const Scene split = splitStrip(looped, heroStrip(0), time).scene;
        ASSERT_EQ(heroStrips(split).size(), 2U);
        EXPECT_LT(worstBetween(looped, split), 1e-9);
    }
    EXPECT_TRUE(mentions(errorOf([&] { splitStrip(looped, heroStrip(0), 9); }), "plays alone"));
}

TEST(StripEdits, SpeedReverseMirrorAndWarpPlayWhatTheyShould) {
    const Scene plain = scenePlaying({ownWalkClip()});
    const auto hand = [](const Scene& scene, double time, const char* name = "LeftHand") {
        return placeOf(scene, name, time);
    };
    const Scene fast = withRow(plain, heroStrip(0), "speed", 2);
    EXPECT_DOUBLE_EQ(heroStrips(fast)[0].length, 1.5);
    EXPECT_TRUE(isNear(hand(fast, 0.6), hand(plain, 1.2), 1e-6));
    EXPECT_TRUE(isNear(hand(withRow(plain, heroStrip(0), "reverse", true), 0.7), hand(plain, 2.3), 1e-6));
    EXPECT_TRUE(isNear(hand(withRow(plain, heroStrip(0), "mirror", true), 0.7, "RightHand"),
                       hand(plain, 0.7).cwiseProduct(Vec3(-1, 1, 1)), 1e-6));
    const Value curve = valuesOf(Strip{.warp = {{0, 0}, {1, 2}, {3, 3}}})["warp"];
    const Scene warped = withRow(plain, heroStrip(0), "warp", curve);
    EXPECT_TRUE(isNear(hand(warped, 1), hand(plain, 2), 1e-6));
    // Trimming leaves the motion where it is.
    EXPECT_LT(worstBetween(withStripStart(warped, heroStrip(0), 0.8), warped, {0.8, 3}), 1e-9);
    EXPECT_TRUE(mentions(
        errorOf([&] { withRow(plain, heroStrip(0), "warp", valuesOf(Strip{.warp = {{0, 1}, {1, 0}}})["warp"]); }),
        "turn back"));
}

TEST(StripEdits, OnePlainStripIsTheCharactersOwnTakeAgain) {
    const Scene plain = scenePlaying({{"Sparse", walkingTake(3, 8, 24)}});
    const Scene mirrored = withRow(plain, heroStrip(0), "mirror", true);
    EXPECT_TRUE(mirrored.at(hero).tracks.empty());
    EXPECT_TRUE(withRow(mirrored, heroStrip(0), "mirror", false).at(hero) == plain.at(hero));
}

TEST(StripEdits, APinnedKickStaysOnItsBallWhateverComesBefore) {
    SKIP_WITHOUT_LOCOMOTION();
    const Scene loose = scenePlaying({locomotionClip("walk"),
                                      locomotionClip("run"),
                                      locomotionClip("run-stop"),
                                      {"Kick", loadTake(mocapPath("acclaim/11_01.amc"))}});
    const auto impact = [](const Scene& scene) { return heroStrips(scene).back().sceneTimeOf(2.5); };
    const auto toe = [&](const Scene& scene) { return placeOf(scene, "rtoes", impact(scene)); };
    const auto longer = [](const Scene& scene) {
        return withStripEnd(scene, heroStrip(0), heroStrips(scene)[0].end() + 2);
    };
    EXPECT_GT((toe(longer(loose)) - toe(loose)).norm(), 1.5);

    const Scene pinned = withRow(loose, heroStrip(3), "pinned", true, impact(loose));
    EXPECT_LT(worstBetween(loose, pinned), 1e-9);
    for (const Scene& changed :
         {longer(pinned), withRow(pinned, heroStrip(1), "mirror", true), deleteItems(pinned, chosenStrip(0)).scene})
        EXPECT_TRUE(isNear(toe(changed), toe(loose), 1e-3));
    const Vec3 pin = heroStrips(pinned)[3].position;
    EXPECT_TRUE(isNear(toe(withRow(pinned, heroStrip(3), keys::position, Vec3(pin + Vec3(1, 0, -2)))),
                       toe(loose) + Vec3(1, 0, -2), 1e-6));
}

TEST(StripEdits, BetweenTwoPinsTheStepsMakeUpTheWayWithoutSkating) {
    SKIP_WITHOUT_LOCOMOTION();
    const Clip walk = locomotionClip("walk");
    Scene scene = scenePlaying({walk, locomotionClip("walk-stop"), locomotionClip("jump-up")});
    scene = withRow(withRow(scene, heroStrip(0), "pinned", true), heroStrip(2), "pinned", true, 99);
    const Strip jump = heroStrips(scene)[2];
    Scene moved = withRow(scene, heroStrip(2), keys::position, Vec3(jump.position + Vec3(0.3, 0, -0.2)));
    moved = withRow(moved, heroStrip(2), "heading", jump.heading + 25);
    EXPECT_TRUE(isNear(placeOf(moved, "root", 0), placeOf(scene, "root", 0), 1e-6));
    EXPECT_TRUE(
        isNear(placeOf(moved, "root", jump.end()), placeOf(scene, "root", jump.end()) + Vec3(0.3, 0, -0.2), 1e-6));
    EXPECT_TRUE(mentions(stripNotes({moved, 0}, heroStrip(2)).join(' '), "make up for"));
    const Gait gait = gaitOf(playedTake(moved, hero));
    EXPECT_LT(std::ranges::max(std::span(gait.plantedSpeed).first(roundToInt(30 * jump.start) + 10)),
              std::ranges::max(gaitOf(*walk.take).plantedSpeed) + 50);
}

TEST(StripEdits, TakesOfOtherSkeletonsUnitsAndAxesJoinOnTheFloor) {
    SKIP_WITHOUT_LOCOMOTION();
    const Clip walk = locomotionClip("walk");
    for (const char* file :
         {"bvh/cmu-cgspeed_12_01.bvh", "bvh/xsens_pybvh_test2.bvh", "bvh/pybvh_test3.bvh", "bvh/cmu-daz_11_01.bvh"}) {
        const Clip other{"Other", loadTake(mocapPath(file))};
        for (const Scene& scene : {scenePlaying({walk, other}), scenePlaying({other, walk})}) {
            SCOPED_TRACE(file);
            const TimeSpan fade = fadeBetween(heroStrips(scene)[0], heroStrips(scene)[1]);
            const Evaluator start(scene, 0);
            const int hips = rigOf(scene.at(hero))->anatomy().hips;
            const auto hipsAt = [&](double time) { return start.at(time).positionOf({hero, hips}); };
            for (int frame = -10; frame < 30; ++frame) {
                const double time = fade.start + frame / 30.0;
                EXPECT_LT((hipsAt(time + 1 / 30.0) - 2 * hipsAt(time) + hipsAt(time - 1 / 30.0)).norm() * 30, 0.8);
            }
            EXPECT_NEAR(hipsAt(fade.end + 0.3).y(), hipsAt(fade.start - 0.3).y(), 0.2);
        }
    }
}

TEST(StripEdits, WhatCannotBePlayedSaysWhy) {
    const Scene scene = scenePlaying({ownWalkClip()});
    Take lamp{.skeleton = Skeleton{{{.name = "Shade", .channels = channelTriple(ChannelKind::Rotation)}}}};
    EXPECT_TRUE(mentions(errorOf([&] { addStrip(scene, {hero}, {"Lamp", lamp}, 3); }), "“Lamp” has no frames"));
    lamp = denseTake(lamp, 30, 60);
    for (const double time : {3.0, 30.0})
        EXPECT_TRUE(mentions(errorOf([&] { addStrip(scene, {hero}, {"Lamp", lamp}, time); }),
                             "“Lamp” cannot be played by this figure: Nothing is mapped"));
    Skeleton robot{{{.name = "Head", .channels = channelTriple(ChannelKind::Rotation)}}};
    for (int joint = 0; joint < 20; ++joint)
        robot.joints.push_back({.name = "Bone" + QString::number(joint), .parent = joint, .offset = Vec3::UnitY()});
    EXPECT_TRUE(
        mentions(errorOf([&] { scenePlaying({{"Robot", denseTake({.skeleton = robot}, 30, 60)}, ownWalkClip()}); }),
                 "Too few of their joints match: 1"));
    const Scene lampScene = scenePlaying({{"Lamp", lamp}, {"Lamp", lamp}});
    EXPECT_TRUE(mentions(errorOf([&] { withRow(lampScene, {}, "keep_feet_planted", true); }), "No feet"));
    EXPECT_TRUE(mentions(errorOf([&] { withRow(scene, heroStrip(1), "speed", 2); }), "no such strip"));
}

TEST(StripEdits, AfterItsLastStripAFigureHoldsLoopsOrIdles) {
    Scene scene = scenePlaying({ownWalkClip()});
    scene.settings.frames = 601;
    EXPECT_TRUE(isNear(placeOf(scene, "Hips", 20), placeOf(scene, "Hips", 3)));
    EXPECT_NEAR(placeOf(withRow(scene, {}, "afterwards", "loop"), "Hips", 20).z(), 25, 1e-3);
    const Scene idle = withRow(scene, {}, "afterwards", "idle");
    EXPECT_LT(worstBetween(scene, idle, {0, 1}), 1e-6);
    for (const char* foot : {"LeftFoot", "RightToe"})
        for (const double time : {8.0, 12.5, 20.0})
            EXPECT_TRUE(isNear(placeOf(idle, foot, time), placeOf(idle, foot, 6), 2e-3));
    EXPECT_NEAR(placeOf(idle, "LeftFoot", 10).y(), 0.08, 0.01);
    EXPECT_GT((placeOf(idle, "Head", 8) - placeOf(idle, "Head", 10)).norm(), 0.005);
}

TEST(StripEdits, ALoopingEndingComesAfterAllOfTheTake) {
    SKIP_WITHOUT_LOCOMOTION();
    const Scene turn = scenePlaying({locomotionClip("walk-turn-left")});
    const Scene looping = withRow(turn, {}, "afterwards", "loop");
    const double end = turn.settings.endTime();
    EXPECT_EQ(looping.settings.frames, turn.settings.frames + 90);
    EXPECT_LT((placeOf(looping, "root", end) - placeOf(turn, "root", end)).norm(), 0.1);
    EXPECT_GT((placeOf(looping, "root", end + 3) - placeOf(looping, "root", end)).norm(), 2);
}

TEST(StripEdits, AfterAGapAStripSetsOffSmoothlyAndOnTheFloor) {
    SKIP_WITHOUT_LOCOMOTION();
    const Scene scene = addStrip(scenePlaying({locomotionClip("walk")}), {hero}, locomotionClip("run"), 6).scene;
    const Gait gait = gaitOf(playedTake(scene, hero));
    EXPECT_LT(std::ranges::max(std::span(gait.hipsJump).subspan(130)), 0.7);
    for (int frame = 170; frame < scene.settings.frames; ++frame)
        EXPECT_GT(std::min(placeOf(scene, "ltoes", frame / 30.0).y(), placeOf(scene, "rtoes", frame / 30.0).y()),
                  -0.01);
}

TEST(StripEdits, LoseNothingOfTheirNeighbours) {
    SKIP_WITHOUT_LOCOMOTION();
    const Scene scene = scenePlaying({locomotionClip("walk"), locomotionClip("jog"), locomotionClip("run-stop")});
    EXPECT_EQ(heroStrips(shiftItems(scene, chosenStrip(0), 2).scene).size(), 3U);
    EXPECT_DOUBLE_EQ(heroStrips(withRow(scene, heroStrip(0), "length", 5.9))[0].length, 5.9);
    Scene toggled = scene;
    for (int round = 0; round < 6; ++round)
        toggled = withRow(toggled, heroStrip(1), "reverse", round % 2 == 0);
    for (int index = 0; index < 3; ++index)
        EXPECT_NEAR(unmatchedStrip(heroStrips(toggled)[index]).length, heroStrips(scene)[index].take->duration(), 1e-9);
    EXPECT_TRUE(characterOf(deleteItems(scene, {{stripsLane(hero, LayerId::Base), {1, 2}}}).scene.at(hero)).isPlain());
    const Scene pinned = withRow(scene, heroStrip(2), "pinned", true, 99);
    const std::array parts =
        partedStrip(heroStrips(pinned)[2], heroStrips(pinned)[2].start + 1, heroStrips(pinned)[2].start + 1.5);
    EXPECT_TRUE(!parts[0].pinned && parts[1].pinned);
}

TEST(StripEdits, AnAdjustmentStaysOnTheFrameThatItWasMadeFor) {
    SKIP_WITHOUT_LOCOMOTION();
    const auto posed = [](const Scene& scene, double time) {
        return keyValue(scene, heroJoint(scene, "rhumerus"), keys::rotation, Vec3(-20, 10, 40), time);
    };
    const auto isPosedAt = [](const Scene& scene, double time) {
        return isNear(valuesAt(scene, heroJoint(scene, "rhumerus"), time)[keys::rotation].toVector(), {-20, 10, 40},
                      1.5);
    };
    const Scene strips =
        posed(scenePlaying({locomotionClip("walk"), locomotionClip("walk-stop"), locomotionClip("jump-up")}), 7.2);
    const double shown = heroStrips(strips).back().clipTimeAt(7.2);
    for (const Scene& changed : {withStripEnd(strips, heroStrip(0), 9), withRow(strips, heroStrip(2), "speed", 0.5),
                                 addStrip(strips, {hero}, locomotionClip("jog"), 1).scene}) {
        EXPECT_GT(heroStrips(changed).back().sceneTimeOf(shown), 7.5);
        EXPECT_TRUE(isPosedAt(changed, heroStrips(changed).back().sceneTimeOf(shown)));
    }

    const Scene own = posed(scenePlaying({locomotionClip("walk")}), 2);
    const auto afterTool = [](const Scene& scene, PartRef strip, const QString& key, const Scope& scope) {
        const ToolResult result =
            runTool(*std::ranges::find(cleanupTools(), key, &CleanupTool::key), {clipOf(scene, strip), scope, {}});
        return withClip(scene, strip, result.take, ClipChange::Everywhere, result.retiming);
    };
    EXPECT_TRUE(isPosedAt(withRow(own, {}, "take_fps", 60), 4));
    EXPECT_TRUE(isPosedAt(afterTool(own, heroStrip(0), "trim", {.frames = FrameRange{120, 400}}), 1));
    EXPECT_TRUE(isPosedAt(afterTool(own, heroStrip(0), "reverse", {}), takeOf(own.at(hero)).duration() - 2));
    const Scene trimmed = afterTool(strips, heroStrip(2), "trim", {.frames = FrameRange{36, 300}});
    EXPECT_TRUE(isPosedAt(trimmed, heroStrips(trimmed).back().sceneTimeOf(shown - 0.3)));
}

TEST(Clips, AreStoredOnceAndChangeForAllOrForOne) {
    const Clip walk = ownWalkClip();
    const Scene two = scenePlaying({walk, walk});
    const Scene many = scenePlaying(std::vector(12, walk));
    EXPECT_EQ(projectClips(many).size(), 1U);
    EXPECT_LT(projectText(many).size(), 1.08 * static_cast<double>(projectText(two).size()));
    EXPECT_EQ(otherUsesOf(many, heroStrip(3)), 11);

    const Take shorter = trimmedTake(*walk.take, {0, 240});
    const Scene all = withClip(two, heroStrip(1), shorter, ClipChange::Everywhere);
    EXPECT_EQ(projectClips(all).size(), 1U);
    EXPECT_EQ(usesOf(all, shorter), 2);
    EXPECT_LT(heroStrips(all)[1].end(), 4);
    const Scene one = withClip(two, heroStrip(1), shorter, ClipChange::ThisStripOnly);
    EXPECT_EQ(projectClips(one).size(), 2U);
    EXPECT_TRUE(heroStrips(one)[0].take == walk.take);

    EXPECT_TRUE(mentions(errorOf([&] { removeClip(one, projectClips(one)[1]); }), "still played"));
    const Scene without = deleteItems(one, chosenStrip(1)).scene;
    ASSERT_EQ(projectClips(without).size(), 2U);
    EXPECT_EQ(projectClips(removeClip(without, projectClips(without)[1])).size(), 1U);
}

Scene randomStripEdit(const Scene& scene, std::span<const Clip> clips, Dice& dice) {
    const Strips strips = heroStrips(scene);
    const int index = dice.integer(0, countOf(strips) - 1);
    const PartRef ref = heroStrip(index);
    const double time = strips[index].start + dice.real(-1, 4);
    switch (dice.integer(0, 12)) {
    case 0:
        return addStrip(scene, {hero}, dice.pick(clips), time).scene;
    case 1:
        return duplicateItems(scene, chosenStrip(index), time).scene;
    case 2:
        return deleteItems(scene, chosenStrip(index)).scene;
    case 3:
        return shiftItems(scene, chosenStrip(index), dice.real(-3, 3)).scene;
    case 4:
        return withStripEnd(scene, ref, time);
    case 5:
        return withStripStart(scene, ref, time - 1);
    case 6:
        return withRow(scene, ref, "speed", dice.real(0.5, 3));
    case 7:
        return withRow(scene, ref, dice.pick(QStringList{"reverse", "mirror", "pinned", "match_frames", "hold_feet"}),
                       dice.integer(0, 1) == 0, time);
    case 8:
        return withRow(scene, ref, "offset", dice.real(-1, 3));
    case 9:
        return scaleItems(scene, itemsIn(scene, {hero}, {time, time + 5}), time, dice.real(0.5, 1.5)).scene;
    case 10:
        return pasteItems(scene, copyItems(scene, chosenStrip(index)), std::max(time, 0.0)).scene;
    default:
        // Only these two may refuse.
        Scene result = scene;
        const QString refusal = errorOf([&] {
            result = dice.integer(0, 1) == 0 ? splitStrip(scene, ref, time).scene
                                             : withRow(scene, ref, "fade", dice.real(0, 1));
        });
        EXPECT_TRUE(refusal.isEmpty() || refusal.contains("plays alone") || refusal.contains("longer than"))
            << refusal.toStdString();
        return result;
    }
}

TEST(StripEdits, RandomOnesStaySoundSaveWholeAndFlattenExactly) {
    const std::array clips{ownWalkClip(2), Clip{"Stand", trimmedTake(standingTake(), {0, 60})}};
    for (unsigned seed = 0; seed < 6 + 100U * qEnvironmentVariableIntValue("MAREY_SEED"); ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        Scene scene = scenePlaying({clips[0], clips[1], clips[0]});
        for (int step = 0; step < 30; ++step) {
            scene = randomStripEdit(scene, clips, dice);
            ASSERT_TRUE(placeOf(scene, "LeftToe", dice.real(0, 10)).allFinite());
        }
        EXPECT_TRUE(parseProject(projectText(scene), {}) == scene);
        EXPECT_TRUE(!isLayered(scene.at(hero)) || worstBetween(scene, flatten(scene, hero)) < 1e-4);
    }
}

} // namespace

} // namespace marey
