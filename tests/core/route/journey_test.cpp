#include "core/route/journey.h"
#include "tests/support/fixtures.h"
#include "tests/support/routes.h"

namespace marey {

namespace {

TEST(RouteLines, PointsOnACircleGiveThatCircle) {
    std::vector<Vec2> places;
    for (int point = 0; point <= 8; ++point)
        places.emplace_back(3 * std::cos(point * pi / 6), 3 * std::sin(point * pi / 6));
    const RouteLine line(routeThrough(places), Transport::Free);
    EXPECT_NEAR(line.length(), 4 * pi, 0.03);
    for (int part = 0; part <= 100; ++part)
        EXPECT_NEAR(line.placeAt(std::lerp(line.distanceOf(1), line.distanceOf(7), part / 100.0)).norm(), 3, 0.002);
    // It sets off straight toward the second point.
    EXPECT_LT(degreesBetween(line.placeAt(0.01) - line.placeAt(0), line.placeAt(line.distanceOf(1)) - line.placeAt(0)),
              1);
}

TEST(RouteLines, CornersAreJoinedByStraights) {
    const RouteLine line(cornerCourse(1), Transport::OnFoot);
    EXPECT_NEAR(line.length(), 32, 1e-6);
    EXPECT_TRUE(isNear(line.placeAt(3.9), {0, 0, 3.9}, 1e-3));
    EXPECT_TRUE(isNear(line.placeAt(4.1), {0.1, 0, 4}, 1e-3));
}

TEST(Journeys, RandomRoutesKeepTheirTimesAndNeverTurnBack) {
    Dice dice(16);
    for (int round = 0; round < 200; ++round) {
        Route route{.speed = dice.real(0.3, 6), .startsAtRest = round % 2 == 0, .endsAtRest = round % 3 == 0};
        for (int count = dice.integer(1, 8); count > 0; --count) {
            const bool repeats = !route.empty() && dice.integer(0, 5) == 0;
            route.points.push_back({.position = repeats ? route.points.back().position : dice.vector(5),
                                    .corner = dice.integer(0, 3) == 0,
                                    .timed = dice.integer(0, 2) == 0,
                                    .wait = std::max(dice.real(-3, 1), 0.0)});
            route.points.back().time = roomForArrival(route, route.size() - 1).start + dice.real(0, 6);
        }
        const Transport transport = round % 5 < 3 ? Transport::OnFoot : Transport::Free;
        const Journey journey(route, transport);
        for (int index = 0; index < route.size(); ++index) {
            const RoutePoint& point = route.points[index];
            const TimeSpan stay = journey.stayAt(index);
            ASSERT_NEAR(stay.start, point.timed ? point.time : stay.start, 1e-6) << round;
            ASSERT_NEAR(stay.length(), point.wait, 1e-9) << round;
            const Vec3 wanted = point.position.cwiseProduct(Vec3(1, transport == Transport::Free ? 1 : 0, 1));
            for (const double time : {stay.start, stay.end})
                ASSERT_TRUE(isNear(journey.frameAt(time, Vec3::UnitZ(), true).translation(), wanted, 1e-5)) << round;
        }
        for (int part = 0; part < 500; ++part)
            ASSERT_LE(journey.distanceAt(journey.duration() * part / 500),
                      journey.distanceAt(journey.duration() * (part + 1) / 500) + 1e-9)
                << round;
        const double seconds = dice.real(0.5, 2) * journey.duration() + 1;
        ASSERT_NEAR(Journey(routeLasting(route, transport, seconds), transport).duration(), seconds, 1e-5) << round;
    }
}

TEST(Journeys, TimesOutOfOrderNameTheirPoint) {
    Route route = routeThrough({{0, 0}, {0, 4}, {0, 8}});
    route.points[1] = {Vec3(0, 0, 4), false, true, 3, 2};
    route.points[2] = {Vec3(0, 0, 8), false, true, 4};
    EXPECT_TRUE(mentions(errorOf([&] { checkRoute(route); }), "point 3 is due at 4 s"));
}

} // namespace

} // namespace marey
