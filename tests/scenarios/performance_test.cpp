#include "core/edit/character/clip_edits.h"
#include "core/edit/character/layer_edits.h"
#include "core/edit/edits.h"
#include "core/io/formats.h"
#include "core/io/project/project.h"
#include "core/skeleton/walker.h"
#include "tests/support/performance.h"
#include "tests/support/window_test.h"
#include "ui/character/clips_panel.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/interpolation_lab.h"
#include "ui/properties/warp_editor.h"
#include "ui/timeline/timeline.h"
#include "ui/viewport/viewport.h"

#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QTreeWidget>

namespace marey {

namespace {

/// A hero with a walk of three seconds, dense as a capture, in a scene of twelve.
class PerformanceWindow : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        if (IsSkipped())
            return;
        Scene start = addObject(scenePlaying({ownWalkClip()}), blankObject("marker"));
        start.settings.frames = 361;
        document().reset(addClip(start, {"Stand", trimmedTake(standingTake(), {0, 60})}));
        document().selectNodes({{hero}});
        timeline = &find<Timeline>();
    }

    QWidget& rows() { return *timeline->viewport(); }

    Strips strips() { return stripsOf(scene().at(hero), LayerId::Base); }

    const Character& character() { return characterOf(scene().at(hero)); }

    QPointF at(double time, const QString& label) const {
        const TimelineLayout& layout = timeline->timelineLayout();
        const auto row =
            static_cast<int>(std::ranges::find(layout.rows, label, &TimelineRow::label) - layout.rows.begin());
        return {layout.xOf(time), layout.rowTop(row) + TimelineLayout::rowHeight / 2.0};
    }

