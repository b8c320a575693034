#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/io/project/project.h"
#include "tests/support/performance.h"
#include "tests/support/window_test.h"
#include "ui/charts/curve_canvas.h"
#include "ui/timeline/timeline.h"
#include "ui/viewport/gate.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/number_field.h"

#include <QDockWidget>
#include <QToolBar>

namespace marey {

namespace {

class LayoutWindow : public WindowTest {
protected:
    Viewport& viewport() { return find<Viewport>("viewport"); }

    const Orbit& orbit() { return window().view().settings().orbit; }

    /// Adds a box, and looks at the origin from 10 m.
    ObjectId addBox(const QString& name, const Vec3& place) {
        document().apply("Add", addObject(scene(), {.name = name, .placement = {place}, .data = Prop{}}));
        window().view().change([](ViewSettings& view) { view.orbit = {Vec3::Zero(), 30, 30, 10}; });
        return scene().objects.back()->id;
    }

    Vec3 placeOfObject(ObjectId id) { return document().posedNow().positionOf({id}); }

    QPointF handleAt(int handle) {
        const QPolygonF outline = viewport().gizmo(viewport().picture()).value().outline(handle);
        return handle >= Gizmo::planeHandle ? (outline[0] + outline[2]) / 2 : outline.back();
    }

    /// So that the gizmo's origin goes `way`.
    void dragHandle(int handle, const Vec3& way, Qt::KeyboardModifiers modifiers = {}) {
        const Projection projection = viewport().projectionOf(viewport().picture());
        const Vec3 origin = viewport().gizmo(viewport().picture()).value().target().origin();
        const Vec3 across =
            handle >= Gizmo::planeHandle ? Vec3::Unit(handle - Gizmo::planeHandle) : Vec3::Unit(handle == 1 ? 2 : 1);
        const Vec3 held = projection.rayThrough(toVec2(handleAt(handle)))
                              .intersectionPoint(Eigen::Hyperplane<double, 3>(across, origin));
        drag(viewport(), handleAt(handle), pixelOf(held + way), Qt::LeftButton, modifiers);
    }

    void clickTool(const QString& id) {
        QWidget* button = find<QToolBar>("tools").widgetForAction(window().findChild<QAction*>(id));
        click(*button, button->rect().center());
    }

    void preferNavigation(const QString& name) {
        choose("edit.preferences");
        auto& dialog = find<QDialog>();
        pickFrom("navigation", name, &dialog);
        clickButton("Apply", &dialog);
    }

    QStringList timelineLabels() {
        QStringList labels;
        for (const TimelineRow& row : find<Timeline>().timelineLayout().rows)
            labels << row.label;
        return labels;
    }

    /// A ball with keys on frames 0, 48 and 96, selected, with its curves shown.
    CurveCanvas& showBallsCurves() {
        ball = addBox("Ball", Vec3::Zero());
        Scene keyed = scene();
        for (const auto& [time, place] : {std::pair{0, Vec3(-3, 2.8, 5)}, {2, Vec3(-1.5, 0.5, 6)}, {4, Vec3(-2, 1, 7)}})
            keyed = keyValue(keyed, NodeRef{ball}, keys::position, place, time);
        document().apply("Key", keyed, {{{ball}}});
        auto* dock = window().findChild<QDockWidget*>("dock.curves");
        dock->raise();
        window().resizeDocks({dock}, {380}, Qt::Vertical);
        QTest::qWait(100);
        return find<CurveCanvas>();
    }

    const Track& ballsPath() { return scene().at(ball).tracks.at({objectNode, keys::position}); }

