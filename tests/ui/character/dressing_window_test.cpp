#include "core/io/text/files.h"
#include "core/skeleton/walker.h"
#include "tests/support/models.h"
#include "tests/support/window_test.h"
#include "ui/character/body_picture.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/viewport/viewport.h"
#include "ui/window/file_menu.h"

#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QTableWidget>
#include <QTreeWidget>

namespace marey {

namespace {

class DressingWindow : public WindowTest {
protected:
    QString savedWalk() const {
        Warnings warnings;
        writeTake(walkingTake(3, 30, 30), scratch.path("walk.bvh"), {}, warnings);
        return scratch.path("walk.bvh");
    }

    void openPaused(const QString& path) {
        window().files().open(path);
        window().playback().setPlaying(false);
    }

    /// Drops a file on the first object's hips, or well beside them, and waits for the undo step.
    void drop(const QString& path, bool onFigure) {
        auto& viewport = find<Viewport>();
        const Vec2 hips = viewport.projectionOf(viewport.picture())
                              .toPixel(document().now().positionOf({scene().objects[0]->id, 0}))
                              .value_or(Vec2::Zero());
        const QPoint place =
            viewport.mapTo(&window(), onFigure ? QPointF(hips.x() + 8, hips.y()).toPoint() : QPoint(5, 5));
        const int steps = undoSteps();
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropped(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window(), &enter);
        QCoreApplication::sendEvent(&window(), &dropped);
        ASSERT_TRUE(QTest::qWaitFor([&] { return undoSteps() > steps; }));
    }

    bool walksInItsSkin() {
        return !characterOf(*scene().objects[0]).skin->empty() && takeOf(*scene().objects[0]).duration() == 3;
    }

    Scratch scratch;
};

TEST_F(DressingWindow, ATakeThatIsDroppedOnACharacterPlays) {
    openPaused(writeMaskedWalker(scratch.path("hero.glb"), false));
    drop(savedWalk(), true);
    EXPECT_TRUE(scene().objects.size() == 1 && walksInItsSkin());
    drop(savedWalk(), false);
    EXPECT_EQ(scene().objects.size(), 2U);
}

TEST_F(DressingWindow, ACharacterThatIsDroppedOnATakeWearsItAndUndoes) {
    openPaused(savedWalk());
    const Scene before = scene();
    drop(writeMaskedWalker(scratch.path("hero.glb"), true), true);
    EXPECT_TRUE(scene().objects.size() == 1 && walksInItsSkin());
    press("Ctrl+Z");
    EXPECT_EQ(scene(), before);
}

TEST_F(DressingWindow, TheMenuDressesACharacterThatPlaysStrips) {
    openPaused(savedWalk());
    answerFileDialog(savedWalk());
    choose("strip.fromFile");
    waitForJobs();
    answerFileDialog(writeMaskedWalker(scratch.path("hero.glb"), false));
    choose("character.wear");
    waitForJobs();
    EXPECT_TRUE(characterOf(*scene().objects[0]).strips->size() == 2 &&
                !characterOf(*scene().objects[0]).skin->empty());
    answerFileDialog(savedWalk());
    choose("character.play");
    waitForJobs();
    EXPECT_TRUE(walksInItsSkin());
}

TEST_F(DressingWindow, TheImportDialogListsWhatAFileHoldsAndChoosesTheAnimation) {
    GltfSketch sketch(
        R"({"nodes": [{"name": "Box", "mesh": 0}, {"name": "Shot", "camera": 0}], "cameras": [{"type": "perspective", "perspective": {"yfov": 1, "znear": 1}}]})");
    sketch.key("Go", 0, "translation", {0, 1}, {0, 0, 0, 3, 0, 0})
        .key("Up", 0, "translation", {0, 2}, {0, 0, 0, 0, 4, 0});
    answerFileDialog(sketch.writeTo(scratch));
    onNextDialog([&](QDialog& dialog) {
        EXPECT_EQ(find<QTreeWidget>("contents", &dialog).topLevelItem(0)->childCount(), 2);
        auto& animations = find<QTreeWidget>("animations", &dialog);
        click(*animations.viewport(), animations.visualItemRect(animations.topLevelItem(1)).center());
        QCoreApplication::processEvents();
        screenshot("import");
        clickButton("Import", &dialog);
    });
    choose("file.import");
    ASSERT_EQ(scene().objects.size(), 3U);
    EXPECT_TRUE(scene().clips.size() == 2 && takeOf(*scene().objects[0]).duration() == 2 && undoSteps() == 1);
}

TEST_F(DressingWindow, TheImportDialogAsksForAnEncodingWhereItIsNeeded) {
    writeFile(scratch.path("a.bvh"), viewOf(readTextFile(savedWalk()).replace("Head", "\x83\x7B\x81\x5B\x83\x93")));
    onNextDialog([&](QDialog& dialog) {
        EXPECT_TRUE(mentions(find<QLabel>("note", &dialog).text(), "not UTF-8"));
        find<QComboBox>("encoding", &dialog).setCurrentText("Shift_JIS");
        clickButton("Import", &dialog);
    });
    openPaused(scratch.path("a.bvh"));
    ASSERT_EQ(scene().objects.size(), 1U);
    EXPECT_TRUE(scene().objects[0]->skeleton().find("ボーン"));
}

TEST_F(DressingWindow, BodyPartsAreCorrectedOnTheFigure) {
    openPaused(savedWalk());
    const Skeleton skeleton = scene().objects[0]->skeleton();
    choose("character.body");
    auto& dialog = find<FormDialog>("bodyParts");
    auto& picture = find<BodyPicture>({}, &dialog);
    screenshot("body-parts");
    find<QTableWidget>({}, &dialog).setCurrentCell(BodyMap::placeOf(BodyPart::Knee, 0), 0);
    click(picture, picture.pixelOf(skeleton.find("RightLeg").value_or(0)));
    EXPECT_TRUE(mentions(find<QLabel>("note", &dialog).text(), "must be a joint below"));
    clickButton("Find Again", &dialog);
    clickButton("Swap Sides", &dialog);
    clickButton("Apply", &dialog);
    EXPECT_EQ(Anatomy(scene().objects[0]->skeleton()).sides[0].ball, skeleton.find("RightToe"));
    press("Ctrl+Z");
    EXPECT_FALSE(scene().objects[0]->skeleton().body);
}

} // namespace

} // namespace marey
