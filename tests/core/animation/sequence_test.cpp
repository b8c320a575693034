#include "core/animation/match.h"
#include "core/animation/sequence.h"
#include "core/cleanup/feet.h"
#include "core/cleanup/health.h"
#include "core/cleanup/takes.h"
#include "core/edit/character/strip_values.h"
#include "core/evaluate/played_take.h"
#include "core/skeleton/walker.h"
#include "tests/support/performance.h"

#include <iostream>
#include <numeric>

namespace marey {

namespace {

/// The greatest of a measure from a second before a fade to a second after it.
double peakAround(const std::vector<double>& measure, TimeSpan fade) {
    const int first = std::max(roundToInt(30 * (fade.start - 1)), 0);
    const int end = std::min(roundToInt(30 * (fade.end + 1)), countOf(measure));
    return std::ranges::max(std::span(measure).subspan(first, end - first));
}

double peakIn(const Clip& a, const Clip& b, std::vector<double> Gait::* measure) {
    return std::max(std::ranges::max(gaitOf(*a.take).*measure), std::ranges::max(gaitOf(*b.take).*measure));
}

TimeSpan firstFadeOf(const Scene& scene) {
    const Strips strips = stripsOf(scene.at(hero), LayerId::Base);
    return fadeBetween(strips[0], strips[1]);
}

double degreesBetween(const Vec3& a, const Vec3& b) {
    return toDegrees(std::abs(std::remainder(std::atan2(a.x(), a.z()) - std::atan2(b.x(), b.z()), 2 * pi)));
}

TEST(Joins, OfEveryPairOfWalksSlideAndJoltNoMoreThanTheirSources) {
    SKIP_WITHOUT_LOCOMOTION();
    std::vector<Clip> walks;
    std::ranges::transform(walkNames(), std::back_inserter(walks), locomotionClip);
    ASSERT_EQ(walks.size(), 11U);
    double excess = -1e9;
    double ratio = 0;
    for (const Clip& first : walks) {
        for (const Clip& next : walks) {
            SCOPED_TRACE((first.name + " to " + next.name).toStdString());
            const Scene scene = scenePlaying({first, next});
            const Gait gait = gaitOf(playedTake(scene, hero));
            excess = std::max(excess, peakAround(gait.plantedSpeed, firstFadeOf(scene)) -
                                          peakIn(first, next, &Gait::plantedSpeed));
            ratio =
                std::max(ratio, peakAround(gait.kneeJolt, firstFadeOf(scene)) / peakIn(first, next, &Gait::kneeJolt));
            ASSERT_LT(excess, 50);
            ASSERT_LT(ratio, 2);
        }
    }
    std::cout << "Planted speed +" << excess << " mm/s, knee jolt x" << ratio << '\n';
}

TEST(Joins, OfWalkJogRunStopAndJumpKeepTheHipsSmoothAndTheirPoint) {
    SKIP_WITHOUT_LOCOMOTION();
    std::vector<Clip> clips;
    std::ranges::transform(QStringList{"walk", "jog", "run", "walk-stop", "run-stop", "jump-up", "jump-forward"},
                           std::back_inserter(clips), locomotionClip);
    double ratio = 0;
    for (const Clip& first : clips) {
        for (const Clip& next : clips) {
            SCOPED_TRACE((first.name + " to " + next.name).toStdString());
            const Scene scene = scenePlaying({first, next});
            const Gait gait = gaitOf(playedTake(scene, hero));
            ratio =
                std::max(ratio, peakAround(gait.hipsJump, firstFadeOf(scene)) / peakIn(first, next, &Gait::hipsJump));
            ASSERT_LT(ratio, 1.4);
            // A stop still comes nearly to rest, and a jump still leaves the ground.
            const auto highest = [](const Gait& one) {
                return std::ranges::max(one.hips, {}, [](const Vec3& hips) { return hips.y(); }).y();
            };
            EXPECT_GT(highest(gait), std::max(highest(gaitOf(*first.take)), highest(gaitOf(*next.take))) - 0.05);
            double slowest = 1e9;
            for (int frame = std::max(roundToInt(30 * firstFadeOf(scene).start) - 20, 1);
                 frame <= 30 * firstFadeOf(scene).start; ++frame)
                slowest = std::min(slowest, 30 * (gait.hips[frame] - gait.hips[frame - 1]).norm());
            EXPECT_TRUE(!first.name.endsWith("stop") || slowest < 0.7) << slowest;
        }
    }
    std::cout << "Change of the hips' velocity x" << ratio << '\n';
}

TEST(Joins, EachHelpCanBeTurnedOffAndIsThenMissed) {
    SKIP_WITHOUT_LOCOMOTION();
    const Scene matched = scenePlaying({locomotionClip("walk"), locomotionClip("walk-brisk")});
    const auto slide = [](const Scene& scene) {
        const std::vector<double> speeds = gaitOf(playedTake(scene, hero)).plantedSpeed;
        const TimeSpan fade = firstFadeOf(scene);
        return std::accumulate(speeds.begin() + roundToInt(30 * fade.start), speeds.begin() + roundToInt(30 * fade.end),
                               0.0) /
               fade.length();
    };
    EXPECT_GT(slide(withRow(matched, heroStrip(1), "hold_feet", false)), 1.5 * slide(matched));
    const Scene outOfStep = withRow(matched, heroStrip(1), "offset", stripAt(matched, heroStrip(1)).offset + 0.55);
    EXPECT_FALSE(stripAt(outOfStep, heroStrip(1)).matchesFrames);
    EXPECT_GT(slide(outOfStep), 2 * slide(matched));
    EXPECT_LT(slide(withRow(outOfStep, heroStrip(1), "match_frames", true)), 1.5 * slide(matched));
    EXPECT_NEAR(firstFadeOf(withRow(matched, heroStrip(1), "fade", 0.15)).length(), 0.15, 1e-9);
    EXPECT_GT(worstBetween(matched, withRow(matched, heroStrip(1), "line_up", "hips")), 1e-3);
    EXPECT_GT(worstBetween(matched, withRow(matched, heroStrip(1), "ease_speed", false)), 1e-3);
}

TEST(Loops, OfOurOwnWalkAreSimplyALongerWalk) {
    const Scene looped = withStripEnd(scenePlaying({ownWalkClip(2)}), heroStrip(0), 9);
    EXPECT_EQ(looped.settings.frames, 271);
    EXPECT_LT(worstBetween(looped, scenePlaying({ownWalkClip(9)})), 1e-4);
    // Backwards too: the walk then begins two strides further back.
    const Scene early = withStripStart(withRow(looped, {}, "start", 2), heroStrip(0), 0);
    EXPECT_TRUE(isNear(placeOf(early, "LeftFoot", 0.5), placeOf(looped, "LeftFoot", 0.5) - Vec3(0, 0, 2.5), 1e-4));
}

TEST(Loops, OfOneCycleWithoutItsFirstFrameAgainAreSeamless) {
    const Take game = trimmedTake(resampledTake(walkingTake(1, 120, 120), 30), {0, 29});
    EXPECT_LT(
        worstBetween(withStripEnd(scenePlaying({{"Game", game}}), heroStrip(0), 6), scenePlaying({ownWalkClip(6)})),
        1e-3);
}

TEST(Loops, AWalkStretchedToAMinuteGoesStraightAndStaysOnTheFloor) {
    SKIP_WITHOUT_LOCOMOTION();
    for (const char* name : {"walk", "walk-brisk", "walk-fast", "walk-veer-left", "walk-turn-right", "jog", "run"}) {
        SCOPED_TRACE(name);
        const Clip clip = locomotionClip(name);
        const Gait gait = gaitOf(playedTake(withStripEnd(scenePlaying({clip}), heroStrip(0), 60), hero));
        const std::span hips = std::span(gait.hips).subspan(150);
        const Ray line = Ray::Through(hips.front(), hips.back());
        EXPECT_GT((hips.back() - hips.front()).norm(), 40);
        EXPECT_LT(line.distance(std::ranges::max(hips, {}, [&](const Vec3& place) { return line.distance(place); })),
                  0.13);
        EXPECT_NEAR(hips.back().y(), gaitOf(*clip.take).hips[10].y(), 0.12);
        EXPECT_LT(std::ranges::max(gait.kneeJolt), 2 * std::ranges::max(gaitOf(*clip.take).kneeJolt));
        EXPECT_LT(std::ranges::max(gait.plantedSpeed), peakOf({clip.take.get(), 1}, &Gait::plantedSpeed) + 50);
    }
}

TEST(Loops, AClipWithoutACycleHoldsAndSaysSo) {
    SKIP_WITHOUT_LOCOMOTION();
    const Scene scene = withStripEnd(scenePlaying({locomotionClip("run-stop")}), heroStrip(0), 6);
    EXPECT_TRUE(isNear(placeOf(scene, "root", 3), placeOf(scene, "root", 6)));
    EXPECT_TRUE(mentions(stripNotes({scene, 0}, heroStrip(0)).join(' '), "no cycle"));
    const Scene walkingOn = withStripEnd(scenePlaying({locomotionClip("walk-stop")}), heroStrip(0), 6);
    EXPECT_TRUE(mentions(stripNotes({walkingOn, 0}, heroStrip(0)).join(' '), "in place of its stop"));
}

TEST(Appending, AWalkToItselfKeepsItsHeadingItsContactsAndItsFeet) {
    SKIP_WITHOUT_MOCAP();
    const Take walk = loadTake(mocapPath("acclaim/07_05-walk.amc"));
    const Take joined = appendedTake(walk, walk);
    const Gait source = gaitOf(walk);
    const Gait gait = gaitOf(joined);
    EXPECT_GT(joined.frameCount(), 1.7 * walk.frameCount());
    EXPECT_LT(std::ranges::max(gait.plantedSpeed), std::ranges::max(source.plantedSpeed) + 50);
    EXPECT_LT(degreesBetween(gait.hips.back() - gait.hips[gait.hips.size() - 110],
                             source.hips.back() - source.hips[source.hips.size() - 110]),
              0.5);
    EXPECT_GE(joined.contacts.size(), 20U);
    const Footprints prints(joined);
    for (const Contact& contact : joined.contacts)
        EXPECT_LT(prints.slideOf(contact), 70);
}

TEST(Health, SeesAFigureSkateWhereNoContactIsLeft) {
    // Two walks half a stride apart, blended as they stand, so that neither foot ever rests.
    const Take walk = walkingTake(4, 120, 120);
    const Take skating = takeOfPoses(walk, 120, 360, [&](int frame) {
        Pose pose = walk.sampler().poseAt(frame / 120.0);
        Pose other = walk.sampler().poseAt(frame / 120.0 + 0.5);
        other[0].translation.z() -= 0.625;
        blendInto(pose, other, fadeAt({1.2, 1.8}, frame / 120.0));
        return pose;
    });
    const auto longSlides = [](const Take& take) {
        std::vector<Finding> found = healthOf(take);
        std::erase_if(
            found, [](const Finding& finding) { return finding.ailment != Ailment::Sliding || finding.amount < 100; });
        return found;
    };
    ASSERT_FALSE(longSlides(skating).empty());
    for (const Finding& finding : longSlides(skating))
        EXPECT_TRUE(finding.frames.first >= 144 && finding.frames.last <= 216);
    EXPECT_TRUE(longSlides(walk).empty());
    SKIP_WITHOUT_LOCOMOTION();
    for (const char* name : {"jog", "run", "run-start", "run-stop", "jump-forward", "jog-turn-left"})
        EXPECT_TRUE(longSlides(*locomotionClip(name).take).empty()) << name;
}

TEST(Strips, ATimeCurveNeverTurnsBackAndCanBeUndone) {
    Dice dice(14);
    for (int round = 0; round < 50; ++round) {
        Strip strip{.start = dice.real(0, 3),
                    .length = 6,
                    .offset = dice.real(0, 1),
                    .speed = dice.real(0.5, 2),
                    .warp = {{0, dice.real(-1, 1)}}};
        for (int point = dice.integer(1, 4); point > 0; --point)
            strip.warp.push_back(
                {strip.warp.back().at + dice.real(0.1, 2), strip.warp.back().shows + dice.real(0.01, 2)});
        for (const auto& [at, shows] : strip.warp)
            EXPECT_NEAR(strip.warped(at), shows, 1e-12);
        for (int step = 0; step < 200; ++step) {
            const double time = strip.start + step * 0.03;
            ASSERT_LE(strip.clipTimeAt(time), strip.clipTimeAt(time + 0.03));
            ASSERT_NEAR(strip.sceneTimeOf(strip.clipTimeAt(time)), time, 1e-6);
        }
    }
}

} // namespace

} // namespace marey
