#include "core/keys/key_styles.h"
#include "tests/support/window_test.h"
#include "ui/charts/curve_canvas.h"
#include "ui/charts/plot_view.h"
#include "ui/dialogs/interpolation_lab.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/number_field.h"
#include "ui/window/file_menu.h"

#include <QDockWidget>
#include <QLabel>
#include <QTreeWidget>

namespace marey {

namespace {

class AnimatingWindow : public WindowTest {
protected:
    NodeRef selectJoint(const QString& name) {
        const NodeRef joint{scene().objects[0]->id, scene().objects[0]->skeleton().find(name).value()};
        document().selectNodes({joint});
        return joint;
    }

    const Track& rotationOfJoint(NodeRef joint) {
        return scene().at(joint.object).tracks.at({joint.node, keys::rotation});
    }

    CurveCanvas& showCurves() {
        window().findChild<QDockWidget*>("dock.curves")->raise();
        QTest::qWait(50);
        return find<CurveCanvas>();
    }
};

TEST_F(AnimatingWindow, KeysAndHandlesAreDraggedTypedAddedAndDeleted) {
    openExample();
    const NodeRef knee = selectJoint("LeftLeg");
    CurveCanvas& canvas = showCurves();
    QWidget& plot = *canvas.viewport();
    const CurveChannel curve = canvas.curves().at(0);
    const auto view = [&] { return findTrack(scene(), curve.address).value(); };

    drag(plot, canvas.keyPixel(curve, view(), 14), canvas.pixelOf(curve, 43 / 24.0, 30));
    // The other two channels keep their key, which comes first.
    EXPECT_NEAR(rotationOfJoint(knee).time(15), 43 / 24.0, 1e-9);
    EXPECT_NEAR(rotationOfJoint(knee).value(15).x(), 30, 1.5);
    type("key_value", "40");
    EXPECT_NEAR(rotationOfJoint(knee).value(15).x(), 40, 1e-9);

    const QPointF key = canvas.keyPixel(curve, view(), 15);
    drag(plot, canvas.handlePixel(curve, view(), 15, true).value(), key + QPointF(30, -30));
    const Handle aligned = rotationOfJoint(knee).handle(15, 0);
    EXPECT_TRUE(aligned.mode == HandleMode::Aligned && aligned.in == aligned.out && aligned.out > 0);
    choose("handles.broken");
    drag(plot, canvas.handlePixel(curve, view(), 15, false).value(), key + QPointF(-30, -20));
    EXPECT_LT(rotationOfJoint(knee).handle(15, 0).in, 0);
    EXPECT_EQ(rotationOfJoint(knee).handle(15, 0).out, aligned.out);
    EXPECT_EQ(undoSteps(), 5);

    QTest::mouseDClick(&plot, Qt::LeftButton, {}, canvas.pixelOf(curve, 100 / 24.0, 45).toPoint());
    EXPECT_NEAR(valueAt(rotationOfJoint(knee), 100 / 24.0).x(), 45, 1.5);
    press("Del");
    EXPECT_FALSE(rotationOfJoint(knee).keyAt(100 / 24.0));
    drag(plot, canvas.pixelOf(curve, 5.02, 45), canvas.pixelOf(curve, 6.02, -4));
    EXPECT_EQ(document().selection().items.at(curve.address).size(), 8U);
    choose("interpolation.quaternion");
    choose("interpolation.catmull-rom");
    EXPECT_TRUE(rotationOfJoint(knee).usesQuaternions() &&
                hasInterpolation(rotationOfJoint(knee), document().selection().items.at(curve.address),
                                 Interpolation::CatmullRom) &&
                rotationOfJoint(knee).interpolationAfter(0, 0) == Interpolation::Bezier);
}

TEST_F(AnimatingWindow, AGizmoPosesAJointWhichWaitsForItsKey) {
    openExample();
    const NodeRef arm = selectJoint("LeftArm");
    auto& viewport = find<Viewport>();
    const Vec3 before = rotationOfJoint(arm).value(0);
    const auto turn = [&] {
        const QPolygonF ring = viewport.gizmo(viewport.picture()).value().outline(0);
        drag(viewport, ring[5], ring[9]);
    };
    turn();
    EXPECT_TRUE(document().hasUnkeyedPose() && undoSteps() == 0);
    press("K");
    EXPECT_NEAR(rotationOfJoint(arm).value(0).x(), before.x() + 30, 3);
    turn();
    press("Right");
    EXPECT_TRUE(!document().hasUnkeyedPose() && undoSteps() == 1);
    press("Shift+K");
    turn();
    EXPECT_TRUE(rotationOfJoint(arm).keyAt(1 / 24.0) && undoSteps() == 2);
}

TEST_F(AnimatingWindow, AGizmoMovesAnObjectAndPosesAreCopied) {
    openExample();
    auto& viewport = find<Viewport>();
    const QPolygonF arrow = viewport.gizmo(viewport.picture()).value().outline(1);
    drag(viewport, arrow.back(), arrow.back() - QPointF(15, 40));
    const Vec3 position = scene().objects[0]->placement.position;
    EXPECT_TRUE(position.y() > 0.1 && position.x() == 0 && position.z() == 0 && undoSteps() == 1);

    press("Ctrl+Shift+C");
    type("frame", "13");
    press("Ctrl+Shift+V");
    press("K");
    const Take take = takeOf(*scene().objects[0]);
    EXPECT_TRUE(isNear(jointPosition(take, "LeftFoot", 13) - jointPosition(take, "Hips", 13),
                       jointPosition(take, "LeftFoot", 0) - jointPosition(take, "Hips", 0)));
    press("O");
    EXPECT_TRUE(std::ranges::count(viewport.picture().frame.batches, DrawPass::Ghost, &Batch::pass) > 0);
}

TEST_F(AnimatingWindow, SavingOffersToKeyAnUnkeyedPose) {
    const Scratch scratch;
    openExample();
    const NodeRef knee = selectJoint("LeftLeg");
    type("rotation.x", "77");
    answerFileDialog(scratch.path("posed.marey"));
    answerQuestion(QDialogButtonBox::Yes);
    choose("file.save");
    waitForJobs();
    EXPECT_EQ(loadTake(scratch.path("posed.marey")).tracks.at({knee.node, keys::rotation}).value(0).x(), 77);
}

TEST_F(AnimatingWindow, LimitsHoldOnlyWhenRespected) {
    SKIP_WITHOUT_MOCAP();
    window().files().open(mocapPath("acclaim/09_06-run.amc"));
    press("Space");
    selectJoint("ltibia");
    EXPECT_FALSE(find<NumberField>("rotation.y").isEnabled());
    type("rotation.x", "200");
    EXPECT_EQ(find<NumberField>("rotation.x").value(), 200);
    press("L");
    type("rotation.x", "210");
    EXPECT_EQ(find<NumberField>("rotation.x").value(), 170);
}

TEST_F(AnimatingWindow, TheQuickComparisonChangesNothingUntilApplied) {
    openExample();
    const NodeRef knee = selectJoint("LeftLeg");
    const Scene before = scene();
    press("S");
    type("frame", "18");
    for (const char* key : {"E", "Q", "I"})
        press(key);
    EXPECT_NEAR(find<NumberField>("quaternion.y").value(), 0, 1e-9);
    ASSERT_EQ(document().previews().size(), 1U);
    EXPECT_TRUE(mentions(document().previews()[0].label, "Slerp"));
    EXPECT_TRUE(window().playback().isPlaying() && window().playback().loop() == FrameRange({0, 18}) &&
                scene() == before);
    press("Q");
    EXPECT_TRUE(mentions(document().previews().at(0).label, "Linear Euler"));
    press("Shift+I");
    const Track& track = rotationOfJoint(knee);
    EXPECT_TRUE(isNear(valueAt(track, 9 / 24.0), (valueAt(track, 0) + valueAt(track, 18 / 24.0)) / 2));
    press("C");
    EXPECT_TRUE(!document().tools().markedSpan() && document().previews().empty() && undoSteps() == 1);
}

TEST_F(AnimatingWindow, TheLabComparesExportsAndApplies) {
    SKIP_WITHOUT_MOCAP();
    const Scratch scratch;
    window().files().open(mocapPath("acclaim/09_06-run.amc"));
    press("Space");
    const int frames = scene().settings.frames;
    choose("compare.lab");
    auto* lab = &find<InterpolationLab>();
    ASSERT_TRUE(QTest::qWaitFor([&] { return document().previews().size() == 6; }));
    EXPECT_NEAR(find<QTreeWidget>("methods").topLevelItem(3)->text(1).toDouble(), 31.01, 0.05);
    EXPECT_EQ(find<PlotView>({}, lab).plot().series.size(), 8U);
    answerFileDialog(scratch.path("graph.csv"));
    clickButton("Save Graph…");
    EXPECT_TRUE(mentions(readTextFile(scratch.path("graph.csv")), ",Original,Linear Euler,"));

    pickFrom("source", "Listed frames", lab);
    type("list", "1 30 60", lab);
    ASSERT_TRUE(QTest::qWaitFor([&] { return find<QLabel>("status", lab).text().startsWith("3 keys"); }))
        << find<QLabel>("status", lab).text().toStdString();
    answerFileDialog(scratch.path("full.amc"));
    clickButton("Export…", lab);
    ASSERT_TRUE(QTest::qWaitFor([&] { return QFileInfo::exists(scratch.path("full.amc")); }));
    EXPECT_EQ(loadTake(scratch.path("full.amc")).frameCount(), frames);
    clickButton("Apply", lab);
    EXPECT_EQ(scene().objects[0]->tracks.begin()->second.size(), 3);
    EXPECT_TRUE(document().previews().empty() && undoSteps() == 1);
}

} // namespace

} // namespace marey
