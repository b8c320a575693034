#include "core/edit/channels.h"
#include "core/edit/edits.h"
#include "core/edit/lane_clipboard.h"
#include "core/edit/parenting.h"
#include "core/edit/values.h"
#include "core/io/formats.h"
#include "core/io/project/project.h"
#include "core/keys/key_styles.h"
#include "tests/support/fixtures.h"

#include <set>

namespace marey {

namespace {

const Track blankCurve{.interpolation = Interpolation::Bezier};
constexpr ObjectId ball{1};
const LaneAddress ballPath{ball, {objectNode, keys::position}};

/// With one key a second, on X.
Track curveThrough(const std::vector<double>& values, Track track = blankCurve) {
    for (int key = 0; key < countOf(values); ++key)
        track = setKey(track, key, {values[key], 0, 0});
    return track;
}

/// Keys on frames at 24 fps from 0 to 96, with any methods, handles and channels.
Track anyCurve(Dice& dice, bool steps) {
    Track track = setKey(setKey(blankCurve, 0, dice.vector(5)), 4, dice.vector(5));
    for (int added = 0; added < 9; ++added)
        track = setKey(track, dice.integer(1, 95) / 24.0, dice.vector(5), AxisSet(dice.integer(1, 7)));
    for (int changed = 0; changed < 14; ++changed) {
        const int key = dice.integer(0, track.size() - 1);
        const int channel = dice.integer(0, 2);
        track = withInterpolation(track, {KeyIndices{key}, AxisSet().set(channel)},
                                  static_cast<Interpolation>(dice.integer(steps ? 0 : 1, 3)));
        if (changed % 2 == 0 && track.hasKey(key, channel))
            track =
                setHandle(track, key, channel,
                          {HandleMode::Broken, dice.real(-9, 9), dice.real(-9, 9), dice.real(0, 1), dice.real(0, 1)});
    }
    return track;
}

Scene ballOn(const Track& path) {
    return addObject({.settings = {.frames = 97}},
                     {.name = "Ball", .tracks = {{ballPath.track, path}}, .data = Prop{}});
}

const Track& pathIn(const Scene& scene, ObjectId id = ball) {
    return scene.at(id).tracks.at(ballPath.track);
}

LaneSelection allKeysIn(const Scene& scene, AxisSet channels = allAxes) {
    return {{ballPath, ChosenKeys::run(0, pathIn(scene).size(), channels)}};
}

TEST(Keys, ABallNeverSinksIntoTheFloorAndEasesAtItsEnds) {
    const Track track = curveThrough({2.8, 0.11, 1});
    for (int step = 0; step <= 200; ++step)
        EXPECT_GE(valueAt(track, step / 100.0).x(), 0.11 - 1e-12);
    EXPECT_NEAR(valueAt(track, 0.25).x(), 2.8 - 2.69 * (3 * 0.25 * 0.25 - 2 * std::pow(0.25, 3)), 1e-12);
    EXPECT_EQ(slopesAt(track, 2).in.x(), 0);
}

TEST(Keys, ClampedHandlesNeverLeaveTheirKeysRange) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        Dice dice(seed);
        Track track = blankCurve;
        for (int key = 0; key < 8; ++key)
            track = setKey(track, dice.integer(0, 200) / 24.0, std::pow(10, dice.real(-2, 2)) * dice.vector(1));
        for (int key = 0; key + 1 < track.size(); ++key) {
            const Box range = Box(track.value(key)).extend(track.value(key + 1));
            for (int step = 1; step < 20; ++step)
                ASSERT_LT(range.exteriorDistance(
                              valueAt(track, std::lerp(track.time(key), track.time(key + 1), step / 20.0))),
                          1e-9)
                    << seed;
        }
    }
}

