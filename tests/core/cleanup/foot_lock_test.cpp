#include "core/cleanup/feet.h"
#include "core/cleanup/leg_fit.h"
#include "core/cleanup/loop.h"
#include "core/cleanup/samples.h"
#include "tests/support/locomotion.h"

#include <numeric>
#include <random>

namespace marey {

namespace {

double meanIn(const Take& take, std::vector<double> Gait::* measure) {
    const std::vector<double> values = gaitOf(take).*measure;
    return std::reduce(values.begin(), values.end()) / countOf(values);
}

Take cycleOfCapture(const QString& name) {
    const Take capture = loadTake(locomotionPath(name));
    return loopedTake(capture, bestCycle(capture));
}

TEST(FootLock, LoopsOfWalksAtEveryPaceStandStillWithoutCrouchingOrJolting) {
    SKIP_WITHOUT_LOCOMOTION();
    for (const auto& [name, mostSpeed] : {std::pair("walk", 10), {"walk-brisk", 10}, {"walk-fast", 50}}) {
        const Take cycle = cycleOfCapture(name);
        const Take locked = lockedLoop(cycle);
        const double speed = meanIn(locked, &Gait::plantedSpeed);
        const double bend = meanIn(locked, &Gait::kneeBend) - meanIn(cycle, &Gait::kneeBend);
        const double jolt = peakOf({&locked, 1}, &Gait::kneeJolt) / peakOf({&cycle, 1}, &Gait::kneeJolt);
        EXPECT_LT(speed, mostSpeed) << name;
        EXPECT_NEAR(bend, 0, 1) << name;
        EXPECT_LT(jolt, 1.4) << name;
        EXPECT_LT(peakOf({&locked, 1}, &Gait::hipsJump), 1.5 * peakOf({&cycle, 1}, &Gait::hipsJump)) << name;
        std::cout << name << ": planted speed " << meanIn(cycle, &Gait::plantedSpeed) << " to " << speed
                  << " mm/s, knee bend " << bend << " degrees, knee jolt x" << jolt << '\n';
    }
}

TEST(FootLock, NoWalkIsBentOrPushedIntoTheFloorByItsLock) {
    SKIP_WITHOUT_LOCOMOTION();
    for (const QString& name : walkNames()) {
        const Take capture = loadTake(locomotionPath(name));
        const Take locked = withLockedFeet(capture);
        EXPECT_NEAR(meanIn(locked, &Gait::kneeBend), meanIn(capture, &Gait::kneeBend), 1) << qPrintable(name);
        for (int side = 0; side < 2; ++side)
            EXPECT_GT(std::ranges::min(Footprints(locked).soleOf(side)),
                      std::ranges::min(Footprints(capture).soleOf(side)) - 0.005 / capture.metresPerUnit)
                << qPrintable(name);
    }
}

TEST(FootLock, AJogAndARunKeepTheirFlight) {
    SKIP_WITHOUT_LOCOMOTION();
    for (const char* name : {"jog", "jog-turn-left", "run"}) {
        const Footprints prints(loadTake(locomotionPath(name)));
        EXPECT_EQ(prints.handedOver(prints.detectContacts()), prints.detectContacts()) << name;
    }
}

TEST(FootLock, AFootRollsAboutItsBallBeforeTheHipsSink) {
    // The trailing leg is 1 cm short of an ankle that is 14 cm behind its ball; the leading one just reaches.
    const Vec3 hip(0, 0.9, 0);
    const PlannedLeg leading{hip, {0, 0.08, 0.2}, {0, 0.02, 0.34}, std::hypot(0.82, 0.2), 0.86};
    PlannedLeg trailing{hip, {0, 0.08, -0.3}, {0, 0.02, -0.16}, std::hypot(0.82, 0.3) - 0.01, 0.87};
    const auto fitted = [&](FootFreedom freedom) {
        trailing.freedom = freedom;
        const LegFit fit = fitLegs(std::vector(9, PlannedLegs{{leading, trailing}, true}), 30)[4];
        EXPECT_NEAR((fit.ankles[1] - trailing.ball).norm(), std::hypot(0.06, 0.14), 1e-9);
        EXPECT_TRUE(isNear(fit.ankles[0], leading.ankle, 1e-9));
        EXPECT_NEAR((hip + fit.hips - fit.ankles[1]).norm(), trailing.span, 0.002);
        return fit;
    };
    const LegFit rolling = fitted(FootFreedom::RollsAboutBall);
    EXPECT_GT(rolling.ankles[1].y(), 0.085);
    EXPECT_LT(rolling.hips.norm(), 0.4 * fitted(FootFreedom::None).hips.norm());
}

TEST(FootLock, APathLeavesAndReachesItsGapsWithoutAKink) {
    std::mt19937 random(7);
    std::uniform_real_distribution<double> any(-1, 1);
    for (int trial = 0; trial < 50; ++trial) {
        const Vec3 speed(any(random), any(random), any(random));
        const int gap = std::uniform_int_distribution(60, 200)(random);
        SparsePath known(gap + 10);
        for (int frame = 0; frame < 5; ++frame) {
            known[frame] = Vec3((frame - 4) * speed);
            known[gap + 5 + frame] = Vec3(frame * speed);
        }
        const std::vector<Vec3> path = smoothedGaps(known, 60);
        for (int frame = 1; frame + 1 < countOf(path); ++frame) {
            EXPECT_LT((path[frame + 1] - 2 * path[frame] + path[frame - 1]).norm(), 0.25 * speed.norm());
            EXPECT_EQ(path[frame], known[frame].value_or(path[frame]));
        }
    }
}

} // namespace

} // namespace marey
