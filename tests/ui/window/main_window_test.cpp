#include "core/edit/edits.h"
#include "tests/support/window_test.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/outliner/outliner.h"
#include "ui/timeline/timeline.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/number_field.h"
#include "ui/window/file_menu.h"

#include <QDropEvent>
#include <QMimeData>

namespace marey {

namespace {

using EditorWindow = WindowTest;

int orangePixels(const QImage& image) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            count += qRed(image.pixel(x, y)) > 110 && qRed(image.pixel(x, y)) > 4 * qBlue(image.pixel(x, y)) ? 1 : 0;
    return count;
}

double meanDifference(const QImage& a, const QImage& b) {
    double sum = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x)
            sum += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y)));
    return sum / a.width() / a.height();
}

TEST_F(EditorWindow, OpenPlayDragUndoSaveReopenExportAndRecord) {
    SKIP_WITHOUT_MOCAP();
    const Scratch scratch;
    answerFileDialog(mocapPath("acclaim/131_04-dance.amc"));
    choose("file.open");
    ASSERT_TRUE(QTest::qWaitFor([&] { return document().frame() > 5; }));
    press("Space");
    EXPECT_FALSE(window().playback().isPlaying());
    const Scene opened = scene();

    auto& timeline = find<Timeline>();
    const auto at = [&](double seconds) {
        return QPointF(timeline.timelineLayout().xOf(seconds), timeline.timelineLayout().rowTop(0) + 12);
    };
    drag(*timeline.viewport(), at(1) + QPointF(0, 30), at(2));
    drag(*timeline.viewport(), at(1.5), at(3));
    EXPECT_TRUE(scene() != opened && window().isWindowModified());
    choose("edit.undo");
    EXPECT_TRUE(scene() == opened && !window().isWindowModified());
    choose("edit.redo");
    const Scene edited = scene();

    answerFileDialog(scratch.path("dance"));
    choose("file.save");
    waitForJobs();
    EXPECT_TRUE(mentions(window().windowTitle(), "dance.marey"));
    choose("file.new");
    EXPECT_TRUE(scene().objects.empty());
    answerFileDialog(scratch.path("dance.marey"));
    choose("file.open");
    EXPECT_TRUE(scene() == edited);

    for (const auto& [format, name] :
         {std::pair{"Acclaim motion", "out.amc"}, std::pair{"Biovision motion", "out.bvh"}}) {
        choose("file.export");
        pickFrom("format", format);
        answerFileDialog(scratch.path(name));
        clickButton("Export…");
        waitForJobs();
        EXPECT_LT(worstDistance(takeOf(*edited.objects[0]), loadTake(scratch.path(name))), 1e-6);
    }
    EXPECT_TRUE(mentions(dismissMessage(), "limits"));

    type("frame", "200");
    const QImage shown = find<Viewport>().grabFramebuffer();
    choose("file.record");
    auto* dialog = &find<FormDialog>();
    pickFrom("format", "PNG pictures", dialog);
    click(find<QWidget>("overlays", dialog), {8, 8});
    for (const auto& [field, text] : std::map<QString, QString>{{"folder", scratch.path("")},
                                                                {"pattern", "shot_####.png"},
                                                                {"first", "199"},
                                                                {"last", "200"},
                                                                {"width", QString::number(shown.width())},
                                                                {"height", QString::number(shown.height())}})
        type(field, text, dialog);
    clickButton("Record");
    waitForJobs();
    const QImage recorded(scratch.path("shot_0200.png"));
    ASSERT_EQ(recorded.size(), shown.size());
    EXPECT_GT(orangePixels(recorded), 200);
    EXPECT_LT(meanDifference(recorded, shown), 0.2);
    EXPECT_GT(meanDifference(recorded.mirrored(), shown), 3);
    EXPECT_NE(recorded, QImage(scratch.path("shot_0199.png")));

    choose("file.record");
    answerQuestion(QDialogButtonBox::Cancel);
    clickButton("Record");
    EXPECT_TRUE(find<FormDialog>().close());
}

TEST_F(EditorWindow, ClicksSelectPauseAndStep) {
    openExample();
    auto& viewport = find<Viewport>();
    const NodeRef knee{scene().objects[0]->id, scene().objects[0]->skeleton().find("LeftLeg").value()};
    const Picture picture = viewport.picture();
    const Vec3 kneePosition = picture.frame.find(knee)->world.translation();
    const Vec2 pixel = viewport.projectionOf(picture).toPixel(kneePosition).value();
    click(viewport, {pixel.x(), pixel.y()});
    EXPECT_TRUE(document().selection().current() == knee);
    EXPECT_EQ(find<Outliner>().currentIndex().data().toString(), "LeftLeg");
    EXPECT_NEAR(find<NumberField>("world_position.y").value(), kneePosition.y(), 1e-9);

    const QPointF sky(viewport.width() - 20, 20);
    click(viewport, sky, Qt::RightButton);
    click(viewport, sky, Qt::RightButton);
    click(viewport, sky, Qt::MiddleButton);
    EXPECT_EQ(document().frame(), 1);
    click(viewport, sky);
    EXPECT_TRUE(window().playback().isPlaying());
    click(viewport, sky);
    EXPECT_FALSE(window().playback().isPlaying());
}

