#include "core/edit/edits.h"
#include "core/edit/route/route_edits.h"
#include "core/io/project/project.h"
#include "tests/support/performance.h"
#include "tests/support/window_test.h"
#include "ui/timeline/timeline.h"
#include "ui/viewport/viewport.h"

#include <QLabel>
#include <QListWidget>

namespace marey {

namespace {

class RouteWindow : public WindowTest {
protected:
    /// Clicks these places, the second as a corner.
    void draw(const std::vector<Vec3>& places) {
        choose("tool.route");
        waitForJobs();
        for (std::size_t index = 0; index < places.size(); ++index)
            click(find<Viewport>(), pixelOf(places[index]), Qt::LeftButton,
                  index == 1 ? Qt::ControlModifier : Qt::NoModifier);
        press("Esc");
    }

    Route route() { return routeAt(scene(), heroStrip(0)).route; }

    double arrivalAt(int point) { return routeAt(scene(), heroStrip(0)).journey()->stayAt(point).start; }

    Vec3 floorUnderHips(double time) {
        EXPECT_TRUE(QTest::qWaitFor([&] { return document().baker().isDone(); }, 60'000));
        return document().now().at(time).positionOf(heroJoint(scene(), "Hips")).cwiseProduct(Vec3(1, 0, 1));
    }

    void dragOnTimeline(const QString& label, double from, double to, double nudge = 0) {
        const auto& timeline = find<Timeline>();
        const TimelineLayout& layout = timeline.timelineLayout();
        const auto row =
            static_cast<int>(std::ranges::find(layout.rows, label, &TimelineRow::label) - layout.rows.begin());
        const double y = layout.rowTop(row) + TimelineLayout::rowHeight / 2.0;
        drag(*timeline.viewport(), {layout.xOf(from) + nudge, y}, {layout.xOf(to) + nudge, y});
    }

    const std::vector<Vec3> course{{0, 0, 3}, {3, 0, 3}, {3, 0, -1}};
};

TEST_F(RouteWindow, ARouteIsDrawnInAnEmptyProjectThenDraggedAndTimed) {
    draw(course);
    ASSERT_EQ(route().size(), 4);
    EXPECT_TRUE(route().points[2].corner && !route().points[1].corner);
    EXPECT_TRUE(isNear(floorUnderHips(arrivalAt(3)), course[2], 0.08));

    const int steps = undoSteps();
    drag(find<Viewport>(), pixelOf(course[2]), pixelOf({2, 0, -2}));
    EXPECT_TRUE(isNear(floorUnderHips(arrivalAt(3)), {2, 0, -2}, 0.08));
    EXPECT_EQ(undoSteps(), steps + 1);

    const double later = arrivalAt(1) + 1;
    dragOnTimeline("Arrivals", later - 1, later);
    EXPECT_TRUE(route().points[1].timed);
    EXPECT_NEAR(arrivalAt(1), later, 0.06);
    EXPECT_TRUE(isNear(floorUnderHips(arrivalAt(1)), route().points[1].position, 0.05));
    dragOnTimeline("Waits", arrivalAt(2), arrivalAt(2) + 1.5, 2);
    EXPECT_NEAR(route().points[2].wait, 1.5, 0.06);
    EXPECT_TRUE(isNear(floorUnderHips(arrivalAt(2) + 1), course[1], 0.1));
    screenshot("route");

    EXPECT_EQ(parseProject(projectText(scene()), {}), scene());
    document().undoStack().setIndex(0);
    EXPECT_TRUE(scene().objects.empty());
}

TEST_F(RouteWindow, APointIsTypedMarkedAsTooFastAndDeleted) {
    draw(course);
    click(find<Viewport>(), pixelOf(course[0]));
    ASSERT_EQ(document().selectedPoint(), (PointRef{heroStrip(0), 1}));
    type("time", "6");
    floorUnderHips(0);
    EXPECT_TRUE(mentions(find<QLabel>("stripNotes").text(), "From point 1 to point 2 would need"));
    screenshot("route-too-fast");
    choose("route.next");
    choose("route.corner");
    EXPECT_FALSE(route().points[2].corner);
    choose("route.wait");
    EXPECT_NEAR(route().points[2].wait, 1, 1e-9);
    choose("edit.delete");
    EXPECT_EQ(route().size(), 3);
    choose("route.delete");
    EXPECT_FALSE(hasRoutes(scene().at(hero)));
}

TEST_F(RouteWindow, ItsClipsAreTickedInProperties) {
    draw(course);
    document().select({{{hero}}, {{stripsLane(hero, LayerId::Base), {0}}}});
    auto& list = find<QListWidget>("gaits");
    const auto tick = [&](int row) {
        click(*list.viewport(), QPointF(10, list.visualItemRect(list.item(row)).center().y()));
    };
    tick(1);
    EXPECT_EQ(stripAt(scene(), heroStrip(0)).takes().size(), 1U);
    type("length", QString::number(12 * scene().settings.rate));
    EXPECT_TRUE(isNear(floorUnderHips(12), course[2], 0.08));
}

TEST_F(RouteWindow, APropFollowsARouteAndIsLookedAtAndReachedFor) {
    draw(course);
    Object cart = blankObject("prop");
    cart.name = "Cart";
    cart.placement.position = {-2, 0.5, 0};
    document().apply("Add", addObject(scene(), cart));
    selectInOutliner("Cart");
    draw({{-2, 0, 3}});
    const NodeRef id{scene().objects.back()->id};
    EXPECT_TRUE(isNear(document().now().at(20).positionOf(id), {-2, 0.5, 3}, 0.08));

    for (const char* command : {"aim.look", "aim.reach"}) {
        selectInOutliner("Walker");
        selectInOutliner("Cart", Qt::ControlModifier);
        choose(command);
    }
    const auto aimOf = [&](AimedPart part) {
        return characterOf(scene().at(hero)).aims[static_cast<std::size_t>(part)];
    };
    EXPECT_TRUE(aimOf(AimedPart::Head).target == id && aimOf(AimedPart::RightHand).target == id);
    type("look_weight", "0.5");
    EXPECT_EQ(aimOf(AimedPart::Head).weight, 0.5);
    choose("aim.clear");
    EXPECT_FALSE(characterOf(scene().at(hero)).isAimed());
}

TEST_F(RouteWindow, ARouteLeadsBackThroughAnEarlierPointAndIsReversed) {
    draw({course[0], course[1], course[0], course[2]});
    ASSERT_EQ(route().size(), 5);
    EXPECT_TRUE(isNear(route().points[3].position, course[0], 0.05));
    click(find<Viewport>(), pixelOf(course[1]));
    draw({{-2, 0, 0}});
    EXPECT_TRUE(isNear(route().points.back().position, {-2, 0, 0}, 0.05));
    choose("route.reverse");
    EXPECT_TRUE(isNear(floorUnderHips(0), {-2, 0, 0}, 0.08) && isNear(floorUnderHips(99), Vec3::Zero(), 0.08));
}

} // namespace

} // namespace marey
