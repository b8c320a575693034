#include "core/edit/edits.h"
#include "core/io/project/project.h"
#include "core/library/catalogue.h"
#include "core/scene/kinds/swarm_presets.h"
#include "tests/support/window_test.h"
#include "ui/render/offscreen.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/colours.h"

namespace marey {

namespace {

/// The share of their pixels in which two pictures differ clearly.
double shareUnlike(const QImage& a, const QImage& b, int levels) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x)
            count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > levels ? 1 : 0;
    return 1.0 * count / a.width() / a.height();
}

class PictureWindow : public WindowTest {
protected:
    Viewport& viewport() { return find<Viewport>("viewport"); }

    QImage onScreen() { return viewport().grabFramebuffer(); }

    bool showsABody() {
        return std::ranges::any_of(viewport().picture().frame.batches, [](const Batch& batch) {
            return batch.pass == DrawPass::Solid && !batch.skin.empty();
        });
    }

    Scratch scratch;
};

TEST_F(PictureWindow, ATakeStartsAsASkeletonAndItsJointsArePickedThroughItsBody) {
    openExample("walk");
    EXPECT_FALSE(showsABody());
    choose("view.skeletons");
    EXPECT_TRUE(showsABody());
    document().selectNodes({});
    const NodeRef knee{scene().objects[0]->id, scene().objects[0]->skeleton().find("LeftLeg").value()};
    click(viewport(),
          toPoint(viewport().projectionOf(viewport().picture()).toPixel(document().now().positionOf(knee)).value()));
    EXPECT_EQ(document().selection().current(), knee);
    screenshot("body-picked");
    selectInOutliner("Walker");
    pickFrom("look", "Capsules");
    EXPECT_FALSE(showsABody());
    pickFrom("look", "Usual");
    const QImage average = onScreen();
    pickFrom("build", "Heavy");
    EXPECT_GT(shareUnlike(average, onScreen(), 20), 0.002);
    // A camera records the body, whatever the working view shows.
    choose("view.skeletons");
    choose("add.camera");
    choose("tool.lookThrough");
    EXPECT_TRUE(showsABody());
}

TEST_F(PictureWindow, TheSkyAndTheGroundAreEditedKeyedUndoneAndSaved) {
    openExample("walk");
    const QImage day = onScreen();
    choose("daytime.night");
    EXPECT_LT(qGray(onScreen().pixel(300, 10)), qGray(day.pixel(300, 10)) / 3);
    press("Ctrl+Z");
    EXPECT_TRUE(onScreen() == day && scene().objects.size() == 1);
    choose("picture.sun");
    type("sun_height", "4");
    screenshot("sun");
    choose("picture.outlines");
    choose("picture.environment");
    type("haze", "0.6");
    choose("picture.ground");
    EXPECT_EQ(scene().objects.size(), 3);
    EXPECT_FALSE(viewport().gizmo(viewport().picture()));
    screenshot("environment");
    saveNow(document(), scratch.path("a.marey"));
    Warnings warnings;
    const Scene saved = readScene(scratch.path("a.marey"), {}, warnings);
    EXPECT_EQ(environmentAt({saved, 0}), (Environment{.haze = 0.6, .ground = false, .outlines = true}));
    EXPECT_NEAR(daylightOf(evaluate({saved, 0})).toSun.y(), std::sin(toRadians(4)), 1e-9);
}