TEST(Keys, AWeightedCurveIsItsBezierAndAFunctionOfTime) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        Dice dice(seed);
        Track track = curveThrough({0, 3});
        for (const int key : {0, 1})
            track =
                setHandle(track, key, 0,
                          {HandleMode::Broken, dice.real(-9, 9), dice.real(-9, 9), dice.real(-1, 2), dice.real(-1, 2)});
        const Handle first = track.handle(0, 0);
        const Handle last = track.handle(1, 0);
        double before = 0;
        for (int step = 1; step < 40; ++step) {
            const double u = (step - 0.3) / 39;
            const Vec2 point = 3 * u * (1 - u) * (1 - u) * first.outReach * Vec2(1, first.out) +
                               3 * u * u * (1 - u) * (Vec2(1, 3) - last.inReach * Vec2(1, last.in)) +
                               u * u * u * Vec2(1, 3);
            ASSERT_GT(point.x(), std::exchange(before, point.x())) << seed;
            ASSERT_NEAR(valueAt(track, point.x()).x(), point.y(), 1e-6) << seed;
        }
    }
}

TEST(Keys, EachGoesOnInItsOwnWay) {
    Track track = withInterpolation(curveThrough({0, 2, 6, 4}), {1}, Interpolation::Step);
    track = withInterpolation(track, {2}, Interpolation::Linear);
    EXPECT_EQ(valueAt(track, 1.9).x(), 2);
    EXPECT_EQ(valueAt(track, 2.25).x(), 5.5);
    EXPECT_LT(valueAt(track, 0.25).x(), 0.4);
    // A key that is set within a step steps too.
    EXPECT_EQ(valueAt(setKey(track, 1.5, {3, 0, 0}), 1.9).x(), 3);
}

TEST(Keys, ATrackHoldsGoesOnStraightOrRepeats) {
    const auto valuesWith = [](Extension extension) {
        Track track = curveThrough({1, 5, 3}, {});
        track.before = track.after = allAs(extension);
        return Vec3(valueAt(track, -0.5).x(), valueAt(track, 2.5).x(), valueAt(track, 5).x());
    };
    EXPECT_TRUE(isNear(valuesWith(Extension::Hold), {1, 3, 3}));
    EXPECT_TRUE(isNear(valuesWith(Extension::Straight), {-1, 2, -3}));
    EXPECT_TRUE(isNear(valuesWith(Extension::Repeat), {4, 3, 5}));
    EXPECT_TRUE(isNear(valuesWith(Extension::RepeatWithOffset), {2, 5, 9}));
    // A wheel of two keys turns evenly, and does not ease at each seam.
    const Track wheel = withExtension(curveThrough({0, 360}), &Track::after, Extension::RepeatWithOffset);
    EXPECT_NEAR(valueAt(wheel, 7.1).x(), 7.1 * 360, 1e-9);
}

TEST(Keys, ABallBouncesOnWhileItTravelsOnAlsoSavedAndUnderATurnedParent) {
    Track path;
    for (const auto& [time, place] : {std::pair{0.0, Vec3(0, 2, 0)}, {0.5, Vec3(1, 0, 0)}, {1.0, Vec3(2, 2, 0)}})
        path = setKey(path, time, place);
    Scene scene = ballOn(path);
    scene = extendTracks(scene, allKeysIn(scene, 0b010), &Track::after, Extension::Repeat);
    scene = extendTracks(scene, allKeysIn(scene, 0b001), &Track::after, Extension::Straight);
    EXPECT_EQ(parseProject(projectText(scene), {}), scene);
    const NodeRef holder = put(scene, {.name = "Holder", .placement = {{1, 2, 3}, {20, 30, 40}}, .data = Group{}});
    for (const Scene& played : {scene, reparent({scene, 0}, {ball}, holder)})
        EXPECT_TRUE(isNear(Evaluator(played, 3.25).positionOf({ball}), {6.5, 1, 0}));
}

TEST(Keys, OneChannelIsMovedKeyedAndDeletedAndTheOthersPlayAsBefore) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        Dice dice(seed);
        const Scene scene = ballOn(anyCurve(dice, true));
        const LaneSelection some{{ballPath, itemsIn(scene, {ball}, {1, 2.5})[ballPath].on(0b010)}};
        const Scene moved = shiftItems(scene, allKeysIn(scene, 0b010), 0.5).scene;
        for (const Track& edited : {pathIn(moved), pathIn(deleteItems(scene, some).scene),
                                    setKey(pathIn(scene), 1.01, dice.vector(9), 0b010)})
            for (int frame = 0; frame < 110; ++frame)
                ASSERT_TRUE(isNear(masked(valueAt(edited, frame / 24.0), 0b101),
                                   masked(valueAt(pathIn(scene), frame / 24.0), 0b101)))
                    << seed;
        for (int frame = 0; frame < 97; ++frame)
            ASSERT_NEAR(valueAt(pathIn(moved), frame / 24.0 + 0.5).y(), valueAt(pathIn(scene), frame / 24.0).y(), 1e-9)
                << seed;
    }
}