TEST_F(EditorWindow, MouseAndKeysSteerTheView) {
    openExample();
    auto& viewport = find<Viewport>();
    const ViewSettings& view = window().view().settings();
    const Orbit initial = view.orbit;
    drag(viewport, {20, 20}, {120, 20});
    EXPECT_LT(view.orbit.yaw, initial.yaw - 10);
    EXPECT_FALSE(window().playback().isPlaying());
    drag(viewport, {20, 20}, {20, 80}, Qt::MiddleButton);
    EXPECT_GT(view.orbit.target.y(), initial.target.y() + 0.1);
    press("5");
    EXPECT_TRUE(view.orbit == initial);
    for (const char* key : {"Num+6", "8", "Num++"})
        press(key);
    EXPECT_TRUE(view.orbit == initial.turned(10, 10).zoomed(0.8));
    press("T");
    EXPECT_EQ(viewport.picture().frame.lines.at(0).get(), viewport.picture().frame.lines.at(0).get());

    const double startDepth = viewport.picture().viewpoint.position.z();
    document().setFrame(96);
    const Vec3 followed = viewport.picture().viewpoint.position;
    EXPECT_NEAR(followed.z() - startDepth, 5, 0.3);
    choose("view.follow");
    document().setFrame(0);
    EXPECT_TRUE(isNear(viewport.picture().viewpoint.position, followed));
}

TEST_F(EditorWindow, TheOutlinerRenamesDuplicatesHidesAndDeletes) {
    clickButton("Walking Character");
    press("Ctrl+D");
    press("F2");
    QTest::keyClicks(QApplication::focusWidget(), "Second");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    QCoreApplication::processEvents();
    press("H");
    ASSERT_EQ(scene().objects.size(), 2U);
    EXPECT_EQ(scene().objects[1]->name, "Second");
    EXPECT_FALSE(scene().objects[1]->visible);
    press("Del");
    EXPECT_EQ(scene().objects.size(), 1U);
    EXPECT_EQ(undoSteps(), 5);
}

TEST_F(EditorWindow, PropertiesAndSceneSettingsAreEdited) {
    openExample();
    type("position.x", "2.5");
    type("take_fps", "48");
    EXPECT_EQ(scene().objects[0]->placement.position.x(), 2.5);
    EXPECT_NEAR(takeSpan(*scene().objects[0]).value().end, 5, 1e-9);
    choose("edit.sceneSettings");
    type("fps", "30", &find<FormDialog>());
    clickButton("Apply");
    EXPECT_EQ(scene().settings.frames, 300);
    EXPECT_EQ(undoSteps(), 3);
}

TEST_F(EditorWindow, BadFilesLeaveTheDocumentAndClosingAsks) {
    const Scratch scratch;
    openExample();
    type("position.x", "1");
    const Scene before = scene();
    answerFileDialog(scratch.write("bad.bvh", "HIERARCHY\nROOT a\n{\nOFFSET 0 x 0"));
    choose("file.import");
    EXPECT_TRUE(mentions(dismissMessage(), "bad.bvh:4: “x” is not a number"));
    answerQuestion(QDialogButtonBox::Cancel);
    EXPECT_FALSE(window().close());
    EXPECT_TRUE(scene() == before);
    answerQuestion(QDialogButtonBox::Discard);
    EXPECT_TRUE(window().close());
}

TEST_F(EditorWindow, ADroppedAmcAsksForItsSkeleton) {
    const Scratch scratch;
    const Scratch elsewhere;
    ASSERT_EQ(runMarey({"example", elsewhere.path("walk.amc"), "--name", "walk"}).status, 0);
    ASSERT_TRUE(QFile::rename(elsewhere.path("walk.amc"), scratch.path("walk.amc")));
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(scratch.path("walk.amc"))});
    QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
    answerFileDialog(elsewhere.path("walk.asf"));
    QCoreApplication::sendEvent(&window(), &enter);
    QCoreApplication::sendEvent(&window(), &drop);
    ASSERT_TRUE(QTest::qWaitFor([&] { return window().playback().isPlaying(); }));
    EXPECT_EQ(scene().settings.frames, 241);
}

TEST_F(EditorWindow, ClickingTheFrameFieldPausesSoThatTypingIsNotOverwritten) {
    openExample();
    window().playback().setPlaying(true);
    click(find<QWidget>("frame"), {5, 5});
    EXPECT_FALSE(window().playback().isPlaying());
}

} // namespace

} // namespace marey