    ObjectId ball{};
};

TEST_F(LayoutWindow, TheAxisWidgetAndTheKeysGiveFlatViewsInWhichNothingShrinksWithDistance) {
    addBox("Box", {0, 0.5, 0});
    const auto clickEnd = [&](const Vec3& end) {
        click(viewport(), axisWidgetPixel(viewport().picture().viewpoint, viewport().height(), end));
    };
    clickEnd(Vec3::UnitY());
    EXPECT_FALSE(window().playback().isPlaying());
    EXPECT_TRUE(isNear(viewport().picture().viewpoint.forward(), -Vec3::UnitY()));
    EXPECT_LT(QLineF(pixelOf({2, 0, 1}), pixelOf({2, 30, 1})).length(), 1e-6);
    screenshot("top-view");
    clickEnd(Vec3::UnitY());
    EXPECT_TRUE(isNear(viewport().picture().viewpoint.forward(), Vec3::UnitY()));
    press("3");
    EXPECT_TRUE(isNear(viewport().picture().viewpoint.forward(), -Vec3::UnitX()));
    click(viewport(), pixelOf({0, 0.8, 0.3}));
    EXPECT_EQ(document().selectedObjects().size(), 1U);
    drag(viewport(), {300, 40}, {340, 40});
    EXPECT_TRUE(orbit().flat && orbit().target.z() > 0.1);
    press("4");
    EXPECT_FALSE(orbit().flat);
}

TEST_F(LayoutWindow, OneViewportShowsTheShotAndTheOtherThePlan) {
    const ObjectId box = addBox("Box", {0, 0.5, 0});
    choose("add.camera");
    press("0");
    clickTool("view.split");
    auto& plan = find<Viewport>("secondViewport");
    ASSERT_TRUE(QTest::qWaitFor([&] { return plan.width() > 100 && plan.width() < window().width() / 2; }));
    EXPECT_TRUE(plan.picture().viewpoint.isFlat() && viewport().picture().camera != ObjectId::None);
    click(plan, toPoint(plan.projectionOf(plan.picture()).toPixel({0, 1, 0}).value()));
    const QPolygonF arrow = plan.gizmo(plan.picture()).value().outline(0);
    drag(plan, arrow.back(), arrow.back() + QPointF(40, 0));
    EXPECT_TRUE(isNear(placeOfObject(box), {40 * plan.projectionOf(plan.picture()).metresPerPixel({}), 0.5, 0}, 1e-6));
    press("1");
    EXPECT_TRUE(isNear(plan.picture().viewpoint.forward(), -Vec3::UnitZ()) &&
                viewport().picture().camera != ObjectId::None);
    screenshot("two-viewports");
    choose("view.split");
    EXPECT_FALSE(plan.isVisible());
}

TEST_F(LayoutWindow, TheKeyboardFliesACameraInOneStepUnlessItIsLocked) {
    addBox("Box", {0, 0.5, 0});
    choose("add.camera");
    const ObjectId camera = scene().objects.back()->id;
    const Viewpoint start = document().now().viewpointOf(camera);
    const int steps = undoSteps();
    press("0");
    const auto flyForward = [&] {
        press("P");
        QTest::keyPress(window().windowHandle(), Qt::Key_W);
        QTest::qWait(300);
        QTest::keyRelease(window().windowHandle(), Qt::Key_W);
        press("Esc");
    };
    flyForward();
    const Vec3 way = placeOfObject(camera) - start.position;
    EXPECT_TRUE(way.norm() > 0.2 && isNear(way.normalized(), start.forward(), 1e-6));
    EXPECT_EQ(undoSteps(), steps + 1);
    EXPECT_TRUE(window().view().handling().gizmo == GizmoMode::Move && !window().view().handling().flies);
    choose("camera.lock");
    flyForward();
    EXPECT_TRUE(undoSteps() == steps + 2 && isNear(placeOfObject(camera), start.position + way));
    EXPECT_EQ(viewport().picture().camera, ObjectId::None);
}

TEST_F(LayoutWindow, BlendersAndMayasHabitsAreOffered) {
    addBox("Box", {0, 0.5, 0});
    preferNavigation("Blender");
    drag(viewport(), {100, 40}, {140, 40}, Qt::MiddleButton);
    EXPECT_NEAR(orbit().yaw, 16, 1e-6);
    drag(viewport(), {100, 40}, {viewport().width() - 20.0, viewport().height() - 20.0});
    EXPECT_EQ(document().selectedObjects().size(), 1U);
    click(viewport(), {100, 40});
    EXPECT_TRUE(document().selectedObjects().empty() && !window().playback().isPlaying());
    preferNavigation("Maya");
    drag(viewport(), {100, 40}, {140, 40}, Qt::LeftButton, Qt::AltModifier);
    EXPECT_NEAR(orbit().yaw, 2, 1e-6);
    drag(viewport(), {100, 40}, {250, 40}, Qt::RightButton, Qt::AltModifier);
    EXPECT_NEAR(orbit().distance, 5, 1e-6);
}

TEST_F(LayoutWindow, ABoxSelectsSeveralWhichMoveTogetherAndAreCopiedByDragging) {
    const std::array ids{addBox("A", {-1, 0.5, 0}), addBox("B", {1, 0.5, 0}), addBox("C", {0, 0.5, -5})};
    drag(viewport(), pixelOf({-1, 0.5, 0}) - QPointF(40, 25), pixelOf({1, 0.5, 0}) + QPointF(20, 40), Qt::LeftButton,
         Qt::ControlModifier);
    ASSERT_EQ(document().selectedObjects(), (std::vector{ids[0], ids[1]}));
    dragHandle(Gizmo::planeHandle + 1, {1, 0, 2});
    EXPECT_TRUE(isNear(placeOfObject(ids[0]), {0, 0.5, 2}, 0.08));
    EXPECT_TRUE(isNear(placeOfObject(ids[1]) - placeOfObject(ids[0]), {2, 0, 0}));
    const int steps = undoSteps();
    dragHandle(1, {0, 1.5, 0}, Qt::ShiftModifier);
    ASSERT_EQ(scene().objects.size(), 5U);
    EXPECT_TRUE(isNear(placeOfObject(document().selectedObjects().at(0)) - placeOfObject(ids[0]), {0, 1.5, 0}, 0.08));
    EXPECT_EQ(undoSteps(), steps + 1);
    screenshot("copies");
    type("size.y", "1+2");
    for (const ObjectId id : document().selectedObjects())
        EXPECT_TRUE(isNear(scene().at(id).as<Prop>()->size, {1, 3, 1}));
    type("position.z", "4");
    EXPECT_TRUE(isNear(placeOfObject(scene().objects[4]->id) - placeOfObject(scene().objects[3]->id), {2, 0, 0}));
    EXPECT_EQ(placeOfObject(scene().objects[3]->id).z(), 4);
}

TEST_F(LayoutWindow, TheGizmoSnapsScalesFollowsOwnAxesAndDropsOntoSurfaces) {
    addBox("Table", {2, 0.5, 0});
    const ObjectId box = addBox("Box", {-1.03, 0.5, 0.02});
    selectInOutliner("Box");
    clickTool("tool.snap");
    dragHandle(0, {-0.77, 0, 0});
    EXPECT_NEAR(std::remainder(placeOfObject(box).x(), 0.1), 0, 1e-9);
    EXPECT_EQ(placeOfObject(box).z(), 0.02);
    clickTool("tool.snap");
    clickTool("tool.drop");
    const QPointF way = pixelOf({2, 1, 0}) - pixelOf(placeOfObject(box) - Vec3(0, 0.5, 0));
    drag(viewport(), handleAt(Gizmo::centreHandle), handleAt(Gizmo::centreHandle) + way);
    EXPECT_TRUE(isNear(placeOfObject(box), {2, 1.5, 0}, 0.08));
    clickTool("tool.scale");
    drag(viewport(), handleAt(1), 2 * handleAt(1) - handleAt(Gizmo::centreHandle));
    const double height = scene().at(box).as<Prop>()->size.y();
    EXPECT_NEAR(height, 2, 0.25);
    EXPECT_NEAR(placeOfObject(box).y() - height / 2, 1, 1e-6);
    type("rotation.y", "90");
    clickTool("tool.move");
    clickTool("tool.local");
    const Vec3 before = placeOfObject(box);
    dragHandle(0, {0, 0, -2});
    EXPECT_TRUE(isNear(placeOfObject(box), {before.x(), height / 2, before.z() - 2}, 0.1));
}

TEST_F(LayoutWindow, NewObjectsStandWhereTheViewLooksAndTheSelectionKeepsItsColour) {
    addBox("Platform", {6, 0.5, -4});
    window().view().change([](ViewSettings& view) { view.orbit = {{6, 1, -4}, 30, 30, 9}; });
    choose("add.stairs");
    EXPECT_TRUE(isNear(placeOfObject(scene().objects.back()->id), {6, 1.34, -4}, 1e-6));
    EXPECT_TRUE(find<QWidget>("steps").isVisible());
    press("W");
    const QImage selected = viewport().grabFramebuffer();
    press("Esc");
    const QImage plain = viewport().grabFramebuffer();
    const QPoint middle = pixelOf({6, 1.34, -4}).toPoint();
    EXPECT_EQ(selected.pixel(middle), plain.pixel(middle));
    int outlined = 0;
    for (int x = 0; x < selected.width(); ++x)
        outlined +=
            selected.pixelColor(x, middle.y()).blue() > 190 && selected.pixelColor(x, middle.y()).red() < 110 ? 1 : 0;
    EXPECT_TRUE(outlined >= 2 && outlined <= 8) << outlined;
}

TEST_F(LayoutWindow, AViewThatFollowsACharacterStaysWhenItIsDragged) {
    document().reset(sceneOfTake("Hero", *ownWalkClip().take));
    selectInOutliner("Hero");
    ASSERT_TRUE(window().view().isFollowing());
    const Vec3 target = window().view().orbit().target;
    const QPolygonF arrow = viewport().gizmo(viewport().picture()).value().outline(0);
    drag(viewport(), arrow.back(), arrow.back() + QPointF(90, 0));
    EXPECT_GT(std::abs(scene().objects[0]->placement.position.x()), 0.2);
    EXPECT_TRUE(isNear(window().view().orbit().target, target) && window().view().isFollowing());
}

TEST_F(LayoutWindow, ACameraGetsALensGuidesAndAMask) {
    addBox("Box", {0, 0.5, 0});
    choose("add.camera");
    press("0");
    choose("lens.85");
    EXPECT_EQ(cameraOf(*scene().objects.back()).focalLength, 85);
    const QImage plain = viewport().grabFramebuffer();
    for (const char* guide : {"guides.thirds", "guides.safe", "mask.1:1"})
        choose(guide);
    screenshot("guides");
    EXPECT_EQ(parseProject(projectText(scene()), {}).settings.aspectMask, 1);
    const QImage guided = viewport().grabFramebuffer();
    const QRectF gate = gateWithin(viewport().rect(), scene().settings);
    const QPoint masked = QPointF(gate.left() + 20, gate.center().y()).toPoint();
    EXPECT_LT(guided.pixelColor(masked).value(), plain.pixelColor(masked).value() / 3);
    const QPoint third = QPointF(gate.center().x() - gate.height() / 6, gate.top() + 0.2 * gate.height()).toPoint();
    EXPECT_TRUE(guided.pixel(third) != plain.pixel(third) &&
                guided.pixel(third + QPoint(9, 0)) == plain.pixel(third + QPoint(9, 0)));
}

TEST_F(LayoutWindow, AnyKeyedObjectsPathHasKeysToDrag) {
    showBallsCurves();
    window().view().change([](ViewSettings& view) { view.orbit = Orbit{{-2, 1, 6}, 0, 0, 9}.alongAxis(2); });
    drag(viewport(), pixelOf({-2, 1, 7}), pixelOf({1, 2, 7}));
    EXPECT_TRUE(isNear(ballsPath().value(2), {1, 2, 7}, 0.06));
}

TEST_F(LayoutWindow, OneChannelsKeyIsMovedSteppedAndWeighted) {
    CurveCanvas& canvas = showBallsCurves();
    QWidget& plot = *canvas.viewport();
    const CurveChannel height = canvas.curves().at(1);
    drag(plot, canvas.pixelOf(height, 2, 0.5), canvas.pixelOf(height, 3, 0.5));
    EXPECT_TRUE(isNear(masked(valueAt(ballsPath(), 2), 0b101), {-1.5, 0, 6}));
    EXPECT_TRUE(!ballsPath().hasKey(1, 1) && ballsPath().time(2) == 3);
    choose("interpolation.step");
    EXPECT_EQ(valueAt(ballsPath(), 3.9).y(), ballsPath().value(2).y());
    EXPECT_GT(valueAt(ballsPath(), 3.9).z(), 6.9);
    const QPointF handle = canvas.handlePixel(height, findTrack(scene(), height.address).value(), 2, false).value();
    drag(plot, handle, {canvas.pixelOf(height, 0.6, 0).x(), handle.y()});
    EXPECT_NEAR(ballsPath().handle(2, 1).inReach, 0.8, 0.02);
    choose("after.repeat");
    EXPECT_TRUE(isNear(valueAt(ballsPath(), 5), {-2, valueAt(ballsPath(), 1).y(), 7}));
    screenshot("curves");
    press("Esc");
    EXPECT_EQ(find<NumberField>({}, &find<QWidget>("key_value")).text(), "");
    document().selectNodes({{ball}});
    document().setFrame(24);
    choose("key.position.z");
    EXPECT_TRUE(ballsPath().hasKey(1, 2) && !ballsPath().hasKey(1, 0));
}

TEST_F(LayoutWindow, KeysOfTwoCurvesAreDraggedTogetherAndNoOthers) {
    CurveCanvas& canvas = showBallsCurves();
    QWidget& plot = *canvas.viewport();
    const CurveChannel height = canvas.curves().at(1);
    const CurveChannel depth = canvas.curves().at(2);
    click(plot, canvas.pixelOf(height, 2, 0.5));
    QTest::mouseClick(&plot, Qt::LeftButton, Qt::ShiftModifier, canvas.pixelOf(depth, 4, 7).toPoint());
    drag(plot, canvas.pixelOf(height, 2, 0.5), canvas.pixelOf(height, 3, 2.5));
    EXPECT_NEAR(valueAt(ballsPath(), 3).y(), 2.5, 0.2);
    EXPECT_NEAR(valueAt(ballsPath(), 5).z(), 9, 0.2);
    EXPECT_TRUE(valueAt(ballsPath(), 2).z() == 6 && valueAt(ballsPath(), 4).y() == 1);
}

TEST_F(LayoutWindow, DeletingAKeyLeavesTheCurvesInSightAndTheObjectSafe) {
    CurveCanvas& canvas = showBallsCurves();
    click(*canvas.viewport(), canvas.pixelOf(canvas.curves().at(1), 2, 0.5));
    press("Del");
    EXPECT_TRUE(!ballsPath().hasKey(1, 1) && canvas.curves().size() == 3);
    press("Del");
    EXPECT_TRUE(scene().find(ball));
    press("Del");
    EXPECT_FALSE(scene().find(ball));
}

TEST_F(LayoutWindow, KeysAreScaledByGripsNormalisedAndFramed) {
    CurveCanvas& canvas = showBallsCurves();
    QWidget& plot = *canvas.viewport();
    const CurveChannel height = canvas.curves().at(1);
    drag(plot, canvas.pixelOf(height, 4.5, 3.5), canvas.pixelOf(height, 1.5, -0.2));
    const QRectF box = canvas.scaleBox().value();
    const QPointF top(box.center().x(), box.top());
    drag(plot, top, top + canvas.pixelOf(height, 0, 3) - canvas.pixelOf(height, 0, 1));
    EXPECT_TRUE(isNear(ballsPath().value(2), {-2, 3, 7}, 0.25));
    EXPECT_NEAR(ballsPath().value(1).y(), 0.5, 1e-9);
    choose("view.normalised");
    EXPECT_NEAR(canvas.pixelOf(height, 0, 0.5).y(), canvas.pixelOf(canvas.curves().at(2), 0, 5).y(), 1);
    const Orbit before = orbit();
    mouseTo(viewport(), {50, 50});
    mouseTo(plot, plot.rect().center());
    press("F");
    EXPECT_GT(canvas.pixelOf(height, 4, 0).x() - canvas.pixelOf(height, 2, 0).x(), 0.7 * plot.width());
    EXPECT_EQ(orbit(), before);
}

TEST_F(LayoutWindow, TheTimelineLeavesOutWhatIsStillAndFoldsContacts) {
    Take take = *ownWalkClip().take;
    take.contacts = {{FootPoint::LeftHeel, {0.5, 1}}};
    document().reset(sceneOfTake("Hero", take));
    addBox("Box", {3, 0.5, 0});
    EXPECT_EQ(timelineLabels(), (QStringList{"Hero", "Foot contacts"}));
    const auto& timeline = find<Timeline>();
    click(*timeline.viewport(), {60, timeline.timelineLayout().rowTop(1) + 10.0});
    selectInOutliner("Box");
    EXPECT_EQ(timelineLabels().size(), 7);
    choose("timeline.selectedOnly");
    EXPECT_EQ(timelineLabels(), QStringList{"Box"});
}

TEST_F(LayoutWindow, ARightClickSelectsWhatTheTimelinesMenuIsAbout) {
    showBallsCurves();
    window().findChild<QDockWidget*>("dock.timeline")->raise();
    auto& timeline = find<Timeline>();
    timeline.setContextMenuPolicy(Qt::PreventContextMenu);
    click(*timeline.viewport(), {timeline.timelineLayout().xOf(2), timeline.timelineLayout().rowTop(0) + 10.0},
          Qt::RightButton);
    EXPECT_EQ(document().selection().items, (LaneSelection{{{ball, {objectNode, keys::position}}, {1}}}));
    EXPECT_TRUE(timeline.actions().contains(window().findChild<QAction*>("curve.interpolation")));
}

TEST_F(LayoutWindow, AFieldIsScrubbedInOneStepAndSectionsStayFolded) {
    const ObjectId box = addBox("Box", {0, 0.5, 0});
    selectInOutliner("Box");
    const int steps = undoSteps();
    drag(find<QWidget>("position.x"), {10, 8}, {90, 8});
    EXPECT_NEAR(placeOfObject(box).x(), 2, 1e-9);
    EXPECT_EQ(undoSteps(), steps + 1);
    click(find<QWidget>("section.place"), {30, 8});
    restart();
    addBox("Box", {0, 0.5, 0});
    selectInOutliner("Box");
    EXPECT_TRUE(find<QWidget>("size.x").isVisible() && !window().findChild<QWidget*>("position.x")->isVisible());
}

TEST_F(LayoutWindow, AStillObjectKeepsAMoveThatItSharesWithAKeyedOneAndEscapeTakesAScrubBack) {
    showBallsCurves();
    const ObjectId box = addBox("Box", {0, 0.5, 0});
    document().selectNodes({{ball}, {box}});
    type("position.z", "2");
    EXPECT_TRUE(document().hasUnkeyedPose() && scene().at(box).placement.position.z() == 2);
    press("Esc");
    const Scene before = scene();
    auto& field = find<QWidget>("position.x");
    mouseDown(field, {10, 8});
    mouseTo(field, {60, 8});
    EXPECT_NE(scene(), before);
    press("Esc");
    mouseUp(field, {60, 8});
    EXPECT_EQ(document().posedScene(), before);
}

TEST_F(LayoutWindow, ThePaletteFindsACommandAndRunsIt) {
    press("F3");
    auto& search = find<QLineEdit>("search");
    QTest::keyClicks(&search, "door add");
    screenshot("palette");
    QTest::keyClick(&search, Qt::Key_Return);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !scene().objects.empty(); }));
    EXPECT_EQ(scene().objects[0]->as<Prop>()->shape, Shape::Doorway);
}

TEST_F(LayoutWindow, CleanUpSpeaksInSceneFramesWithTheTakesBeside) {
    const Scene later = scenePlaying({ownWalkClip()});
    document().reset(shiftTake(later, hero, 2));
    choose("clean.trim");
    auto& dialog = find<QDialog>("cleanup");
    const auto shown = [&](const char* key) { return find<NumberField>({}, &find<QWidget>(key, &dialog)).value(); };
    EXPECT_EQ(shown("first"), 60);
    type("first", "75", &dialog);
    EXPECT_EQ(shown("take_first"), 60);
    type("take_last", "240", &dialog);
    EXPECT_EQ(shown("last"), 120);
}

} // namespace

} // namespace marey
