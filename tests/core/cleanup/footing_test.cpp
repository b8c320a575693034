#include "core/cleanup/feet.h"
#include "core/cleanup/loop.h"
#include "core/cleanup/retarget.h"
#include "core/skeleton/poser.h"
#include "core/skeleton/rest_pose.h"
#include "core/skeleton/walker.h"
#include "tests/support/locomotion.h"
#include "tests/support/models.h"

namespace marey {

namespace {

/// Our walker at rest, with the bones that lead to these joints stretched on both sides.
Take builtLike(const std::map<QString, Vec3>& stretches) {
    Skeleton skeleton = *walkingTake(1, 8, 8).skeleton;
    for (Joint& joint : skeleton.joints)
        if (const auto found = stretches.find(QString(joint.name).remove("Left").remove("Right"));
            found != stretches.end())
            joint.offset = joint.offset.cwiseProduct(found->second);
    skeleton.joints[0].offset.setZero();
    return {skeleton};
}

Take putOn(const Take& source, const Take& target) {
    return retargetedTake(source, target, automaticMap(*source.skeleton, *target.skeleton));
}

/// The mean and the greatest slide of a contact, in millimetres.
Vec2 slidesOf(const Take& take) {
    const Footprints prints(take);
    Vec2 slides = Vec2::Zero();
    for (const Contact& contact : take.contacts) {
        const FrameRange frames = take.framesOf(contact.span);
        double slide = 0;
        for (int frame = frames.first; frame <= frames.last; ++frame)
            slide =
                std::max(slide, 1000 * take.metresPerUnit *
                                    (prints.pathOf(contact.point)[frame] - prints.pathOf(contact.point)[frames.first])
                                        .cross(upOf(take))
                                        .norm());
        slides = {slides.x() + slide / countOf(take.contacts), std::max(slides.y(), slide)};
    }
    return slides;
}

TEST(Footing, PlantedFeetStayPlantedOnOtherLegs) {
    SKIP_WITHOUT_LOCOMOTION();
    const Take walk = withLockedFeet(loadTake(locomotionPath("walk-turn-left")));
    const Vec3 shorter(1, 0.7, 1);
    const Vec3 longer(1, 1.35, 1);
    for (const Take& figure :
         {builtLike({}), builtLike({{"Leg", longer}, {"Foot", longer}}),
          builtLike({{"Leg", shorter}, {"Foot", shorter}}), builtLike({{"Leg", shorter}, {"Foot", longer}}),
          builtLike({{"UpLeg", {1.6, 1, 1}}, {"Toe", {1, 1.5, 1.5}}})}) {
        const Vec2 slides = slidesOf(putOn(walk, figure));

        EXPECT_LT(slides.x(), 1);
        EXPECT_LT(slides.y(), 2.7);
    }
}

TEST(Footing, LongerFeetKeepTheirToesOnTheFloor) {
    const Take figure = builtLike({});
    const Take tiptoe = reposedTake(denseTake(figure, 30, 20), {0, 19}, [&](Poser& poser, int frame) {
        for (const char* foot : {"LeftFoot", "RightFoot"})
            poser.turnTo(figure.skeleton->find(foot).value_or(0), axisRotation(0, 2.5 * frame));
        poser.moveBy(0, -poser.position(figure.skeleton->find("LeftToe_end").value_or(0)).cwiseProduct(Vec3(0, 1, 1)));
    });
    const Take result = putOn(tiptoe, builtLike({{"Toe", {1, 1, 1.6}}}));
    for (int frame = 0; frame < 20; ++frame)
        EXPECT_NEAR(jointPosition(result, "LeftToe_end", frame).y(), 0, 1e-4) << frame;
}

TEST(Footing, AFootWithAHighAnkleIsFlatWhenTheSourcesIs) {
    for (const double length : {1.0, 0.5}) {
        const Take result = putOn(standingTake(), builtLike({{"Toe", {1, 2.5, length}}}));
        EXPECT_NEAR(jointPosition(result, "LeftToe_end", 0).y(), jointPosition(result, "LeftToe", 0).y(), 1e-4);
        EXPECT_NEAR(jointPosition(result, "LeftFoot", 0).y() - jointPosition(result, "LeftToe", 0).y(), 0.15, 1e-4);
    }
}

/// Our walker with bent knees and half the stride, each of whose steps lands `rise` metres higher.
Take climber(double rise) {
    const Take figure = builtLike({});
    const Anatomy anatomy(*figure.skeleton);
    return reposedTake(denseTake(figure, 30, 121), {0, 120}, [&](Poser& poser, int frame) {
        const double steps = frame / 20.0;
        poser.moveBy(0, {0, 0.76 + rise * (steps - 0.6), 0.28 * (steps - 0.6)});
        for (int side = 0; side < 2; ++side) {
            // A foot stands for 24 frames, and takes 16 to reach the next step but one.
            const double stride = (steps + side) / 2;
            const double swing = std::clamp((stride - std::floor(stride) - 0.6) / 0.4, 0.0, 1.0);
            const double place = 2 * (std::floor(stride) + swing * swing * (3 - 2 * swing)) - side;
            const Limb leg = anatomy.sides[side].leg.value_or(Limb{});
            poser.reach(leg, hingeOf(figure, anatomy, leg),
                        {side == 0 ? 0.09 : -0.09, 0.08 + rise * place + 0.1 * std::sin(pi * swing), 0.28 * place});
        }
    });
}

TEST(Footing, StairsHaveTheContactsAndTheCycleOfAFlatWalk) {
    const Take stairs = climber(0.17);
    const Contacts contacts = Footprints(stairs).detectContacts();
    const Contacts flat = Footprints(climber(0)).detectContacts();
    ASSERT_GE(contacts.size(), 12U);
    EXPECT_NEAR(countOf(contacts), countOf(flat), 2);
    const FrameRange cycle = bestCycle(stairs);
    ASSERT_EQ(cycle.count(), 41);
    const Take loop = loopedTake(stairs, cycle);
    EXPECT_TRUE(
        isNear(jointPosition(loop, "LeftFoot", 40) - jointPosition(loop, "LeftFoot", 0), {0, 0.34, 0.56}, 1e-6));
}

TEST(Footing, AFootThatIsHeldUpIsNotPlanted) {
    const Take figure = builtLike({});
    const Take stork = reposedTake(denseTake(figure, 30, 60), {0, 59}, [&](Poser& poser, int /*frame*/) {
        poser.turnTo(figure.skeleton->find("LeftLeg").value_or(0), axisRotation(0, 70));
    });
    const Contacts contacts = Footprints(stork).detectContacts();
    EXPECT_TRUE(contacts.size() == 2 && sideOf(contacts[0].point) == 1 && sideOf(contacts[1].point) == 1);
}

TEST(Footing, TheBallRestsOnUnevenGround) {
    SKIP_WITHOUT_LOCOMOTION();
    const Take take = loadTake(locomotionPath("03_01-uneven-ground.amc"));
    const Contacts contacts = Footprints(take).detectContacts();
    const auto found = std::ranges::find(contacts, FootPoint::RightBall, &Contact::point);
    ASSERT_NE(found, contacts.end());
    EXPECT_NEAR(take.framesOf(found->span).first, 90, 8);
    EXPECT_NEAR(take.framesOf(found->span).last, 155, 8);
}

} // namespace

} // namespace marey
