#include "core/edit/camera_edits.h"
#include "core/evaluate/baking.h"
#include "tests/support/window_test.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/swarm_dialog.h"

#include <QLabel>
#include <QTabBar>

namespace marey {

namespace {

/// A real take is cleaned, staged and delivered.
class ShotWindow : public WindowTest {
protected:
    void cleanWith(const QString& tool) {
        choose("clean." + tool);
        ASSERT_TRUE(QTest::qWaitFor([&] { return !document().previews().empty(); }, 120'000)) << tool.toStdString();
        screenshot("1-" + tool);
        clickButton("Apply");
    }

    void typeAll(const std::map<QString, QString>& texts, QWidget* within = nullptr) {
        for (const auto& [field, text] : texts)
            type(field, text, within);
    }

    void makeTheWalker() {
        answerFileDialog(mocapPath("acclaim/07_05-walk.amc"));
        choose("file.import");
        for (const char* tool : {"despike", "smooth", "floor", "lock", "reduce"})
            cleanWith(tool);
        EXPECT_LT(scene().objects[0]->tracks.begin()->second.size(), 80);
        type("frame", "200");
        selectInOutliner("rhumerus");
        type("rotation.z", "10");
        press("K");
        screenshot("2-pose");
    }

    void addBirdsAndCrowd() {
        choose("add.cylinder");
        typeAll({{"position.x", "-3"}, {"position.y", "3"}, {"size.y", "6"}, {"size.x", "2"}, {"size.z", "2"}});
        QTest::keyClick(find<QWidget>("obstacle").focusProxy(), Qt::Key_Space);
        choose("add.swarm");
        typeAll({{"count", "30"}, {"size", "0.35"}}, &find<SwarmDialog>());
        screenshot("3-birds");
        clickButton("Close");
        choose("add.attractor");
        pickFrom("target", "07_05-walk");
        pickFrom("target", "head", nullptr, 1);
        type("strength", "3");
        choose("add.crowd");
        auto& tabs = find<QTabBar>({}, &find<SwarmDialog>());
        click(tabs, tabs.tabRect(9).center());
        pickFrom("walk", "07_05-walk", &find<SwarmDialog>());
        screenshot("4-crowd");
        clickButton("Close");
    }

    void addCameras() {
        press("Home");
        press("Ctrl+K");
        press("X");
        type("frame", "250");
        press("6");
        press("Ctrl+K");
        choose("add.camera");
        typeAll({{"angle_x", "5"}, {"angle_y", "-30"}, {"origin.x", "0"}, {"origin.y", "-150"}, {"origin.z", "900"}});
        for (const char* keys : {"K", "X", "9"})
            press(keys);
        screenshot("5-cameras");
    }

    void expectBirdsRoundTheHeadAndClearOfTheTower() {
        const CachedScene flown = baked(scene());
        const NodeRef head{scene().objects[0]->id, scene().objects[0]->skeleton().find("head").value()};
        const Vec3 tower = scene().findNamed("Cylinder")->placement.position;
        for (const double time : {1.0, 2.0, 3.0, 4.0}) {
            const FlockPose birds = flown.at(time).flockOf(scene().findNamed("Swarm")->id).value();
            EXPECT_LT((birds.centre() - flown.at(time).worldOf(head).translation()).norm(), 6);
            for (int bird = 0; bird < birds.size(); ++bird) {
                const Vec3 way = birds[bird].position.cast<double>() - tower;
                EXPECT_TRUE(std::hypot(way.x(), way.z()) > 1 || way.y() > 3);
            }
        }
    }
};

TEST_F(ShotWindow, FromAnEmptyProjectToGltfAndVideo) {
    SKIP_WITHOUT_MOCAP();
    const Scratch scratch;
    ASSERT_NO_FATAL_FAILURE(makeTheWalker());
    ASSERT_NO_FATAL_FAILURE(addBirdsAndCrowd());
    ASSERT_NO_FATAL_FAILURE(addCameras());
    expectBirdsRoundTheHeadAndClearOfTheTower();
    EXPECT_EQ(scene().cuts.size(), 2U);
    answerFileDialog(scratch.path("shot.marey"));
    press("Ctrl+S");
    waitForJobs();
    const Scene saved = scene();
    press("Ctrl+Q");
    EXPECT_FALSE(window().isVisible());

    restart();
    answerFileDialog(scratch.path("shot.marey"));
    press("Ctrl+O");
    ASSERT_EQ(scene(), saved);
    choose("file.export");
    type("fps", "24", &find<FormDialog>());
    screenshot("6-export");
    EXPECT_TRUE(mentions(find<QLabel>("note").text(), "left out"));
    answerFileDialog(scratch.path("shot.glb"));
    clickButton("Export…");
    waitForJobs();
    EXPECT_GT(QFileInfo(scratch.path("shot.glb")).size(), 100'000);
    choose("file.export");
    EXPECT_EQ(find<FormDialog>().form().values()["fps"].toDouble(), 24);
    clickButton("Cancel");

    choose("file.record");
    typeAll({{"folder", scratch.path({})}, {"pattern", "shot.mp4"}, {"width", "320"}, {"height", "180"}, {"fps", "6"}},
            &find<FormDialog>());
    screenshot("7-record");
    clickButton("Record");
    waitForJobs();
    EXPECT_EQ(runProgram("ffprobe", {"-v", "error", "-show_entries", "stream=nb_frames", "-of", "csv=p=0",
                                     scratch.path("shot.mp4")})
                  .out,
              "26\n");
}

} // namespace

} // namespace marey
