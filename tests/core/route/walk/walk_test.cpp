#include "core/route/own_gaits.h"
#include "core/route/walk/walk.h"
#include "core/skeleton/walker.h"
#include "tests/support/locomotion.h"
#include "tests/support/routes.h"

namespace marey {

namespace {

/// A solved route, and its measures.
struct Walked {
    Walked(const Route& route, const Takes& takes, const Ground& ground = {}) : order(walkOrderOf(route, takes)) {
        order.ground = ground;
        walk = solvedWalk(order);
        take = takeOfWalk(order, walk);
        gait = gaitOf(take);
    }

    Vec3 placeAt(const QString& joint, double time) const {
        return jointPosition(take, joint, time * take.rate) * take.metresPerUnit;
    }

    /// Metres along the floor.
    double missAt(double time, const Vec3& place) const {
        return order.rig->level(placeAt(take.skeleton->joints[order.rig->anatomy().hips].name, time) - place).norm();
    }

    double missOf(const Vec3& place) const {
        double least = limits::magnitude;
        for (const Vec3& hips : gait.hips)
            least = std::min(least, order.rig->level(hips - place).norm());
        return least;
    }

    /// Its place among the order's takes.
    int takeAt(double time) const {
        const auto step =
            std::ranges::find_if(walk.plan.steps, [&](const PlayedStep& one) { return one.span.end >= time; });
        return walk.plan.gaits->sourceAt(step->piece.clip).take;
    }

    WalkOrder order;
    Walk walk;
    Take take;
    Gait gait;
};

/// The measures that a walk is held to.
struct Sources {
    explicit Sources(const Takes& takes) {
        for (const Shared<Take>& take : takes) {
            jolt = std::max(jolt, peakOf({&*take, 1}, &Gait::kneeJolt));
            bend += meanUnderWay(gaitOf(*take), &Gait::kneeBend) / countOf(takes);
        }
    }

