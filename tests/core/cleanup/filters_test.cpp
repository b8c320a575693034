#include "core/cleanup/compare.h"
#include "core/cleanup/filters.h"
#include "core/cleanup/reduce.h"
#include "core/keys/key_edits.h"
#include "core/skeleton/walker.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

/// Our walker at 120 Hz, with one joint's angles replaced by a function of the frame.
Take walkerWith(int joint, const std::function<Vec3(int)>& anglesAt) {
    Take take = denseTake(walkingTake(4, 8, 120));
    Track& track = take.tracks.at({joint, keys::rotation});
    std::vector<Vec3> values(track.size());
    for (int frame = 0; frame < track.size(); ++frame)
        values[frame] = anglesAt(frame);
    track = withKeys(track, track.times, values);
    return take;
}

TEST(Reducing, KeepsFewKeysWithinTheToleranceOnRealTakes) {
    SKIP_WITHOUT_MOCAP();
    for (const auto& [name, most] :
         std::map<QString, int>{{"07_05-walk", 80}, {"09_06-run", 38}, {"131_04-dance", 105}, {"11_01", 74}}) {
        const Take take = loadTake(mocapPath("acclaim/" + name + ".amc"));
        const Reduction reduction = reduceToTolerance(take, 10);
        EXPECT_LE(reduction.keys, most) << name.toStdString();
        EXPECT_EQ(reduction.take.tracks.begin()->second.size(), reduction.keys);
        EXPECT_LE(worstDistance(take, reduction.take), 0.010) << name.toStdString();
    }
    for (const char* name : {"bvh/kinect_openni.bvh", "bvh/makehuman_tpose.bvh", "bvh/fairmotion_sinusoidal.bvh"}) {
        const Take take = loadTake(mocapPath(name));
        EXPECT_LE(worstDistance(take, reduceToTolerance(take, 5).take), 0.005) << name;
    }
}

TEST(Reducing, GivesExactlyTheKeysAskedForWithinItsScope) {
    const Take take = denseTake(walkingTake(2, 8, 120));
    const Reduction reduction = reduceToCount(take, 9, {{1, 2}, FrameRange{40, 160}});
    EXPECT_EQ(reduction.take.tracks.at({1, keys::rotation}).size(), 120 + 9);
    EXPECT_TRUE(reduction.take.tracks.at({3, keys::rotation}) == take.tracks.at({3, keys::rotation}));
    EXPECT_LT(worstDistance(take, reduction.take), 0.003);
    EXPECT_TRUE(mentions(errorOf([&] { reduceToCount(take, 999); }), "between 2 and 241"));
}

TEST(Filters, SmoothingHasTheButterworthResponseAndNoDelay) {
    for (const auto& [hertz, gain] : std::map<double, double>{{1, 0.9997}, {6, std::sqrt(0.5)}, {30, 0.0015}}) {
        // About 180°, so that the angles wrap on every swing.
        const auto swing = [hertz = hertz](int frame) { return 2 * std::sin(2 * pi * hertz * frame / 120); };
        const Take result =
            smoothed(walkerWith(1, [&](int frame) { return Vec3(unwrapDegrees(180 + swing(frame), 0), 0, 0); }), 6);
        for (int frame = 200; frame < 230; ++frame)
            EXPECT_NEAR(unwrapDegrees(result.tracks.at({1, keys::rotation}).value(frame).x(), 180),
                        180 + gain * swing(frame), 2e-3);
    }
    EXPECT_TRUE(mentions(errorOf([] { smoothed(walkingTake(1, 8, 24), 12); }), "half the take's rate"));
}

TEST(Filters, SpikesGoAndTheRestStays) {
    const auto sway = [](int frame) { return Vec3(10 * std::sin(frame / 20.0), 0, 0); };
    const Mended mended = despiked(
        walkerWith(1,
                   [&](int frame) {
                       return Vec3(sway(frame) + Vec3(0, 0, frame == 100 || frame == 300 || frame == 301 ? 25 : 0));
                   }),
        20);
    EXPECT_EQ(mended.count, 3);
    EXPECT_LT(worstDistance(walkerWith(1, sway), mended.take), 0.001);
}

TEST(Filters, FlipsGoWithoutChangingAPose) {
    SKIP_WITHOUT_MOCAP();
    const Take take = loadTake(mocapPath("bvh/kinect_openni.bvh"));
    const Mended mended = withoutFlips(take);
    EXPECT_GT(mended.count, 0);
    EXPECT_LT(worstDistance(take, mended.take), 1e-7);
    for (const auto& [id, track] : mended.take.tracks)
        for (int key = 1; key < track.size() && track.rotation; ++key)
            ASSERT_LE((track.value(key) - track.value(key - 1)).cwiseAbs().maxCoeff(), 180.01);
}

} // namespace

} // namespace marey
