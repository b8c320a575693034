#include "core/edit/camera_edits.h"
#include "tests/support/window_test.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/timeline/timeline.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/number_field.h"

#include <QCheckBox>
#include <QClipboard>
#include <QTableView>

namespace marey {

namespace {

class CameraWindow : public WindowTest {
protected:
    double shown(const QString& field) { return find<NumberField>(field).value(); }

    const Track& path() { return scene().objects[0]->tracks.at({objectNode, keys::position}); }
};

TEST_F(CameraWindow, TypingAnAngleRecomputesTheOrigin) {
    choose("add.camera");
    for (const auto& [field, text] : {std::pair{"angle_x", "0"},
                                      {"angle_y", "0"},
                                      {"origin.x", "100"},
                                      {"origin.y", "0"},
                                      {"origin.z", "100"},
                                      {"angle_x", "-45"}})
        type(field, text);
    EXPECT_NEAR(shown("origin.y"), -70.71, 0.01);
    EXPECT_NEAR(shown("origin.z"), 70.71, 0.01);
    EXPECT_TRUE(isNear(scene().objects[0]->placement.position, {1, 0, 1}));

    const int steps = undoSteps();
    for (const char* nonsense : {"abc", "", "nan"}) {
        type("angle_x", nonsense);
        EXPECT_TRUE(find<NumberField>("angle_x").isRefused());
        EXPECT_EQ(find<NumberField>("angle_x").text(), "-45");
    }
    EXPECT_EQ(undoSteps(), steps);

    QTest::keyClick(find<QWidget>("keep_origin").focusProxy(), Qt::Key_Space);
    type("angle_x", "0");
    EXPECT_NEAR(shown("world.y"), -70.71, 0.01);
    type("field_of_view", "90");
    EXPECT_NEAR(shown("focal_length"), 12, 1e-9);
}

TEST_F(CameraWindow, APathIsPreviewedKeyedListedAndPasted) {
    choose("camera.path");
    auto* dialog = &find<FormDialog>();
    type("count", "10", dialog);
    EXPECT_TRUE(document().previews().size() == 1 && scene().objects[0]->tracks.empty());
    clickButton("Make Keys");
    EXPECT_TRUE(document().previews().empty() && path().size() == 10);

    choose("camera.table");
    EXPECT_EQ(find<QTableView>().model()->index(2, 0).data().toString(), "1008");
    document().setFrame(20);
    QGuiApplication::clipboard()->setText("4@-68 394@-123@10000\n4@-68 394@-123@9300\n");
    clickButton("Paste");
    clickButton("Copy");
    EXPECT_TRUE(mentions(QGuiApplication::clipboard()->text(), "\n1084,4,-68,394,-123,9300\n"));
}

TEST_F(CameraWindow, ItIsKeyedFromTheViewDraggedByItsPathAndSteeredFromInside) {
    choose("add.box");
    auto& viewport = find<Viewport>();
    press("Ctrl+K");
    const ObjectId camera = scene().cameras().at(0);
    const auto keyAt = [&](int key) { return pathKeys({scene(), 0}, camera).at(key); };
    EXPECT_TRUE(isNear(keyAt(0), viewport.picture().viewpoint.position));
    type("frame", "48");
    for (const char* key : {"6", "6", "Ctrl+K", "-", "-", "-", "-"})
        press(key);
    const Vec3 before = keyAt(0);
    const Vec2 pixel = viewport.projectionOf(viewport.picture()).toPixel(before).value();
    drag(viewport, {pixel.x(), pixel.y()}, {pixel.x(), pixel.y() - 30});
    EXPECT_GT(keyAt(0).y(), before.y() + 0.1);

    press("0");
    press("Shift+K");
    EXPECT_TRUE(isNear(viewport.picture().viewpoint.position, keyAt(1)));
    const Vec3 end = keyAt(1);
    const int steps = undoSteps();
    drag(viewport, {60, 60}, {160, 60});
    EXPECT_TRUE((keyAt(1) - end).norm() > 1 && undoSteps() == steps + 1);
}

TEST_F(CameraWindow, CutsAreMadeAndDraggedOnTheirRow) {
    openExample("fly-through");
    auto& timeline = find<Timeline>();
    const auto at = [&](int frame) {
        return QPointF(timeline.timelineLayout().xOf(frame / 24.0), timeline.timelineLayout().rowTop(0) + 12);
    };
    drag(*timeline.viewport(), at(250), at(150));
    type("frame", "160");
    EXPECT_EQ(scene().at(find<Viewport>().picture().camera).name, "Tracking camera");
    document().selectNodes({{scene().cameras().front()}});
    press("X");
    EXPECT_EQ(scene().at(find<Viewport>().picture().camera).name, "Flying camera");
}

} // namespace

} // namespace marey
