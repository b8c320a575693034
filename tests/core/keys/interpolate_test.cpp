#include "core/cleanup/study.h"
#include "core/evaluate/evaluate.h"
#include "core/keys/curve.h"
#include "core/keys/key_edits.h"
#include "core/keys/key_styles.h"
#include "core/math/splines.h"
#include "core/skeleton/walker.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

Track rotationTrack(Method method, const std::vector<double>& times, const std::vector<Vec3>& angles,
                    EulerOrder order = EulerOrder::XYZ) {
    return withKeys({.interpolation = method.interpolation, .rotation = RotationStyle{order, method.rotation}}, times,
                    angles);
}

Track randomTrack(Dice& dice, Method method, EulerOrder order) {
    std::vector<double> times{0};
    std::vector<Vec3> angles{dice.vector(180)};
    for (int key = dice.integer(1, 7); key > 0; --key) {
        times.push_back(times.back() + dice.real(0.1, 2));
        angles.emplace_back(angles.back() + dice.vector(50));
    }
    return rotationTrack(method, times, angles, order);
}

Vec3 angularVelocity(const Track& track, double from, double to) {
    return rotationVector(rotationAt(track, from).conjugate() * rotationAt(track, to)) / (to - from);
}

TEST(Interpolating, PassesThroughUnevenKeysAndSplinesKeepTheirVelocity) {
    Dice dice(5);
    constexpr double step = 1e-5;
    for (int trial = 0; trial < 720; ++trial) {
        const Method method = allMethods()[trial % 6];
        Track track = randomTrack(dice, method, static_cast<EulerOrder>(trial / 6 % 6));
        if (method.interpolation == Interpolation::Bezier && trial % 5 == 0)
            track = setHandle(track, 1, 0, {HandleMode::Aligned, 40, 40});
        for (int key = 0; key < track.size(); ++key) {
            const double time = track.time(key);
            for (const double nearby : {time - step, time, time + step})
                EXPECT_LT(rotationAt(track, nearby).angularDistance(fromEuler(track.value(key), track.order())), 1e-3);
            const bool smoothHere = method.interpolation != Interpolation::Linear && key > 0 && key < track.size() - 1;
            EXPECT_TRUE(!smoothHere || isNear(angularVelocity(track, time - step, time),
                                              angularVelocity(track, time, time + step), 0.02))
                << trial;
        }
        const double between = dice.real(0, track.times->back());
        EXPECT_LT(fromEuler(valueAt(track, between), track.order()).angularDistance(rotationAt(track, between)), 1e-7);
    }
}

TEST(Interpolating, SteadyMotionStaysSteadyWithUnevenKeysAndWithOnlyTwo) {
    for (const Method method : allMethods()) {
        EXPECT_TRUE(isNear(
            valueAt(rotationTrack(method, {0, 0.1, 2, 2.5}, {{0, 0, 0}, {4, 0, 0}, {80, 0, 0}, {100, 0, 0}}), 0.7),
            {28, 0, 0}));
        EXPECT_TRUE(isNear(valueAt(rotationTrack(method, {0, 2}, {{0, 0, 0}, {0, 0, 80}}), 0.5), {0, 0, 20}));
    }
}

TEST(Interpolating, TheQuaternionBezierIsShoemakes) {
    const Track track = rotationTrack(allMethods()[5], {0, 1, 2}, {{0, 0, 0}, {50, 20, 0}, {60, -30, 40}});
    const auto key = [&](int index) { return fromEuler(track.value(index), track.order()); };
    const Quat doubled(2 * key(0).dot(key(1)) * key(1).coeffs() - key(0).coeffs());
    const Quat leaving = key(1).slerp(1.0 / 3, Quat(doubled.coeffs() + key(2).coeffs()).normalized());
    const Quat arriving = key(2).slerp(1.0 / 3, key(1));
    const Quat middle = leaving.slerp(0.3, arriving);
    const Quat expected =
        key(1).slerp(0.3, leaving).slerp(0.3, middle).slerp(0.3, middle.slerp(0.3, arriving.slerp(0.3, key(2))));
    EXPECT_LT(rotationAt(track, 1.3).angularDistance(expected), 1e-9);
}

TEST(Interpolating, ImportedJumpsUnwrapButATypedSpinStays) {
    Track track = rotationTrack(allMethods()[0], {0, 1, 2}, {{170, 0, 0}, {-170, 0, 0}, {0, 0, 0}});
    EXPECT_NEAR(std::abs(valueAt(withRotationMode(track, RotationMode::Quaternion), 0.5).x()), 180, 1e-9);
    track.rotation->wraps = true;
    EXPECT_NEAR(valueAt(track, 0.25).x(), 175, 1e-9);
    track = setKey(track, 3, {720, 0, 0});
    EXPECT_NEAR(valueAt(track, 2.5).x(), 360, 1e-9);
    EXPECT_NEAR(unwrapDegrees(valueAt(track, 0.25).x(), 175), 175, 1e-9);
}

TEST(Interpolating, ResamplingFollowsTheFrameBeforeAndKeepsToTheFreeAxes) {
    Track track = rotationTrack(allMethods()[3], {0, 1, 2}, {{80, 0, 100}, {-40, 0, -160}, {10, 0, -60}});
    track.free = 0b101;
    const Track dense = resampled(track, frameTimes(41, 20));
    for (int frame = 1; frame < dense.size(); ++frame) {
        EXPECT_EQ(dense.value(frame).y(), 0);
        EXPECT_LT((dense.value(frame) - dense.value(frame - 1)).norm(), 15);
        EXPECT_LT(rotationAt(dense, frame / 20.0).angularDistance(rotationAt(track, frame / 20.0)), 1e-7);
    }
}

TEST(Interpolating, EasePresetsFlattenOneSide) {
    const Track straight = withKeys({.width = 1}, std::vector{0.0, 1.0}, std::array{Vec3(0, 0, 0), Vec3(1, 0, 0)});
    EXPECT_NEAR(valueAt(applyPreset(straight, {0, 1}, HandlePreset::Flat), 0.25).x(), 0.15625, 1e-12);
    EXPECT_NEAR(valueAt(applyPreset(straight, {0}, HandlePreset::EaseOut), 0.5).x(), 0.375, 1e-12);
    EXPECT_NEAR(valueAt(applyPreset(straight, {1}, HandlePreset::EaseIn), 0.5).x(), 0.625, 1e-12);
}

TEST(Curves, ThinningKeepsThePeaks) {
    std::vector<Vec3> values(45'000, Vec3::Zero());
    values[12'345].x() = 9;
    values[12'346].x() = -7;
    const std::vector<Vec2> points = curvePoints(withKeys({}, frameTimes(45'000, 120), values), 0, {0, 375}, 500);
    const auto [lowest, highest] = std::ranges::minmax(points, {}, [](const Vec2& point) { return point.y(); });
    EXPECT_LE(points.size(), 1002U);
    EXPECT_EQ(lowest.y(), -7);
    EXPECT_EQ(highest.y(), 9);
}

} // namespace

} // namespace marey
