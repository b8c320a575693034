#include "core/math/axes.h"
#include "core/math/splines.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

TEST(Euler, TheFirstAxisOfAnOrderAppliesFirst) {
    EXPECT_TRUE(isNear(fromEuler({90, 0, 90}, EulerOrder::XYZ) * Vec3::UnitY(), Vec3::UnitZ()));
    EXPECT_TRUE(isNear(fromEuler({90, 0, 90}, EulerOrder::ZYX) * Vec3::UnitY(), -Vec3::UnitX()));
}

TEST(Euler, ConvertingBackFindsTheNearestAnglesInEveryOrder) {
    Dice dice(1);
    for (int trial = 0; trial < 3000; ++trial) {
        const auto order = static_cast<EulerOrder>(trial % 6);
        Vec3 angles = dice.vector(800);
        const bool locked = trial % 5 == 0;
        if (locked)
            angles[axesOf(order)[1]] = trial % 2 == 0 ? 90 : -270;
        const Quat rotation = fromEuler(angles, order);
        EXPECT_TRUE(isNear(toEuler(rotation, order, angles + dice.vector(locked ? 0 : 20)), angles, 1e-5));
        EXPECT_LT(fromEuler(toEuler(rotation, order), order).angularDistance(rotation), 1e-7);
    }
}

TEST(Euler, ProjectionFindsTheNearestRotationWithinTheFreeAxes) {
    Dice dice(2);
    for (int trial = 0; trial < 600; ++trial) {
        const auto order = static_cast<EulerOrder>(trial % 6);
        const AxisSet free(dice.integer(1, 6));
        const Vec3 inside = masked(dice.vector(170), free);
        EXPECT_TRUE(isNear(toEulerWithin(fromEuler(inside, order), order, free, inside), inside, 1e-7));
        const Quat outside = fromEuler(dice.vector(60), order);
        const Vec3 projected = toEulerWithin(outside, order, free, Vec3::Zero());
        EXPECT_LE(fromEuler(projected, order).angularDistance(outside),
                  fromEuler(projected + masked(dice.vector(3), free), order).angularDistance(outside) + 1e-12);
    }
}

TEST(AxisConventions, FollowTheirDefinitions) {
    const auto converted = [](Axes axes) { return AxisConversion(Axes::YUp, axes).point({1, 2, 3}); };
    EXPECT_TRUE(isNear(converted(Axes::ZUp), {1, -3, 2}));
    EXPECT_TRUE(isNear(converted(Axes::YUpLeft), {1, 2, -3}));
    EXPECT_TRUE(isNear(converted(Axes::ZUpLeft), {1, 3, 2}));
}

TEST(AxisConventions, ConvertThereAndBackAndKeepWhatIsAimedAt) {
    Dice dice(3);
    for (int trial = 0; trial < 320; ++trial) {
        const auto from = static_cast<Axes>(trial % 4);
        const auto to = static_cast<Axes>(trial / 4 % 4);
        const double scale = dice.real(0.01, 100);
        const AxisConversion there(from, to, scale);
        const AxisConversion back(to, from, 1 / scale);
        const Quat turn = fromEuler(dice.vector(180), EulerOrder::XYZ);
        const Affine world = composeTransform(dice.vector(9), turn);
        const Vec3 point = dice.vector(9);
        EXPECT_TRUE(isNear(there.objectTransform(world) * there.point(point), there.point(world * point)));
        EXPECT_TRUE(isNear(there.rotation(turn) * there.direction(point), there.direction(turn * point)));
        EXPECT_TRUE(back.objectTransform(there.objectTransform(world)).isApprox(world));
        EXPECT_TRUE(back.aimedTransform(there.aimedTransform(world)).isApprox(world));
        EXPECT_NEAR(there.aimedTransform(world).linear().determinant(), 1, 1e-9);
        EXPECT_TRUE(isNear(there.aimedTransform(world) * Vec3(0, scale, -scale), there.point(world * Vec3(0, 1, -1))));
    }
}

} // namespace

} // namespace marey
