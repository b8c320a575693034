#include "core/cleanup/takes.h"
#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "tests/support/window_test.h"
#include "ui/outliner/outliner.h"
#include "ui/viewport/viewport.h"

#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QScrollBar>

namespace marey {

namespace {

class OutlinerWindow : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        if (IsSkipped())
            return;
        openExample();
        for (const char* shape : {"add.box", "add.sphere"}) {
            choose(shape);
            type("position.x", "0");
            type("position.y", "0.5");
            type("position.z", "0");
        }
        type("position.x", "2");
    }

    const Object& named(const QString& name) { return *scene().findNamed(name); }

    /// Drops the selected rows. A real drag runs an event loop of its own, which a test cannot steer.
    bool dropAt(QPoint position) {
        auto& outliner = find<Outliner>();
        const std::unique_ptr<QMimeData> data(outliner.model()->mimeData(outliner.selectionModel()->selectedRows()));
        QDragEnterEvent enter(position, Qt::LinkAction, data.get(), Qt::LeftButton, {});
        QDragMoveEvent move(position, Qt::LinkAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop(position, Qt::LinkAction, data.get(), Qt::LeftButton, {});
        for (QEvent* event : std::array<QEvent*, 3>{&enter, &move, &drop})
            QCoreApplication::sendEvent(outliner.viewport(), event);
        return drop.isAccepted();
    }

    QStringList listed() {
        QStringList names;
        auto& outliner = find<Outliner>();
        for (QModelIndex row = outliner.model()->index(0, 0); row.isValid(); row = outliner.indexBelow(row))
            names << row.data().toString();
        return names;
    }
};

TEST_F(OutlinerWindow, DroppingSetsAndClearsAParentButMakesNoCircle) {
    EXPECT_TRUE(dropAt(outlinerRow("Box").center()));
    EXPECT_EQ(pathOf(scene(), named("Sphere").parent), "Box");
    EXPECT_TRUE(isNear(named("Sphere").placement.position, {2, 0, 0}));
    selectInOutliner("Box");
    EXPECT_FALSE(dropAt(outlinerRow("Sphere").center()));
    EXPECT_TRUE(mentions(dismissMessage(), "“Box” → “Sphere” → “Box”"));
    EXPECT_TRUE(dropAt(outlinerRow("Hips").bottomLeft() + QPoint(40, 0)));
    EXPECT_EQ(pathOf(scene(), named("Box").parent), "Walker/Hips");
    EXPECT_TRUE(listed().contains("Sphere")) << "Rows stay open.";
    EXPECT_TRUE(dropAt(find<Outliner>().viewport()->rect().bottomLeft() + QPoint(60, -5)));
    EXPECT_FALSE(named("Box").parent);
    EXPECT_TRUE(isNear(document().now().positionOf({named("Sphere").id}), {2, 0.5, 0}));
}

TEST_F(OutlinerWindow, TheFilterListsMatchesTheirObjectsAndTheSelection) {
    QTest::keyClicks(&find<QLineEdit>("filter"), "leftup");
    EXPECT_EQ(listed(), (QStringList{"Walker", "LeftUpLeg", "Sphere"}));
    find<QLineEdit>("filter").clear();
    EXPECT_EQ(listed(), (QStringList{"Walker", "Box", "Sphere"}));
}

TEST_F(OutlinerWindow, AJointIsListedWithoutItsNamespace) {
    const Object& walker = named("Walker");
    document().apply({}, withTake(scene(), walker.id, withJointRenamed(takeOf(walker), 0, "rig:Hips")));
    QTest::keyClicks(&find<QLineEdit>("filter"), "rig:");
    EXPECT_EQ(listed(), (QStringList{"Walker", "Hips", "Sphere"}));
}

TEST_F(OutlinerWindow, AWideRowAtTheBottomEdgeLetsTheScrollBarSettle) {
    Scene many;
    for (int row = 0; row < 30; ++row)
        put(many, {.name = row == 8 ? QString(60, 'W') : "Box", .data = Prop{}});
    document().reset(many);
    Outliner outliner(document());
    outliner.show();
    for (int height = 100; height < 220; height += 3) {
        outliner.resize(200, height);
        for (int turn = 0; turn < 10; ++turn)
            QCoreApplication::sendPostedEvents();
        const bool shown = outliner.horizontalScrollBar()->isVisible();
        for (int turn = 0; turn < 3; ++turn) {
            QCoreApplication::sendPostedEvents();
            ASSERT_EQ(outliner.horizontalScrollBar()->isVisible(), shown) << height;
        }
    }
    EXPECT_TRUE(outliner.horizontalScrollBar()->isVisible());
}

TEST_F(OutlinerWindow, TheRowThatEndsARangeBecomesTheParent) {
    selectInOutliner("Walker", Qt::ShiftModifier);
    press("Ctrl+P");
    EXPECT_EQ(pathOf(scene(), named("Sphere").parent), "Walker");
}

TEST_F(OutlinerWindow, HidingWhatHasVisibilityKeysWaitsForAKey) {
    const ObjectId sphere = named("Sphere").id;
    document().apply({}, keyValue(scene(), {sphere}, keys::visible, false, 5));
    const Scene keyed = scene();
    QAbstractItemModel& model = *find<Outliner>().model();
    model.setData(model.index(2, 0), Qt::Unchecked, Qt::CheckStateRole);
    EXPECT_EQ(model.index(2, 0).data(Qt::CheckStateRole), Qt::Unchecked);
    EXPECT_TRUE(scene() == keyed && !document().posedScene().isVisible(sphere, document().playhead()));
    press("H");
    EXPECT_TRUE(scene() == keyed && !document().hasUnkeyedPose());
}

TEST_F(OutlinerWindow, AutoKeyStartsNoKeysOnVisibility) {
    press("Shift+K");
    ASSERT_TRUE(document().tools().autoKey);
    press("H");
    EXPECT_TRUE(!named("Sphere").visible && named("Sphere").tracks.empty());
}

TEST_F(OutlinerWindow, ALockedObjectIsNotPickedMovedOrDeleted) {
    click(*find<Outliner>().viewport(), outlinerRow("Sphere", OutlinerModel::LockColumn).center());
    ASSERT_TRUE(named("Sphere").locked);
    press("F");
    auto& viewport = find<Viewport>();
    EXPECT_FALSE(viewport.gizmo(viewport.picture()) || find<QWidget>("position.x").isEnabled());
    press("Del");
    EXPECT_TRUE(mentions(dismissMessage(), "“Sphere” is locked"));
    press("Esc");
    click(viewport, viewport.rect().center());
    EXPECT_NE(document().selection().current().object, named("Sphere").id);
}

TEST_F(OutlinerWindow, AGroupIsHiddenDuplicatedDeletedAndUndoneWithItsChildren) {
    selectInOutliner("Box", Qt::ControlModifier);
    press("Ctrl+G");
    press("Ctrl+D");
    EXPECT_EQ(document().currentObject()->name, "Group 2");
    press("H");
    EXPECT_TRUE(!scene().isVisible(named("Box 2").id, 0) && scene().isVisible(named("Box").id, 0));
    press("Del");
    EXPECT_EQ(scene().objects.size(), 4U);
    selectInOutliner("Group");
    press("Ctrl+Shift+G");
    EXPECT_EQ(listed(), (QStringList{"Walker", "Box", "Sphere"}));
    EXPECT_TRUE(isNear(named("Sphere").placement.position, {2, 0.5, 0}));
}

} // namespace

} // namespace marey
