#include "core/edit/edits.h"
#include "core/io/project/project.h"
#include "core/io/text/json_fields.h"
#include "core/skeleton/reshape.h"
#include "tests/support/window_test.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/timeline/timeline.h"
#include "ui/viewport/viewport.h"
#include "ui/window/file_menu.h"

#include <QStandardPaths>

namespace marey {

namespace {

class StagingWindow : public WindowTest {
protected:
    NodeRef named(const QString& name) { return {scene().findNamed(name)->id}; }

    Affine worldAt(NodeRef node, int frame) {
        return document().now().at(scene().settings.timeOf(frame)).worldOf(node);
    }

    void typeVector(const QString& row, const Vec3& value) {
        for (int axis = 0; axis < 3; ++axis)
            type(row + '.' + "xyz"[axis], QString::number(value[axis]));
    }

    void addProp(const QString& action, const QString& name, const Vec3& size, const Vec3& position) {
        choose(action);
        typeVector("size", size);
        typeVector(keys::position, position);
        press("F2");
        QTest::keyClicks(QApplication::focusWidget(), name);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    /// Of the export, at the given frames.
    void expectBlenderToAgree(const QStringList& names, const std::vector<int>& frames) {
        if (QStandardPaths::findExecutable("blender").isEmpty())
            GTEST_SKIP() << "Blender is absent.";
        Warnings warnings;
        writeScene(scene(), scratch.path("a.glb"), {}, warnings);
        QStringList arguments{scratch.path("a.glb"), "poses", scratch.path("a.json")};
        for (const int frame : frames)
            arguments << QString::number(frame);
        ASSERT_EQ(runBlenderOn(arguments).status, 0);
        const QJsonObject theirs = parseJsonObject(readTextFile(scratch.path("a.json")), {});
        double worst = 0;
        for (const int frame : frames) {
            for (const QString& name : names) {
                // A corner of each box, which tells its place, turn and size at once.
                const Vec3 corner = Vec3::Constant(0.5);
                const Vec3 ours =
                    worldAt(named(name), frame) * scene().findNamed(name)->as<Prop>()->modelToObject() * corner;
                worst = std::max(worst, (matrixOf(theirs[QString::number(frame)][name]) * corner - ours).norm());
            }
        }
        RecordProperty("worst_mm", std::to_string(1000 * worst));
        EXPECT_LT(worst, 1e-3);
    }

    void carryASword(const QString& take, double unit, const QString& hand) {
        window().files().open(take);
        window().playback().setPlaying(false);
        const Object walker = *scene().objects[0];
        ASSERT_EQ(walker.as<Character>()->metresPerUnit, unit);
        choose("edit.sceneSettings");
        type("fps", "24", &find<FormDialog>());
        clickButton("Apply");
        addProp("add.box", "Sword", {0.03, 0.05, 0.9}, {0, 1, 0});
        selectInOutliner(hand, Qt::ControlModifier);
        press("Ctrl+P");
        selectInOutliner("Sword");
        typeVector(keys::position, {0, -0.03, 0.35});
        typeVector(keys::rotation, Vec3::Zero());
        type("frame", "40");
        screenshot("sword-" + hand);
        for (const int frame : {5, 40, 80}) {
            const Affine sword = worldAt(named("Sword"), frame);
            EXPECT_NEAR(sword.linear().determinant(), 1, 1e-9);
            EXPECT_NEAR(
                (sword.translation() - worldAt({walker.id, walker.skeleton().find(hand).value()}, frame).translation())
                    .norm(),
                std::hypot(0.03, 0.35), 1e-9);
        }
        expectBlenderToAgree({"Sword"}, {5, 40, 80});
    }

    Scratch scratch;
};

TEST_F(StagingWindow, AWalkerOnACentimetreRigCarriesASword) {
    SKIP_WITHOUT_MOCAP();
    carryASword(mocapPath("bvh/cmu-daz_11_01.bvh"), 0.01, "rHand");
}

TEST_F(StagingWindow, AWalkerOnAnInchRigCarriesASword) {
    SKIP_WITHOUT_MOCAP();
    Warnings warnings;
    writeTake(loadTake(mocapPath("bvh/cmu-cgspeed_12_01.bvh")), scratch.path("inches.bvh"),
              {.metresPerUnit = 0.0254, .axes = Axes::ZUp}, warnings);
    carryASword(scratch.path("inches.bvh"), 0.0254, "RightHand");
}

TEST_F(StagingWindow, ACupIsPickedUpAndPutDownAndItsSetMovesAsOne) {
    openExample();
    addProp("add.box", "Table", {0.6, 0.8, 4}, {-0.6, 0.4, 3.4});
    addProp("add.box", "Cup", {0.08, 0.12, 0.08}, {-0.35, 0.86, 2.1});
    selectInOutliner("Table", Qt::ControlModifier);
    press("Ctrl+G");
    const Affine standing = worldAt(named("Cup"), 0);
    selectInOutliner("Cup");
    selectInOutliner("RightHand", Qt::ControlModifier);
    type("frame", "40");
    choose("object.attach");
    screenshot("attach-dialog");
    clickButton("Attach");
    type("frame", "90");
    press("Shift+D");
    EXPECT_TRUE(isSamePose(worldAt(named("Cup"), 40), standing));
    EXPECT_GT(worldAt(named("Cup"), 90).translation().z(), 4);
    EXPECT_TRUE(isSamePose(worldAt(named("Cup"), 200), worldAt(named("Cup"), 90)));

    auto& timeline = find<Timeline>();
    const auto at = [&](int frame) {
        const TimelineLayout& layout = timeline.timelineLayout();
        const auto row =
            std::ranges::find(layout.rows, attachmentsLane(scene().findNamed("Cup")->id), &TimelineRow::lane);
        return QPointF(layout.xOf(frame / 24.0), layout.rowTop(static_cast<int>(row - layout.rows.begin())) + 12);
    };
    drag(*timeline.viewport(), at(90), at(88));
    drag(*timeline.viewport(), at(60), at(62));
    const Attachment held = scene().findNamed("Cup")->attachments.at(0);
    EXPECT_EQ(FrameRange(scene().settings.frameAt(held.start), scene().settings.frameAt(held.end)), FrameRange(42, 90));
    type("frame", "66");
    screenshot("cup-carried");

    type("frame", "0");
    selectInOutliner("Group");
    press("F");
    auto& viewport = find<Viewport>();
    const QPolygonF arrow = viewport.gizmo(viewport.picture()).value().outline(0);
    drag(viewport, arrow.back(), arrow.back() + (arrow.front() - arrow.back()) / 2);
    const Vec3 way = worldAt(named("Table"), 0).translation() - Vec3(-0.6, 0.4, 3.4);
    EXPECT_TRUE(way.x() < -0.1 && isNear(worldAt(named("Cup"), 0).translation(), standing.translation() + way));
    screenshot("set-moved");
    EXPECT_EQ(parseProject(projectText(scene()), {}), scene());
    expectBlenderToAgree({"Table", "Cup"}, {0, 60, 200});
}

TEST_F(StagingWindow, ABoxOnTheTimelineTakesCutsAndContactsAlong) {
    Scene shot = parseProject(readTextFile(MAREY_SOURCE_DIR "/tests/data/version1.marey"), {});
    document().reset(shot);
    auto& timeline = find<Timeline>();
    const TimelineLayout& layout = timeline.timelineLayout();
    const double cut = shot.cuts.back().time;
    const auto at = [&](double time, int row) { return QPointF(layout.xOf(time), layout.rowTop(row) + 12); };
    drag(*timeline.viewport(), at(cut - 0.5, 0), at(cut + 0.5, 1), Qt::LeftButton, Qt::ControlModifier);
    const LaneSelection items = document().selection().items;
    const auto contacts =
        std::ranges::find(items, LaneKind::Contacts, [](const auto& entry) { return entry.first.kind; });
    ASSERT_NE(contacts, items.end());
    screenshot("span-selected");
    drag(*timeline.viewport(), at(cut, 0), at(cut + 0.125, 0));
    EXPECT_NEAR(scene().cuts.back().time, cut + 0.125, 1e-9);
    const Lane before = laneAt(shot, contacts->first);
    EXPECT_NEAR(laneAt(scene(), contacts->first).spanOf(contacts->second.front()).start,
                before.spanOf(contacts->second.front()).start + 0.125, 1e-9);
    EXPECT_EQ(undoSteps(), 1);
}

} // namespace

} // namespace marey