TEST_F(PictureWindow, AtBestAPausedViewRefinesTowardTheRecordingAndYieldsToInput) {
    openExample("fly-through");
    press("Shift+O");
    press("F7");
    const QImage normal = onScreen();
    ASSERT_TRUE(QTest::qWaitFor([&] { return viewport().refinedDraws() == usualDraws; }, 120'000));
    const QImage best = onScreen();
    screenshot("refined");
    EXPECT_TRUE(best != normal && shareUnlike(best, normal, 40) < 0.02);
    press("Right");
    EXPECT_EQ(viewport().refinedDraws(), 0);
    ASSERT_TRUE(QTest::qWaitFor([&] { return viewport().refinedDraws() > 0; }, 120'000));
    press("Space");
    QTest::qWait(800);
    EXPECT_EQ(viewport().refinedDraws(), 0);
    restart();
    EXPECT_EQ(window().view().quality(), Quality::Best);
    press("F5");
    EXPECT_EQ(window().view().quality(), Quality::Draft);
}

TEST_F(PictureWindow, AReferenceStandsOnAPlaneOrFillsTheCamerasGate) {
    QImage reference(160, 90, QImage::Format_RGB32);
    reference.fill(QColor(200, 120, 30));
    reference.save(scratch.path("street.png"));
    openExample("fly-through");
    answerFileDialog(scratch.path("street.png"));
    choose("picture.plate");
    EXPECT_EQ(document().currentObject()->as<Prop>()->behind.object, window().view().camera());
    EXPECT_EQ(viewport().picture().frame.plates.size(), 1);
    screenshot("plate");
    press("Ctrl+Z");
    choose("file.new");
    answerFileDialog(scratch.path("street.png"));
    choose("picture.reference");
    const Vec3 besideTheGizmo = document().now().worldOf({document().currentObject()->id}) * Vec3(-1.5, 0.6, 0);
    EXPECT_EQ(onScreen().pixelColor(pixelOf(besideTheGizmo).toPoint()), QColor(200, 120, 30));
}

TEST_F(PictureWindow, AChronophotographShowsInTheViewportAndIsSaved) {
    openExample("walk");
    choose("picture.chronophotograph");
    auto& dialog = find<QDialog>("chronophotograph");
    type("last", "60", &dialog);
    type("every", "20", &dialog);
    type("width", "320", &dialog);
    type("height", "180", &dialog);
    clickButton("Look from the Side", &dialog);
    EXPECT_EQ(window().view().snapshot().chronophotograph.value().times.size(), 4);
    screenshot("chronophotograph");
    answerFileDialog(scratch.path("four.png"));
    clickButton("Save…", &dialog);
    waitForJobs();
    EXPECT_EQ(QImage(scratch.path("four.png")).size(), QSize(320, 180));
    EXPECT_FALSE(window().view().snapshot().chronophotograph);
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(PictureWindow, RecordOffersTheQualitiesAndPicturesForCompositing) {
    openExample("walk");
    choose("file.record");
    auto& dialog = find<QDialog>();
    pickFrom("format", "PNG pictures", &dialog);
    click(find<QWidget>("more", &dialog), {8, 8});
    pickFrom("quality", "Best", &dialog);
    for (const auto& [field, text] : {std::pair{"draws", "3"}, std::pair{"last", "1"}, std::pair{"width", "64"}})
        type(field, text, &dialog);
    type("folder", scratch.path("out"), &dialog);
    click(find<QWidget>("depth", &dialog), {8, 8});
    screenshot("record");
    clickButton("Record", &dialog);
    waitForJobs();
    EXPECT_TRUE(QFileInfo::exists(scratch.path("out/shot_0001.png")) &&
                QFileInfo::exists(scratch.path("out/depth/shot_0001.exr")));
}

/// Nothing can pop if each frame looks as it would with all meshes whole.
TEST_F(PictureWindow, CullingAndSimplifyingLeaveEveryExampleAndACrowdLookingTheSameFromNearAndFar) {
    std::vector<Scene> scenes{addObject({}, presetSwarm("crowd"))};
    for (const auto& example : examples())
        scenes.push_back(example.make());
    const std::unique_ptr<QOffscreenSurface> surface = makeOffscreenSurface();
    OffscreenRenderer renderer(*surface, {.size = {640, 360}, .grid = false});
    for (const Scene& scene : scenes) {
        ViewSnapshot snapshot{.scene = scene, .view = defaultView(scene), .caches = cachesFor({1, 1}, scene)};
        snapshot.view.overlays = false;
        snapshot.view.skeletons = false;
        const Orbit usual = snapshot.view.orbit;
        for (const double zoom : {0.15, 0.4, 1.0, 3.0}) {
            snapshot.view.orbit = usual.zoomed(zoom).turned(100 * zoom, 0);
            renderer.setEconomising(false);
            const QImage whole = renderer.draw(Composer().compose(snapshot, 1));
            renderer.setEconomising(true);
            EXPECT_LT(shareUnlike(whole, renderer.draw(Composer().compose(snapshot, 1, {{640, 360}})), 40), 0.004)
                << scene.objects[0]->name.toStdString() << " " << zoom;
        }
    }
}

} // namespace

} // namespace marey
