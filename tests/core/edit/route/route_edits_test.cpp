#include "core/edit/character/layer_edits.h"
#include "core/edit/edits.h"
#include "core/edit/lane_edits.h"
#include "core/edit/placing.h"
#include "core/edit/route/route_edits.h"
#include "core/edit/route/route_lanes.h"
#include "core/evaluate/played_take.h"
#include "core/io/project/project.h"
#include "core/route/own_gaits.h"
#include "tests/support/crowds.h"
#include "tests/support/models.h"
#include "tests/support/performance.h"
#include "tests/support/routes.h"

namespace marey {

namespace {

const Route bend = routeThrough({{0, 0}, {0, 4}, {3, 7}, {7, 7}});

Scene heroOn(const Route& route) {
    return addRouteStrip(addObject({.settings = {.rate = 30}}, characterObject("Hero", figureOf(*ownWalk()))), hero,
                         route, ownGaits(), 0)
        .scene;
}

Vec3 floorUnder(const Scene& scene, const QString& joint, double time) {
    return placeOf(scene, joint, time).cwiseProduct(Vec3(1, 0, 1));
}

TEST(RouteEdits, MoreOrLessTimeChangesTheStepsAndNeverTheEnds) {
    std::vector<std::size_t> steps;
    for (const double seconds : {7.0, 10.0, 15.0}) {
        const Scene scene = withRow(heroOn(bend), heroStrip(0), "length", seconds);
        EXPECT_TRUE(isNear(floorUnder(scene, "Hips", 0), Vec3::Zero(), 0.02));
        EXPECT_TRUE(isNear(floorUnder(scene, "Hips", seconds), {7, 0, 7}, 0.02));
        const Evaluator start(scene, 0);
        steps.push_back(shownRoutes(start, scene.at(hero)).front().plan->steps.size());
    }
    EXPECT_TRUE(steps[0] < steps[1] && steps[1] < steps[2]);
}

TEST(RouteEdits, ARouteFadesFromOneStripAndArrivesAtAPinnedOne) {
    SKIP_WITHOUT_LOCOMOTION();
    const Clip walk = locomotionClip("walk");
    for (const char* last : {"walk-brisk", "jump-forward"}) {
        SCOPED_TRACE(last);
        Scene scene = scenePlaying({walk});
        const Vec3 from = floorUnder(scene, "root", 3);
        Route route = routeThrough({{0, 0}, {1, 4}, {5, 5}}, 1.1);
        for (RoutePoint& point : route.points)
            point.position += from;
        scene = addRouteStrip(scene, hero, route, std::array{walk}, 3).scene;
        scene = addStrip(scene, {hero}, locomotionClip(last), stripAt(scene, heroStrip(1)).end()).scene;
        scene = withRow(scene, heroStrip(2), "pinned", true, stripAt(scene, heroStrip(2)).start + 1);
        scene =
            withRow(withRow(scene, heroStrip(2), "position", Vec3(from + Vec3(7, 0, 4))), heroStrip(2), "heading", 120);
        const Strip pinned = stripAt(scene, heroStrip(2));
        const Scene alone = withStrips(scene, {hero}, {pinned});
        const double after = stripAt(scene, heroStrip(1)).end() + 0.6;
        EXPECT_TRUE(isNear(floorUnder(scene, "root", after), floorUnder(alone, "root", after), 0.01));
        // A foot that stands stays where the route put it, until it is lifted.
        EXPECT_LT(worstBetween(scene, alone, {after, pinned.end()}), 0.05);
        EXPECT_LT(worstBetween(scene, alone, {pinned.end() - 0.3, pinned.end()}), 0.005);
        EXPECT_LT(worstBetween(scene, scenePlaying({walk}), {0, 2}), 0.005);
        const Gait gait = gaitOf(playedTake(scene, hero));
        const std::array sources{*walk.take, *pinned.take};
        EXPECT_LT(std::ranges::max(gait.kneeJolt), 2 * peakOf(sources, &Gait::kneeJolt));
        EXPECT_LT(std::ranges::max(gait.hipsJump), 2 * peakOf(sources, &Gait::hipsJump));
        for (const double time : {3.0, pinned.start})
            for (int frame = roundToInt(30 * time) - 15; frame < roundToInt(30 * time) + 15; ++frame)
                EXPECT_LT(gait.plantedSpeed[frame], peakOf(sources, &Gait::plantedSpeed) + 50) << frame;

        const Scene slower = withRow(scene, heroStrip(1), "length", stripAt(scene, heroStrip(1)).length + 2);
        EXPECT_TRUE(isNear(placeOf(slower, "ltoes", after + 2), placeOf(scene, "ltoes", after), 0.01));
    }
}

TEST(RouteEdits, TheTimelineShowsTheTimesThatPlayBetweenOtherStrips) {
    const Clip walk = ownGaits().front();
    Route route = routeThrough({{0, 0}, {2, 7}, {6, 8}, {9, 8}});
    route.points[2].wait = 1;
    Scene scene = addRouteStrip(scenePlaying({walk}), hero, route, std::array{walk}, 3).scene;
    scene = addStrip(scene, {hero}, walk, stripAt(scene, heroStrip(1)).end()).scene;
    scene = withRow(scene, heroStrip(2), "pinned", true, stripAt(scene, heroStrip(2)).start + 1);
    const double pinnedStart = stripAt(scene, heroStrip(2)).start;
    for (const double x : {11.0, 16.0}) {
        scene = withRow(scene, heroStrip(2), "position", Vec3(x, 0, 8));
        EXPECT_NEAR(stripAt(scene, heroStrip(2)).start, pinnedStart, 1e-6);
        EXPECT_NEAR(routeAt(scene, heroStrip(1)).route.points.back().position.x(), x, 1.5);
        for (const int point : {1, 2}) {
            const double shown = laneAt(scene, arrivalsLane(hero)).spanOf(point).start;
            EXPECT_TRUE(isNear(floorUnder(scene, "Hips", shown), route.points[point].position, 0.15))
                << x << ", " << point;
        }
    }
}

TEST(RouteEdits, ALegThroughAWallOrOnAirIsMarked) {
    Route route = routeThrough({{0, 0}, {0, 8}, {0, 12}});
    route.points[2].position.y() = 1;
    const Scene scene =
        addObject(heroOn(route), {.name = "Wall", .placement = {{0, 1.5, 4}}, .data = Prop{.size = {2, 3, 0.2}}});
    const Warnings notes = routeNotes({scene, 0}, heroStrip(0));
    ASSERT_EQ(notes.size(), 2);
    EXPECT_TRUE(mentions(notes[0], "point 2, “Wall” is in the way"));
    EXPECT_TRUE(mentions(notes[1], "on air, up to 1.0 m"));
}

TEST(RouteEdits, LayersPlayOnTopAndAllIsSaved) {
    const Scene plain = heroOn(bend);
    const Scene layered = addLayer(plain, hero, {.name = "Wave"});
    const Scene scene = keyValue(layered, heroJoint(plain, "LeftArm"), keys::rotation, Vec3(0, 0, 80), 4);
    EXPECT_GT((placeOf(scene, "LeftHand", 4) - placeOf(plain, "LeftHand", 4)).norm(), 0.3);
    EXPECT_TRUE(isNear(placeOf(scene, "LeftToe", 4), placeOf(plain, "LeftToe", 4)));
    EXPECT_EQ(parseProject(projectText(scene), {}), scene);
}

TEST(RouteEdits, PropsThatStayPutAreTheGround) {
    Scene scene = addObject(heroOn(routeThrough({{0, 0}, {0, 8}})),
                            {.name = "Platform", .placement = {Vec3(0, -0.3, 4)}, .data = Prop{}});
    scene = setValue({scene, 0}, {{ObjectId{2}}, "size", Vec3(3, 1, 3)});
    const double halfWay = stripAt(scene, heroStrip(0)).length / 2;
    const auto sole = [&](const Scene& in) {
        return std::min(placeOf(in, "LeftToe", halfWay).y(), placeOf(in, "RightToe", halfWay).y());
    };
    EXPECT_NEAR(sole(scene), 0.22, 0.015);
    EXPECT_NEAR(sole(removeObjects({scene, 0}, {ObjectId{2}})), 0.02, 0.015);
}

TEST(RouteEdits, ArrivalsMoveOnTheTimelineAndStayInOrder) {
    const Scene scene = setPointValue({heroOn(bend), 0}, {heroStrip(0), 2}, "time", 7);
    const double before = laneAt(scene, arrivalsLane(hero)).spanOf(1).start;
    const Scene later = shiftItems(scene, {{arrivalsLane(hero), {1}}}, 0.5).scene;
    EXPECT_TRUE(isNear(floorUnder(later, "Hips", before + 0.5), {0, 0, 4}, 0.05));
    EXPECT_TRUE(isNear(floorUnder(later, "Hips", 7), {3, 0, 7}, 0.05));
    EXPECT_LT(laneAt(shiftItems(scene, {{arrivalsLane(hero), {1}}}, 9).scene, arrivalsLane(hero)).spanOf(1).start, 7);
    EXPECT_TRUE(mentions(errorOf([&] { setPointValue({scene, 0}, {heroStrip(0), 1}, "time", 8); }), "out of order"));
}

TEST(RouteEdits, CamerasAndPropsFaceAlongTheirRoutes) {
    Route route = cornerCourse(2);
    route.startsAtRest = route.endsAtRest = false;
    for (const auto& [kind, front] : {std::pair{"camera", Vec3(0, 0, -1)}, {"prop", Vec3(0, 0, 1)}}) {
        Object object = blankObject(kind);
        object.placement = {Vec3(9, 1.5, 9)};
        const Scene scene = withOwnRoute(addObject({}, object), hero, route);
        for (const auto& [time, place, way] : {std::tuple{1.0, Vec3(0, 1.5, 2), Vec3(0, 0, 1)},
                                               {3.0, Vec3(2, 1.5, 4), Vec3(1, 0, 0)},
                                               {9.0, Vec3(8, 1.5, 6), Vec3(0, 0, -1)}}) {
            const Affine world = Evaluator(scene, time).worldOf({hero});
            EXPECT_TRUE(isNear(world.translation(), place, 1e-3)) << kind;
            EXPECT_TRUE(isNear(world.linear() * front, way, 1e-3)) << kind;
        }
        EXPECT_GE(scene.settings.endTime(), 16 - 1e-6);
        EXPECT_EQ(parseProject(projectText(scene), {}), scene);
    }
}

TEST(RouteEdits, ACarSetsOffFasterThanACrateOrACamera) {
    const auto speedOf = [](const Object& object) {
        return beginRoute({addObject({}, object), 0}, hero, {0, 0, 30}).scene.at(hero).route.speed;
    };
    EXPECT_EQ(speedOf({.data = Prop{.size = {1.8, 1.4, 4.5}}}), 9);
    EXPECT_EQ(speedOf({.data = Prop{}}), 1.3);
    EXPECT_EQ(speedOf(blankObject("camera")), 1.3);
}

TEST(RouteEdits, AWalkerWhoWillTurnBackWaitsFacingTheWayThatItCame) {
    for (const Vec2& exit : {Vec2(0.2, 0), Vec2(4, 4), Vec2(-3, 1)}) {
        Route route = routeThrough({{0, 0}, {0, 4}, exit});
        route.points[1].wait = 2;
        const Scene scene = heroOn(route);
        const double waiting = routeAt(scene, heroStrip(0)).journey()->stayAt(1).start + 1;
        const Vec3 across = placeOf(scene, "LeftUpLeg", waiting) - placeOf(scene, "RightUpLeg", waiting);
        EXPECT_LT(degreesBetween(across, Vec3::UnitX()), 12);
        EXPECT_TRUE(isNear(floorUnder(scene, "Hips", waiting), {0, 0, 4}, 0.06));
        EXPECT_TRUE(isNear(floorUnder(scene, "Hips", 20), {exit.x(), 0, exit.y()}, 0.03));
    }
}

TEST(RouteEdits, ALengthThatWasTypedIsKept) {
    Scene scene = heroOn(bend);
    scene.settings = withSetting(scene.settings, "frames", 100);
    scene = withRow(scene, heroStrip(0), "length", 30);
    scene = withOwnRoute(addObject(scene, blankObject("marker")), ObjectId{2}, bend);
    EXPECT_EQ(scene.settings.frames, 100);
}

TEST(RouteEdits, APointIsShownWhereItIsInTheScene) {
    const Scene scene =
        editObject(heroOn(bend), hero, [](Object& object) { object.placement = {{10, 0, 0}, {0, 90, 0}}; });
    EXPECT_TRUE(isNear(pointValues({scene, 0}, {heroStrip(0), 1})["position"].toVector(), {14, 0, 0}));
}

TEST(RouteEdits, AnAnimalWalksWithItsOwnClipsAndStaysOnFourLegs) {
    SKIP_WITHOUT_CHARACTERS();
    Scene scene = Imported(characterPath("Fox.glb"), {.metresPerUnit = 0.01, .animation = "Survey"}).scene;
    const ObjectId fox = scene.characters().front();
    const Anatomy anatomy(scene.at(fox).skeleton());
    const double standing = Evaluator(scene, 0).positionOf({fox, anatomy.head}).y();
    scene = beginRoute({scene, 0}, fox, {0, 0, 5}).scene;
    for (const Shared<Take>& take : stripAt(scene, {fox, LayerId::Base, 0}).takes())
        EXPECT_TRUE(take->skeleton->hasBonesOf(scene.at(fox).skeleton()));
    for (const double time : {0.0, 0.3, 2.0, 30.0})
        EXPECT_NEAR(Evaluator(scene, time).positionOf({fox, anatomy.head}).y(), standing, 0.25 * standing) << time;
}

TEST(RouteEdits, OneThatFollowsAnotherStripIsNotReversed) {
    Scene scene = scenePlaying({ownWalkClip()});
    scene = beginRoute({scene, 3}, hero, {3, 0, 8}).scene;
    EXPECT_TRUE(mentions(errorOf([&] { withRouteReversed({scene, 0}, heroStrip(1)); }), "joined to another strip"));
}

TEST(RouteEdits, ABlockedLegNamesWhatIsInTheWay) {
    Scene scene = heroOn(bend);
    putBlock(scene, {2, 2}, {1, 2, 1});
    const NodeRef wall = putBlock(scene, {0, 2}, {2, 2, 0.3});
    scene = renameObject(scene, wall.object, "Fence");
    EXPECT_TRUE(mentions(routeNotes({scene, 0}, heroStrip(0)).join(" "), "to point 2, “Fence” is in the way"));
}

TEST(RouteEdits, ACharacterThatIsScaledWalksTheSameWayInTheSameTime) {
    const Scene before = heroOn(bend);
    Scene dragged = before;
    for (const ValueEdit& edit : ObjectMover({before, 3}, std::array{hero}, GizmoAxes::Local).scaled({}, 1.2, 0))
        dragged = setValue({dragged, 3}, edit);
    for (const Scene& scene : {dragged, setValue({before, 0}, {{hero}, keys::scale, 1.2})}) {
        EXPECT_NEAR(placeOf(scene, "Head", 20).y() / placeOf(before, "Head", 20).y(), 1.2, 0.02);
        EXPECT_TRUE(isNear(floorUnder(scene, "Hips", 20), {7, 0, 7}, 0.04));
        EXPECT_TRUE(isNear(floorUnder(scene, "Hips", 5), floorUnder(before, "Hips", 5), 0.15));
        EXPECT_EQ(stripAt(scene, heroStrip(0)).span(), stripAt(before, heroStrip(0)).span());
    }
}

} // namespace

} // namespace marey
