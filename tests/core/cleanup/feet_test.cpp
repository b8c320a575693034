#include "core/cleanup/feet.h"
#include "core/cleanup/health.h"
#include "core/keys/key_edits.h"
#include "core/skeleton/poser.h"
#include "core/skeleton/walker.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

double kneeDegrees(const Take& take, const Limb& leg, int frame) {
    const Poser poser(take, frame / take.rate);
    const Vec3 thigh = poser.position(leg.middle) - poser.position(leg.upper);
    return toDegrees(std::acos(
        std::min(thigh.normalized().dot((poser.position(leg.end) - poser.position(leg.middle)).normalized()), 1.0)));
}

/// The most that the left knee's speed changes between two frames, in degrees a frame.
double worstKneeJerk(const Take& take) {
    const Limb leg = Anatomy(*take.skeleton).sides[0].leg.value();
    double worst = 0;
    for (int frame = 2; frame < take.range().last; ++frame)
        worst = std::max(worst, std::abs(kneeDegrees(take, leg, frame + 1) - 2 * kneeDegrees(take, leg, frame) +
                                         kneeDegrees(take, leg, frame - 1)));
    return worst;
}

TEST(Feet, LockedPointsStayWithinAMillimetreAndKneesDoNotPop) {
    SKIP_WITHOUT_MOCAP();
    for (const char* name :
         {"acclaim/07_05-walk.amc", "acclaim/09_06-run.amc", "acclaim/11_01.amc", "acclaim/131_04-dance.amc",
          "bvh/cmu-cgspeed_12_01.bvh", "bvh/cmu-daz_11_01.bvh", "bvh/rokoko_jesse_dance.bvh"}) {
        const Take source = loadTake(mocapPath(name));
        const Take locked = withLockedFeet(source);
        const Footprints prints(locked);
        ASSERT_GE(locked.contacts.size(), 3U) << name;
        for (const Contact& contact : locked.contacts) {
            const QString joint = locked.skeleton->joints[prints.jointOf(contact.point)].name;
            const FrameRange frames = locked.framesOf(contact.span);
            for (int frame = frames.first; frame <= frames.last; frame += 3)
                ASSERT_TRUE(isNear(jointPosition(locked, joint, frame), jointPosition(locked, joint, frames.first),
                                   5e-4 / locked.metresPerUnit))
                    << name;
        }
        EXPECT_LT(worstKneeJerk(locked), worstKneeJerk(source) + 2.5) << name;
        EXPECT_LT(worstDistance(source, locked), 0.12) << name;
    }
}

TEST(Feet, ContactsOfOurWalkerAreWhereItWasBuiltToStand) {
    // Its left ball is planted from 0.12 to 0.6 of each second.
    int found = 0;
    for (const Contact& contact : Footprints(walkingTake(3, 120, 120)).detectContacts()) {
        if (contact.point != FootPoint::LeftBall)
            continue;
        EXPECT_NEAR(contact.span.start, found + 0.1, 0.06);
        EXPECT_NEAR(contact.span.end, found++ + 0.6, 0.06);
    }
    EXPECT_EQ(found, 3);
}

TEST(Feet, TheFloorIsFoundAndWhatCannotBeDoneIsSaid) {
    const Take walker = denseTake(walkingTake(3, 24, 120));
    const Take sunk =
        reposedTake(walker, walker.range(), [](Poser& poser, int /*frame*/) { poser.moveBy(0, {0, -0.3, 0}); });
    EXPECT_NEAR(Footprints(onFloor(sunk)).soleOf(0)[30], 0, 2e-3);
    EXPECT_EQ(std::ranges::count(healthOf(sunk), Ailment::BelowFloor, &Finding::ailment), 2);
    EXPECT_EQ(std::ranges::count(healthOf(walker), Ailment::BelowFloor, &Finding::ailment), 0);

    Take stuck = walker;
    stuck.contacts = {{FootPoint::LeftHeel, {0, 3}}};
    EXPECT_TRUE(mentions(errorOf([&] { withLockedFeet(stuck); }), "frames 0 to 360"));
    Skeleton footless = *walker.skeleton;
    footless.body.emplace();
    EXPECT_TRUE(mentions(errorOf([&] { withLockedFeet({footless, walker.tracks}); }), "No feet"));
}

TEST(Feet, TwoBoneIkReachesAnyTargetWithinReach) {
    SKIP_WITHOUT_MOCAP();
    Dice dice(6);
    for (const char* name : {"acclaim/11_01.amc", "bvh/xsens_pybvh_test2.bvh", "bvh/pybvh_test3.bvh"}) {
        const Take take = loadTake(mocapPath(name));
        const Anatomy anatomy(*take.skeleton);
        for (int round = 0; round < 40; ++round) {
            const BodySide& side = dice.pick(anatomy.sides);
            const Limb limb = (round % 2 == 0 ? side.leg : side.arm).value();
            Poser poser(take, dice.real(0, 0.5));
            const Vec3 base = poser.position(limb.upper);
            const double length = (poser.position(limb.middle) - base).norm() +
                                  (poser.position(limb.end) - poser.position(limb.middle)).norm();
            const Vec3 target = base + dice.vector(1).normalized() * dice.real(0.5, 0.97) * length;
            poser.reach(limb, hingeOf(take, anatomy, limb), target);
            ASSERT_TRUE(isNear(poser.position(limb.end), target, 1e-6 * length)) << name;
        }
    }
}

TEST(Health, FindsAPlantedSpikeAndFlip) {
    Take take = denseTake(walkingTake(2, 24, 120));
    const int arm = take.skeleton->find("LeftArm").value();
    Track& track = take.tracks.at({arm, keys::rotation});
    track = offsetKeys(offsetKeys(track, {50}, {0, 0, 40}), {240}, {360, 0, 0});
    std::map<Ailment, std::pair<int, int>> found;
    for (const Finding& finding : healthOf(take))
        found[finding.ailment] = {finding.joint, finding.frames.first};
    EXPECT_EQ(found[Ailment::Spike], std::pair(arm, 50));
    EXPECT_EQ(found[Ailment::Flip], std::pair(arm, 240));
}

} // namespace

} // namespace marey