/// The times of a channel's keys, in frames, that are chosen or that are not.
std::set<int> framesOn(const Track& track, int channel, const ChosenKeys& keys, bool chosen) {
    std::set<int> frames;
    for (int key = 0; key < track.size(); ++key)
        if (track.hasKey(key, channel) && keys.channelsOf(key)[channel] == chosen)
            frames.insert(roundToInt(24 * track.time(key)));
    return frames;
}

TEST(Keys, EachKeyIsChosenOnItsOwnChannelsAndStaysSoWhenMoved) {
    for (unsigned seed = 0; seed < 100; ++seed) {
        Dice dice(seed);
        const Scene scene = ballOn(anyCurve(dice, true));
        ChosenKeys chosen{0};
        for (int key = 1; key < pathIn(scene).size(); ++key)
            chosen.add(key, AxisSet(dice.integer(0, 7)));
        const int shift = dice.integer(1, 30);
        const LaneEdit moved = shiftItems(scene, {{ballPath, chosen}}, shift / 24.0);
        for (int channel = 0; channel < 3; ++channel) {
            std::set<int> arrived;
            std::set<int> stayed = framesOn(pathIn(scene), channel, chosen, false);
            for (const int frame : framesOn(pathIn(scene), channel, chosen, true))
                stayed.erase(*arrived.insert(frame + shift).first);
            ASSERT_EQ(framesOn(pathIn(moved.scene), channel, moved.items.at(ballPath), true), arrived) << seed;
            ASSERT_EQ(framesOn(pathIn(moved.scene), channel, moved.items.at(ballPath), false), stayed) << seed;
        }
    }
}

TEST(Keys, ChoicesAreUnitedAndPartedByChannel) {
    const ChosenKeys x({1, 4}, 0b001);
    const ChosenKeys rest({1, 4}, 0b110);
    EXPECT_EQ(x.with(rest), ChosenKeys({1, 4}));
    EXPECT_EQ(ChosenKeys({1, 4}).without(rest), x);
    EXPECT_EQ(x.with({2}).on(0b010), ChosenKeys::run(2, 3, 0b010));
    EXPECT_TRUE(x.without(x).empty() && x.channelsOf(2).none());
}

TEST(Keys, ReversedKeysPlayBackwardsAndTwiceReversedAsBefore) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        Dice dice(seed);
        const bool steps = seed % 2 == 0;
        const Scene scene = ballOn(anyCurve(dice, steps));
        const Scene reversed = scaleItems(scene, allKeysIn(scene), 2, -1).scene;
        const Scene restored = scaleItems(reversed, allKeysIn(reversed), 2, -1).scene;
        for (int frame = 0; frame < 97; ++frame) {
            const Vec3 wanted = valueAt(pathIn(scene), frame / 24.0);
            ASSERT_TRUE(isNear(valueAt(pathIn(restored), frame / 24.0), wanted)) << seed;
            ASSERT_TRUE(steps || isNear(valueAt(pathIn(reversed), 4 - frame / 24.0), wanted, 1e-6)) << seed;
        }
    }
}

