#include "core/scene/shots.h"
#include "tests/support/sounds.h"
#include "tests/support/window_test.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/swarm_dialog.h"
#include "ui/timeline/timeline.h"
#include "ui/viewport/viewport.h"

#include <QListWidget>
#include <QStatusBar>

namespace marey {

namespace {

/// The manual's tutorial, step by step. docs/make-pictures keeps its screenshots.
class TutorialWindow : public WindowTest {
protected:
    void finishStep() {
        ASSERT_TRUE(QTest::qWaitFor([&] { return document().baker().isDone(); }, 120'000));
        screenshot(QString("tutorial-%1").arg(++step_));
    }

    void typeVector(const QString& field, const QStringList& numbers) {
        for (int axis = 0; axis < 3; ++axis)
            type(field + '.' + "xyz"[axis], numbers[axis]);
    }

    void setTheLength() {
        choose("edit.sceneSettings");
        type("frames", "288", &find<FormDialog>());
        finishStep();
        QTest::keyClicks(QApplication::focusWidget(), "1280");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        EXPECT_FALSE(QApplication::activeModalWidget());
    }

    void drawTheWalk() {
        press("D");
        waitForJobs();
        for (const Vec3& place : {Vec3(-0.5, 0, 2.5), Vec3(2.5, 0, 2), Vec3(3, 0, -0.5), Vec3(1, 0, -2.5)})
            click(find<Viewport>(), pixelOf(place));
        press("Esc");
        type("frame", "100");
        finishStep();
    }

    void buildTheSet() {
        choose("add.cylinder");
        typeVector("position", {"-3", "2", "-3"});
        typeVector("size", {"2", "4", "2"});
        finishStep();
    }

    void addTheCrowd() {
        choose("add.crowd");
        type("count", "25", &find<SwarmDialog>());
        finishStep();
        clickButton("Close");
    }

    void addTheWideShot() {
        window().view().change([](ViewSettings& view) { view.orbit = {{0, 1, 0}, 30, 14, 14}; });
        for (const char* keys : {"Home", "Ctrl+K", "X"})
            press(keys);
        finishStep();
    }

    void addTheTrackingShot() {
        type("frame", "96");
        choose("add.camera");
        pickFrom("follow", "Walker");
        pickFrom("aim", "Walker");
        typeVector("position", {"3", "0.6", "3"});
        for (const char* keys : {"X", "9"})
            press(keys);
        finishStep();
    }

    void addTheSound() {
        answerFileDialog(writeSound(scratch.path("music.wav"), "0.7*sin(900*t)*exp(-7*mod(t,0.5))", 14));
        type("frame", "0");
        choose("sound.import");
        waitForJobs();
        choose("marker.beats");
        waitForJobs();
        finishStep();
        const TimelineLayout& layout = find<Timeline>().timelineLayout();
        const auto row = std::ranges::find(layout.rows, "music", &TimelineRow::label) - layout.rows.begin();
        EXPECT_LT(layout.rowTop(static_cast<int>(row)), layout.size.height());
    }

    void takeNotes() {
        type("frame", "48");
        choose("time.insert");
        clickButton("Insert Time", &find<QDialog>());
        press("Alt+9");
        auto& list = find<QListWidget>("shotList");
        click(*list.viewport(), list.visualItemRect(list.item(1)).center());
        type("focal_length", "50");
        finishStep();
    }

    Scratch scratch;

private:
    int step_ = 0;
};

TEST_F(TutorialWindow, FromAnEmptyProjectToAFilmWithSound) {
    window().setGeometry(0, 0, 1366, 730);
    setTheLength();
    drawTheWalk();
    buildTheSet();
    addTheCrowd();
    addTheWideShot();
    addTheTrackingShot();
    addTheSound();
    takeNotes();
    ASSERT_EQ(scene().cuts.size(), 2U);
    EXPECT_TRUE(scene().settings.frames == 312 && scene().cuts[1].time == 5);
    const ObjectId tracking = scene().cuts[1].camera;
    EXPECT_EQ(cameraOf(scene().at(tracking)).focalLength, 50);
    const NodeRef head{scene().characters().front(), scene().objects[0]->skeleton().find("Head").value_or(0)};
    const Evaluator late = document().now().at(10);
    EXPECT_LT(degreesBetween(late.viewpointOf(tracking).forward(), late.positionOf(head) - late.positionOf({tracking})),
              1);

    answerFileDialog(scratch.path("film.marey"));
    press("Ctrl+S");
    waitForJobs();
    window().statusBar()->clearMessage();
    press("Ctrl+R");
    type("folder", "Films", &find<FormDialog>());
    finishStep();
    type("folder", scratch.path({}), &find<FormDialog>());
    type("width", "64", &find<FormDialog>());
    type("fps", "2", &find<FormDialog>());
    clickButton("Record");
    waitForJobs();
    EXPECT_NEAR(clicksIn(samplesIn(scratch.path("film.mp4"))).back(), 12.6, 0.2);
    press("Ctrl+R");
    EXPECT_EQ(find<FormDialog>().form().values()["height"].toInt(), 36);
    clickButton("Cancel");
}

} // namespace

} // namespace marey
