#include "core/edit/character/aim_edits.h"
#include "core/edit/edits.h"
#include "core/io/project/project.h"
#include "core/skeleton/walker.h"
#include "tests/support/performance.h"

namespace marey {

namespace {

constexpr NodeRef aimTarget{ObjectId{2}};

/// The hero stands at the origin, and faces +Z.
Scene heroAndMarkerAt(const Vec3& place) {
    Object marker = blankObject("marker");
    marker.placement.position = place;
    return addObject(scenePlaying({{"Stand", standingTake()}}), marker);
}

Scene lookingAt(const Vec3& place) {
    const Scene scene = heroAndMarkerAt(place);
    return withLookAt({scene, 0}, {hero}, aimTarget);
}

Vec3 frontOfJoint(const Scene& scene, const QString& joint, double time = 0) {
    return Evaluator(scene, time).worldOf(heroJoint(scene, joint)).linear().col(2).normalized();
}

TEST(Aims, TheHeadFacesWhatItCanSeeAndTheFeetStay) {
    Dice dice(3);
    for (int round = 0; round < 40; ++round) {
        const double angle = toRadians(dice.real(-80, 80));
        const Vec3 place(3 * std::sin(angle), dice.real(0, 3), 3 * std::cos(angle));
        const Scene scene = lookingAt(place);
        EXPECT_LT(degreesBetween(frontOfJoint(scene, "Head"), place - placeOf(scene, "Head", 0)), 1.5);
        EXPECT_TRUE(isNear(placeOf(scene, "LeftToe", 0), placeOf(heroAndMarkerAt(place), "LeftToe", 0)));
    }
}

TEST(Aims, TheChestHelpsAndNothingSnapsAsATargetGoesRound) {
    Vec3 last = Vec3::UnitZ();
    for (int degrees = 0; degrees <= 360; ++degrees) {
        const Scene scene = lookingAt({3 * std::sin(toRadians(degrees)), 1.6, 3 * std::cos(toRadians(degrees))});
        const Vec3 head = frontOfJoint(scene, "Head");
        ASSERT_LT(degreesBetween(head, frontOfJoint(scene, "Chest")), 85) << degrees;
        ASSERT_LT(degreesBetween(head, std::exchange(last, head)), 6) << degrees;
    }
    EXPECT_NEAR(degreesBetween(frontOfJoint(lookingAt({3, 1.6, 0}), "Chest"), Vec3::UnitZ()), 27, 6);
}

TEST(Aims, TheWeightIsKeyedAndSaved) {
    const Scene whole = lookingAt({2, 1.6, 2});
    const Scene scene = keyValue(keyValue(whole, {hero}, "look_weight", 0, 0), {hero}, "look_weight", 1, 2);
    EXPECT_LT(worstBetween(scene, heroAndMarkerAt(Vec3::Zero()), {0, 0}), 1e-9);
    EXPECT_NEAR(degreesBetween(frontOfJoint(scene, "Head", 1), frontOfJoint(whole, "Head", 1)), 22.5, 4);
    EXPECT_LT(worstBetween(scene, whole, {2, 2}), 1e-9);
    EXPECT_EQ(parseProject(projectText(scene), {}), scene);
    EXPECT_FALSE(characterOf(removeObjects({scene, 0}, {aimTarget.object}).at(hero)).isAimed());
}

TEST(Aims, AHandOrAFootIsHeldOnItsTarget) {
    for (const auto& [joint, place] : {std::pair{"LeftHand", Vec3(0.3, 1.1, 0.3)},
                                       {"RightHand", Vec3(-0.2, 1.2, 0.58)},
                                       {"LeftFoot", Vec3(0.15, 0.4, 0.35)}}) {
        const Scene plain = heroAndMarkerAt(place);
        const Scene scene = withReach({plain, 0}, heroJoint(plain, joint), aimTarget);
        for (const double time : {0.0, 1.0, 2.5})
            EXPECT_TRUE(isNear(placeOf(scene, joint, time), place, 0.002)) << joint;
    }
    const Scene far = heroAndMarkerAt({0, 1.4, 9});
    const Scene scene = withReach({far, 0}, heroJoint(far, "LeftHand"), aimTarget);
    const Vec3 shoulder = placeOf(scene, "LeftArm", 0);
    EXPECT_LT(degreesBetween(placeOf(scene, "LeftHand", 0) - shoulder, Vec3(0, 1.4, 9) - shoulder), 1);
}

TEST(Aims, TwoPeopleShakeHandsAndLookAtEachOther) {
    Object other = characterObject("Other", standingTake());
    other.placement = {Vec3(0, 0, 0.8), Vec3(0, 180, 0)};
    Scene scene = addObject(scenePlaying({{"Stand", standingTake()}}), other);
    const NodeRef own = heroJoint(scene, "RightHand");
    const NodeRef theirs{aimTarget.object, own.node};
    for (const auto& [who, target] : {std::pair{own, theirs}, {theirs, own}}) {
        scene = withReach({scene, 0}, who, target);
        scene = withLookAt({scene, 0}, who, {target.object});
    }
    const Evaluator now(scene, 1);
    EXPECT_TRUE(isNear(now.positionOf(own), now.positionOf(theirs), 0.005));
    EXPECT_NEAR(now.positionOf(own).y(), 1.1, 0.1);
    const Vec3 face = now.positionOf({aimTarget.object, heroJoint(scene, "Head").node});
    EXPECT_LT(degreesBetween(frontOfJoint(scene, "Head", 1), face - placeOf(scene, "Head", 1)), 1);
}

TEST(Aims, AHandStopsBeforeAPropAndItsOffsetTurnsWithThat) {
    for (const Shape shape : {Shape::Box, Shape::Sphere}) {
        const Vec3 middle(0.2, 1.3, 0.6);
        Scene scene = addObject(scenePlaying({{"Stand", standingTake()}}),
                                {.name = "Thing",
                                 .placement = {middle, {0, 180, 0}},
                                 .data = Prop{.shape = shape, .size = Vec3::Constant(0.4)}});
        scene = withReach({scene, 0}, heroJoint(scene, "LeftHand"), aimTarget);
        const Vec3 way = middle - placeOf(scene, "LeftHand", 0);
        EXPECT_NEAR((shape == Shape::Box ? way.z() : way.norm()) - 0.2, 0.08, 0.015);
        scene = setValue({scene, 0}, {{hero}, "left_hand_offset", Vec3(0.1, -0.1, 0.25)});
        EXPECT_TRUE(isNear(placeOf(scene, "LeftHand", 0), {0.1, 1.2, 0.35}, 0.002));
        EXPECT_EQ(parseProject(projectText(scene), {}), scene);
    }
}

} // namespace

} // namespace marey