TEST(Keys, StylesSurvivePastingSavingParentingAndExport) {
    const Scratch scratch;
    for (unsigned seed = 0; seed < 12; ++seed) {
        Dice dice(seed);
        Scene scene = ballOn(withExtension(anyCurve(dice, true), &Track::after, Extension::Repeat));
        EXPECT_EQ(parseProject(projectText(scene), {}), scene);
        Warnings warnings;
        writeScene(scene, scratch.path("ball.glb"), {}, warnings);
        const Scene exported = readScene(scratch.path("ball.glb"), {}, warnings);
        const ObjectId other =
            put(scene, {.name = "Other", .tracks = {{ballPath.track, curveThrough({7}, {})}}, .data = Prop{}}).object;
        const Scene pasted = pasteItems(scene, copyItems(scene, allKeysIn(scene)), 0, other).scene;
        const NodeRef holder =
            put(scene, {.name = "Holder", .placement = {dice.vector(3), dice.vector(90)}, .data = Group{}});
        const Scene carried = reparent({scene, 0}, {ball}, holder);
        for (int frame = 0; frame < 97; ++frame) {
            const double time = frame / 24.0;
            const Vec3 wanted = valueAt(pathIn(scene), time);
            ASSERT_TRUE(isNear(valueAt(pathIn(pasted, other), time), wanted)) << seed;
            ASSERT_TRUE(isNear(Evaluator(carried, time).positionOf({ball}), wanted)) << seed;
            ASSERT_TRUE(isNear(Evaluator(exported, time).positionOf({exported.findNamed("Ball")->id}), wanted, 1e-3))
                << seed << ", " << frame;
        }
    }
}

TEST(Keys, OnePastedChannelLeavesTheOthersWhereTheyAre) {
    Scene scene = ballOn(setKey(curveThrough({0, 4}), 1, {4, 8, 8}));
    const ObjectId other = put(scene, {.name = "Other", .placement = {{1, 2, 3}}, .data = Prop{}}).object;
    const LaneClipboard copied = copyItems(scene, allKeysIn(scene, 0b001));
    scene = pasteItems(pasteItems(scene, copied, 2, other).scene, copied, 0, other).scene;
    EXPECT_TRUE(isNear(valueAt(pathIn(scene, other), 1), {4, 2, 3}));
}

TEST(Keys, ABridgeLeavesWhatFollowsAndATrackThatCanBeSaved) {
    const Track steps = withInterpolation(curveThrough({0, 10}), Interpolation::Step);
    EXPECT_EQ(valueAt(bridged(steps, {0.25, 0.5}, 24, RotationMode::Euler), 0.9).x(), 0);
    Track turns{.interpolation = Interpolation::Bezier, .rotation = RotationStyle{}};
    for (const auto& [time, degrees] : {std::pair{0, 0}, {2, 360}, {3, 400}})
        turns = setKey(turns, time, {0, static_cast<double>(degrees), 0}, 0b010);
    turns = bridged(turns, {0, 2}, 24, RotationMode::Quaternion);
    EXPECT_TRUE(turns.usesQuaternions() && areChannelsAlike(turns));
    EXPECT_EQ(valueAt(turns, 3).y(), 400);
}

TEST(Keys, AStepStaysOneUnderATiltedParent) {
    const TrackId turning{objectNode, keys::rotation};
    Scene scene = ballOn(withInterpolation(curveThrough({0, 5, 9}), ChosenKeys::run(0, 1, 0b001), Interpolation::Step));
    for (const double time : {0, 1, 2})
        scene = keyValue(scene, NodeRef{ball}, keys::rotation, Vec3(0, 50 * time, 0), time);
    scene = setInterpolation(scene, ball, turning, 0, Interpolation::Step);
    const NodeRef holder = put(scene, {.name = "Holder", .placement = {{1, 2, 3}, {20, 30, 40}}, .data = Group{}});
    EXPECT_TRUE(isSamePose(Evaluator(reparent({scene, 0}, {ball}, holder), 0.99).worldOf({ball}), Affine::Identity()));
}

TEST(Keys, AChannelIsKeyedAloneAndValuesAreScaled) {
    Scene scene = ballOn(curveThrough({0, 4}));
    const Scene posed = keyValue(scene, NodeRef{ball}, keys::position, Vec3(9, 2, 9), 0.5);
    scene = keyChannel(scene, {posed, 0.5}, {ball}, keys::position, 1);
    EXPECT_TRUE(isNear(valueAt(pathIn(scene), 0.5), {2, 2, 0}));
    EXPECT_FALSE(pathIn(scene).hasKey(1, 0));
    scene = scaleValues({scene, allKeysIn(scene, 0b001)}, 3).scene;
    EXPECT_TRUE(isNear(valueAt(pathIn(scene), 0), {-4, 0, 0}));
    EXPECT_TRUE(isNear(valueAt(pathIn(scene), 0.5), {2, 2, 0}));
}

} // namespace

} // namespace marey