    double jolt = 0;
    double bend = 0;
};

Takes takesPlayedIn(const Walked& walked) {
    Takes played;
    for (const PlayedStep& step : walked.walk.plan.steps)
        played.push_back(walked.order.takes[walked.walk.plan.gaits->sourceAt(step.piece.clip).take]);
    return played;
}

void checkRandomRoutes(const Takes& takes, double speed) {
    struct {
        double point = 0, timed = 0, planted = 0, jolt = 0, bend = 0;
    } worst;

    for (unsigned seed = 1; seed <= 6; ++seed) {
        const Walked walked(randomRoute(seed, speed, 30), takes);
        const Sources sources(takes.size() == 1 ? takes : takesPlayedIn(walked));
        for (const RoutePoint& point : walked.order.route.points) {
            worst.point = std::max(worst.point, walked.missOf(point.position));
            worst.timed = std::max(worst.timed, point.timed ? walked.missAt(point.time, point.position) : 0);
        }
        worst.planted = std::max(worst.planted, meanUnderWay(walked.gait, &Gait::plantedSpeed));
        worst.jolt = std::max(worst.jolt, std::ranges::max(walked.gait.kneeJolt) / sources.jolt);
        worst.bend = std::max(worst.bend, std::abs(meanUnderWay(walked.gait, &Gait::kneeBend) - sources.bend));
        EXPECT_TRUE(walked.walk.plan.problems.empty());
    }
    std::cout << takes.size() << " takes at " << speed << " m/s: points " << worst.point << " m, timed " << worst.timed
              << " m, planted " << worst.planted << " mm/s, jolt " << worst.jolt << " times, bend " << worst.bend
              << " degrees\n";
    EXPECT_LT(worst.point, 0.15);
    EXPECT_LT(worst.timed, 0.05);
    EXPECT_LT(worst.planted, speed > 1.4 ? 50 : 30);
    EXPECT_LT(worst.jolt, 2);
    EXPECT_LT(worst.bend, 3);
}

TEST(Walks, OneStraightWalkFollowsRandomRoutes) {
    SKIP_WITHOUT_LOCOMOTION();
    for (const auto& [name, speed] : {std::pair{"walk", 1.1}, {"walk-brisk", 1.3}, {"walk-fast", 1.7}})
        checkRandomRoutes(locomotionTakes({name}), speed);
}

TEST(Walks, TheWholeSetFollowsRandomRoutes) {
    SKIP_WITHOUT_LOCOMOTION();
    for (const double speed : {1.1, 1.6})
        checkRandomRoutes(locomotionTakes(), speed);
}

TEST(Walks, OurOwnWalkFollowsRandomRoutes) {
    checkRandomRoutes({ownWalk()}, 1.3);
}

TEST(Walks, RealTurnsServeCorners) {
    SKIP_WITHOUT_LOCOMOTION();
    const Walked alone(cornerCourse(1.1), locomotionTakes({"walk"}));
    const Walked helped(cornerCourse(1.1), locomotionTakes());
    std::cout << "Added turning: " << toDegrees(alone.walk.plan.addedTurning) << " and "
              << toDegrees(helped.walk.plan.addedTurning) << " degrees\n";
    // Seven right angles are what a straight walk must add.
    EXPECT_NEAR(toDegrees(alone.walk.plan.addedTurning), 630, 100);
    EXPECT_LT(helped.walk.plan.addedTurning, alone.walk.plan.addedTurning / 2);
    for (int point = 1; point + 1 < helped.order.route.size(); ++point) {
        EXPECT_LT(alone.missOf(alone.order.route.points[point].position), 0.15);
        EXPECT_LT(helped.missOf(helped.order.route.points[point].position), 0.15);
        const Take& played = *helped.order.takes[helped.takeAt(helped.walk.plan.journey->stayAt(point).start)];
        const Rig rig(figureOf(played));
        const double turn =
            rig.facingOf(played.sampler().poseAt(played.duration())) - rig.facingOf(played.sampler().poseAt(0));
        EXPECT_GT(std::abs(toDegrees(std::remainder(turn, 2 * pi))), 30) << point;
    }
}

TEST(Walks, ARealStopAndStartServeAWait) {
    SKIP_WITHOUT_LOCOMOTION();
    Route route = routeThrough({{0, 0}, {0, 5}, {0, 10}}, 1.1);
    route.points[1].wait = 2;
    const Walked walked(route, locomotionTakes({"walk", "walk-start", "walk-stop"}));
    const TimeSpan stay = walked.walk.plan.journey->stayAt(1);
    EXPECT_EQ(walked.takeAt(stay.start - 0.3), 2);
    EXPECT_EQ(walked.takeAt(stay.end + 0.3), 1);
    for (const char* joint : {"ltoes", "rtoes"})
        EXPECT_LT((walked.placeAt(joint, stay.start + 0.3) - walked.placeAt(joint, stay.end - 0.3)).norm(), 0.003);
    EXPECT_LT(walked.missAt(stay.start + 1, route.points[1].position), 0.08);
}

TEST(Walks, TheTimesChooseTheGait) {
    SKIP_WITHOUT_LOCOMOTION();
    Route route = routeThrough({{0, 0}, {0, 6}, {0, 19}, {0, 39}, {0, 46}});
    for (const auto& [point, time] : {std::pair{1, 5.5}, {2, 10.5}, {3, 15.5}, {4, 22.0}})
        std::tie(route.points[point].timed, route.points[point].time) = std::pair(true, time);
    const Walked walked(route, locomotionTakes({"walk", "jog", "run"}));
    EXPECT_EQ((std::array{walked.takeAt(3), walked.takeAt(8), walked.takeAt(13), walked.takeAt(19)}),
              (std::array{0, 1, 2, 0}));
    for (const RoutePoint& point : route.points)
        EXPECT_LT(walked.missAt(point.time, point.position), 0.05);
}

TEST(Walks, SpeedChangesBothStrideAndCadence) {
    const auto stepsAt = [](double speed) {
        return static_cast<double>(Walked(routeThrough({{0, 0}, {0, 40}}, speed), {ownWalk()}).walk.plan.steps.size());
    };
    // In people, each goes with about the square root of the speed.
    EXPECT_NEAR(std::log(stepsAt(0.8) / stepsAt(1.6)) / std::log(2), 0.5, 0.15);
}

TEST(Walks, TheBodyLeansIntoACurve) {
    std::vector<Vec2> circle(24);
    for (int point = 0; point < 24; ++point)
        circle[point] = 4 * Vec2(std::cos(point * pi / 6), std::sin(point * pi / 6));
    const Walked walked(routeThrough(circle, 3), {ownRun()});
    double inward = 0;
    for (int frame = 0; frame < 180; ++frame) {
        const Vec3 hips = walked.placeAt("Hips", 5 + frame / 30.0);
        inward -=
            (walked.placeAt("Head", 5 + frame / 30.0) - hips).normalized().dot(Vec3(hips.x(), 0, hips.z()) / 4) / 180;
    }
    const Journey& journey = *walked.walk.plan.journey;
    const double balanced = std::atan(std::pow((journey.distanceAt(11) - journey.distanceAt(5)) / 6, 2) / 4 / 9.81);
    EXPECT_NEAR(std::asin(inward) / balanced, 0.75, 0.25);
}

TEST(Walks, FeetLandOnStairsAndSlopesUpAndDown) {
    for (const auto& [ground, top] : {std::pair{stairsFrom(2.1, 8), 1.36}, {rampFrom(2, 1.5), 1.5}}) {
        Route route = routeThrough({{0, 0}, {0, 8.7}});
        route.points[1].position.y() = top;
        for (int way = 0; way < 2; ++way, std::ranges::reverse(route.points)) {
            const Walked walked(route, {ownWalk()}, ground);
            const GroundMap map(ground);
            const auto heightOf = [&](const char* joint, double time) {
                const Vec3 place = walked.placeAt(joint, time);
                return place.y() - map.heightAt(place, 9).value_or(0);
            };
            for (int frame = 0; frame < 30 * walked.order.seconds; ++frame) {
                const double lower = std::min(heightOf("LeftToe", frame / 30.0), heightOf("RightToe", frame / 30.0));
                ASSERT_TRUE(lower > -0.015 && lower < 0.07)
                    << lower << " on frame " << frame << ", " << top << ", " << way;
                ASSERT_NEAR(heightOf("Hips", frame / 30.0), 0.92, 0.22) << frame;
            }
            EXPECT_LT(meanUnderWay(walked.gait, &Gait::plantedSpeed), 30);
        }
    }
}

/// Metres by which a toe is within the eight steps of stairsFrom(start), at the worst.
double deepestStub(const Walked& walked, double start) {
    double deepest = 0;
    for (int frame = 0; frame < 60 * walked.order.seconds; ++frame) {
        for (const char* joint : {"ltoes", "ltoes_end", "rtoes", "rtoes_end"}) {
            const Vec3 toe = walked.placeAt(joint, frame / 60.0);
            for (int step = 0; step < 8; ++step)
                deepest = std::max(deepest, std::min(toe.z() - start - 0.29 * step, 0.17 * (step + 1) - toe.y()));
        }
    }
    return deepest;
}

TEST(Walks, ALevelCaptureTakesStairsWhereverTheyBegin) {
    SKIP_WITHOUT_LOCOMOTION();
    const Takes takes = locomotionTakes({"walk"});
    Route route = routeThrough({{0, 0}, {0, 8.7}});
    route.points[1].position.y() = 1.36;
    Vec3 worst = Vec3::Zero();
    for (int way = 0; way < 2; ++way, std::ranges::reverse(route.points)) {
        for (const double start : {2.0, 2.1, 2.2, 2.3, 2.45}) {
            const Walked walked(route, takes, stairsFrom(start, 8));
            worst = worst.cwiseMax(Vec3(deepestStub(walked, start), meanUnderWay(walked.gait, &Gait::plantedSpeed),
                                        std::ranges::max(walked.gait.kneeJolt) / Sources(takes).jolt));
        }
    }
    std::cout << "Stairs: stub " << worst[0] << " m, planted " << worst[1] << " mm/s, jolt " << worst[2] << " times\n";
    EXPECT_LT(worst[0], 0.03);
    EXPECT_LT(worst[1], 30);
    EXPECT_LT(worst[2], 2.5);
}

TEST(Walks, ALegThatNoGaitCanMeetSaysWhatItWouldNeed) {
    Route route = routeThrough({{0, 0}, {0, 4}, {0, 16}, {0, 20}});
    for (const auto& [point, time] : {std::pair{1, 4.0}, {2, 6.0}})
        std::tie(route.points[point].timed, route.points[point].time) = std::pair(true, time);
    const Walked walked(route, {ownWalk()});
    ASSERT_EQ(walked.walk.plan.problems.size(), 1U);
    EXPECT_EQ(walked.walk.plan.problems[0].point, 2);
    EXPECT_EQ(walked.walk.plan.problems[0].label, "6.0 m/s");
    EXPECT_LT(walked.missAt(6, route.points[2].position), 0.05);
}

TEST(Walks, OddRoutesAreWalkedToTheirEnds) {
    for (const std::vector<Vec2>& places : std::vector<std::vector<Vec2>>{{{2, 3}},
                                                                          {{2, 3}, {2, 3}, {2, 3}},
                                                                          {{0, 0}, {0, 0.05}},
                                                                          {{0, 0}, {0, 0.4}},
                                                                          {{0, 0}, {0, 3}, {0, 3}, {2, 5}},
                                                                          {{0, 0}, {0, 4}, {0, 0}},
                                                                          {{0, 0}, {0, 4}, {0.1, 0}}}) {
        Route route = routeThrough(places);
        route.points.back().wait = 1;
        const Walked walked(route, {ownWalk()});
        SCOPED_TRACE(testing::Message() << places.size() << " points to " << places.back().transpose());
        for (const RoutePoint& point : route.points)
            EXPECT_LT(walked.missOf(point.position), 0.15);
        EXPECT_LT(walked.missAt(walked.order.seconds, route.points.back().position), 0.06);
        EXPECT_LT(std::ranges::max(walked.gait.kneeJolt), 3 * Sources({ownWalk()}).jolt);
    }
}

TEST(Walks, OurOwnGaitsKeepTheirToesAboveTheFloor) {
    for (const auto& [gait, speed] : {std::pair{ownWalk(), 1.3}, {ownRun(), 3.2}}) {
        const Walked walked(routeThrough({{0, 0}, {0, 5}, {5, 9}}, speed), {gait});
        for (const Take* take : {&*gait, &walked.take})
            for (int frame = 0; frame < take->frameCount(); ++frame)
                for (const char* joint : {"LeftToe_end", "RightToe_end"})
                    ASSERT_GT(jointPosition(*take, joint, frame).y(), -0.005) << frame << " at " << speed;
    }
}

TEST(Walks, ATakeWithoutStepsIsRefused) {
    EXPECT_TRUE(
        mentions(errorOf([] { Walked(routeThrough({{0, 0}, {0, 4}}), {standingTake()}); }), "takes a few steps"));
}

} // namespace

} // namespace marey