    /// A real drag runs an event loop of its own, which a test cannot steer.
    void drop(const QMimeData& data, QPointF position) {
        QDragEnterEvent enter(position.toPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDragMoveEvent move(position.toPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropped(position, Qt::CopyAction, &data, Qt::LeftButton, {});
        for (QEvent* event : std::array<QEvent*, 3>{&enter, &move, &dropped})
            QCoreApplication::sendEvent(&rows(), event);
        QCoreApplication::processEvents();
        waitForJobs();
    }

    void dropClip(int row, QPointF position) {
        const QAbstractItemModel& model = *window().findChild<QListWidget*>("clipList")->model();
        drop(*std::unique_ptr<QMimeData>(model.mimeData({model.index(row, 0)})), position);
    }

    void waitForJoins() {
        EXPECT_TRUE(QTest::qWaitFor([&] { return document().baker().isDone(); }, 60'000));
    }

    Timeline* timeline = nullptr;
};

TEST_F(PerformanceWindow, AClipIsDroppedThenDraggedTrimmedAndLooped) {
    press("Alt+7");
    EXPECT_EQ(find<QListWidget>("clipList").count(), 2);
    dropClip(1, at(2.5, "Hero"));
    ASSERT_EQ(strips().size(), 2U);
    EXPECT_TRUE(strips()[1].start < strips()[0].end() && undoSteps() == 1);
    EXPECT_EQ(document().selectedStrip(), heroStrip(1));

    drag(rows(), at(strips()[1].end(), "Strips") - QPointF(1, 0), at(11, "Strips"));
    EXPECT_TRUE(strips()[1].looping == Looping::End && std::abs(strips()[1].end() - 11) < 0.05);
    waitForJoins();
    EXPECT_NEAR(document().now().at(11).positionOf(heroJoint(scene(), "Hips")).z(), 1.25 * 11, 0.03);
    screenshot("strips");

    const Vec3 hand = placeOf(scene(), "LeftHand", 2);
    drag(rows(), at(0, "Strips") + QPointF(1, 0), at(1, "Strips"));
    EXPECT_NEAR(strips()[0].start, 1, 0.05);
    EXPECT_TRUE(isNear(placeOf(scene(), "LeftHand", 2), hand, 1e-6));

    const double start = strips()[1].start;
    drag(rows(), at(6, "Strips"), at(5.5, "Strips"));
    EXPECT_NEAR(strips()[1].start, start - 0.5, 0.05);
    EXPECT_EQ(undoSteps(), 4);
    EXPECT_EQ(parseProject(projectText(scene()), {}), scene());
    document().undoStack().setIndex(0);
    EXPECT_TRUE(character().isPlain());
}

TEST_F(PerformanceWindow, APlainTakeLoopsByItsGripAndIsSplitWarpedAndSped) {
    const double grip = TimelineLayout::takeGrip - 4;
    drag(rows(), at(3, "Hero") + QPointF(grip, 0), at(8, "Hero") + QPointF(grip, 0));
    ASSERT_NEAR(strips()[0].length, 8, 0.05);
    type("frame", "150");
    find<Viewport>().setFocus();
    press("Y");
    ASSERT_EQ(strips().size(), 2U);
    type("speed", "2", &find<QWidget>("properties"));
    EXPECT_NEAR(strips()[1].length, 1.5, 0.6);
    EXPECT_EQ(document().selectedStrip(), heroStrip(1));

    click(rows(), at(1, "Strips"));
    auto& curve = find<WarpEditor>();
    drag(curve, curve.pixelOf({2, 2}), curve.pixelOf({2, 3}));
    EXPECT_NEAR(strips()[0].clipTimeAt(2), 3, 0.1);
    EXPECT_EQ(undoSteps(), 4);
    choose("edit.duplicate");
    choose("strip.mirror");
    EXPECT_TRUE(strips().size() == 3 && strips()[1].mirrored && !strips()[0].mirrored);
}

TEST_F(PerformanceWindow, TheGizmoPinsAStripWhichThenStaysPut) {
    dropClip(0, at(3, "Hero"));
    type("frame", "110");
    waitForJoins();
    const auto standsAt = [&] { return placeOf(scene(), "LeftFoot", strips()[1].end()); };
    const Vec3 before = standsAt();
    auto& viewport = find<Viewport>();
    window().view().setFollowing(false);
    window().view().change([](ViewSettings& view) { view.orbit.target.y() = 0.3; });
    const QPolygonF arrow = viewport.gizmo(viewport.picture()).value().outline(0);
    drag(viewport, arrow.back(), arrow.back() + QPointF(60, 0));
    ASSERT_TRUE(strips()[1].pinned);
    const Vec3 pinned = standsAt();
    EXPECT_TRUE(pinned.x() > before.x() + 0.2 && std::abs(pinned.z() - before.z()) < 1e-6);
    screenshot("pin");

    drag(rows(), at(strips()[0].end(), "Strips"), at(6, "Strips"));
    EXPECT_GT(strips()[1].start, 5);
    EXPECT_TRUE(isNear(standsAt(), pinned, 1e-6));
}

TEST_F(PerformanceWindow, PosingACaptureKeysALayer) {
    const Scene capture = scene();
    type("frame", "45");
    document().selectNodes({heroJoint(scene(), "LeftArm")});
    type("rotation.x", "-120");
    EXPECT_TRUE(document().hasUnkeyedPose() && character().isPlain());
    find<Viewport>().setFocus();
    press("K");
    ASSERT_EQ(character().layers.size(), 1U);
    EXPECT_GT(worstBetween(capture, scene(), {1.5, 1.5}), 0.5);
    EXPECT_TRUE(takeOf(scene().at(hero)) == takeOf(capture.at(hero)));

    drag(rows(), at(2, "Adjustment"), at(2.6, "Adjustment"));
    EXPECT_GT(worstBetween(capture, scene(), {2.2, 2.2}), 0.1);
    type("frame", "66");
    choose("layer.zero");
    EXPECT_EQ(worstBetween(capture, scene(), {2.2, 9}), 0);

    press("Alt+8");
    screenshot("layers");
    type("weight", "0", &find<QWidget>("layers"));
    EXPECT_EQ(worstBetween(capture, scene()), 0);
    press("Ctrl+Z");
    auto& list = find<QTreeWidget>("layerList");
    const QRect mute = list.visualRect(list.model()->index(0, 1));
    click(*list.viewport(), {mute.left() + 10.0, static_cast<double>(mute.center().y())});
    EXPECT_TRUE(character().layers[0].muted);
    choose("layer.mute");

    const Scene layered = scene();
    choose("layer.flatten");
    waitForJobs();
    EXPECT_TRUE(character().isPlain() && worstBetween(layered, scene()) < 1e-6);
}

TEST_F(PerformanceWindow, AFileDroppedOnALayerPlaysOnItsJointsAndABadOneChangesNothing) {
    const Scratch scratch;
    Warnings warnings;
    writeTake(standingTake(), scratch.path("calm.bvh"), {}, warnings);
    const auto dropFile = [&](const QString& path, QPointF position) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        drop(data, position);
    };
    const Scene walking = scene();
    choose("layer.override");
    press("Alt+8");
    pickFrom("mask", "Upper body", &find<QWidget>("layers"));
    dropFile(scratch.path("calm.bvh"), at(1, "Override"));
    ASSERT_EQ(character().layers[0].strips->size(), 1U);
    EXPECT_EQ(placeOf(scene(), "LeftFoot", 2), placeOf(walking, "LeftFoot", 2));
    EXPECT_GT(worstBetween(walking, scene(), {2, 2}), 0.05);

    const Scene before = scene();
    dropFile(scratch.write("box.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"), at(3, "Hero"));
    EXPECT_TRUE(mentions(dismissMessage(), "holds no take"));
    EXPECT_TRUE(scene() == before);
}

TEST_F(PerformanceWindow, AToolWorksOnTheSelectedStripsClipAndAsksIfOthersPlayIt) {
    dropClip(1, at(3, "Hero"));
    const auto smoothWith = [&](QDialogButtonBox::StandardButton answer) {
        choose("clean.smooth");
        ASSERT_TRUE(QTest::qWaitFor([&] { return !document().previews().empty(); }, 60'000));
        answerQuestion(answer);
        clickButton("Apply");
    };
    const Shared<Take> walk = strips()[0].take;
    smoothWith(QDialogButtonBox::Yes);
    EXPECT_TRUE(strips()[0].take == walk && strips()[1].take != walk);
    press("Ctrl+Z");
    smoothWith(QDialogButtonBox::YesToAll);
    EXPECT_TRUE(strips()[0].take != walk && strips()[1].take == strips()[0].take);
    EXPECT_EQ(projectClips(scene()).size(), 2U);
}

TEST_F(PerformanceWindow, TheLabRebuildsAStripsClipAndMergeDownGivesOneTake) {
    dropClip(0, at(3, "Hero"));
    choose("compare.lab");
    ASSERT_TRUE(QTest::qWaitFor([&] { return document().previews().size() == 6; }, 60'000));
    clickButton("Apply", &find<InterpolationLab>());
    EXPECT_LT(strips()[1].take->tracks.begin()->second.size(), 20);
    EXPECT_EQ(strips()[0].take->tracks.begin()->second.size(), 361);

    document().apply({}, renameJoint(keyValue(scene(), heroJoint(scene(), "Head"), keys::rotation, Vec3(40, 0, 0), 1),
                                     heroJoint(scene(), "Head"), "Skull"));
    const Scene layered = scene();
    ASSERT_EQ(strips().size(), 2U);
    choose("layer.merge");
    waitForJobs();
    EXPECT_TRUE(character().isPlain() && worstBetween(layered, scene()) < 1e-6);
    EXPECT_NEAR(valuesAt(scene(), heroJoint(scene(), "Skull"), 1)[keys::rotation].toVector().x(), 40, 1e-6);
}

} // namespace

} // namespace marey
