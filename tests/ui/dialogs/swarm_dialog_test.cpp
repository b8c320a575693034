#include "core/io/project/preset_files.h"
#include "core/scene/kinds/swarm_presets.h"
#include "tests/support/window_test.h"
#include "ui/charts/plot_view.h"
#include "ui/dialogs/boid_preview.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/swarm_dialog.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/number_field.h"

#include <QLabel>
#include <QListWidget>
#include <QSlider>
#include <QTabBar>
#include <QTabWidget>

namespace marey {

namespace {

class SwarmWindow : public WindowTest {
protected:
    const Object& swarm() { return *scene().objects.at(0); }

    bool baked() {
        return QTest::qWaitFor(
            [&] { return document().baker().isDone() && document().caches().bakeOf(swarm().id)->complete; }, 60'000);
    }

    int drawnBoids() { return countOf(find<Viewport>().picture().frame.batches.at(0).instances); }
};

TEST_F(SwarmWindow, TheDialogRebakesWithoutTheFlockBlinkingOut) {
    choose("edit.preferences");
    pickFrom("defaultTweener", "Linear");
    clickButton("Apply");
    choose("add.swarm");
    auto* dialog = &find<SwarmDialog>();
    ASSERT_TRUE(baked());
    EXPECT_EQ(staticValues(swarm())["tweener"], "linear");
    type("frame", "239");
    type("count", "40000", dialog);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !document().baker().isPlanning(); }));
    EXPECT_FALSE(document().caches().bakeOf(swarm().id)->complete);
    EXPECT_EQ(drawnBoids(), 160);
    type("count", "50", dialog);
    ASSERT_TRUE(baked());
    EXPECT_EQ(drawnBoids(), 50);

    find<QTabWidget>({}, dialog).setCurrentIndex(1);
    type("min_speed", "99", dialog);
    EXPECT_TRUE(mentions(find<QLabel>("state").text(), "(max_speed)"));
    EXPECT_EQ(find<NumberField>("min_speed").value(), 3.5);
    const int steps = undoSteps();
    auto& slider = find<QSlider>("max_turning.slider");
    const QPointF grip(7 + (slider.width() - 14) * 110.0 / 720, slider.height() / 2.0);
    drag(slider, grip, grip + QPointF(60, 0));
    EXPECT_TRUE(staticValues(swarm())["max_turning"].toDouble() > 200 && undoSteps() == steps + 1);
    clickButton("Reset This Tab");
    EXPECT_EQ(staticValues(swarm())["max_turning"], 110);

    clickButton("Save as Preset…");
    type("name", "Few birds", &find<FormDialog>());
    clickButton("Save");
    EXPECT_EQ(staticValues(loadPreset("Few birds"))["count"], 50);
}

TEST_F(SwarmWindow, ABoidShowsItsTrailAndCurvesAndTheFlockFreezes) {
    openExample("birds");
    ASSERT_TRUE(baked());
    type("frame", "100");
    auto& viewport = find<Viewport>();
    const Picture picture = viewport.picture();
    const Vec2 pixel =
        viewport.projectionOf(picture).toPixel(picture.frame.batches.at(0).instances[7].world().translation()).value();
    press("W");
    click(viewport, {pixel.x(), pixel.y()});
    ASSERT_GE(document().selection().current().node, 0);
    EXPECT_EQ(viewport.picture().frame.lines.size(), picture.frame.lines.size() + 1);
    const QList<PlotView*> plots = window().findChildren<PlotView*>();
    EXPECT_EQ(plots.at(3)->plot().series.at(2).points.at(0).y(), 7);

    choose("swarm.freeze");
    waitForJobs();
    EXPECT_TRUE(isFrozen(swarm()) && drawnBoids() == 160);
    choose("swarm.unfreeze");
    EXPECT_TRUE(!isFrozen(swarm()) && baked());
}

TEST_F(SwarmWindow, TheMotionTabEditsChannelsWithoutBakingAgainAndFlagsMissingParts) {
    choose("add.swarm");
    const ObjectId id = scene().objects[0]->id;
    ASSERT_TRUE(QTest::qWaitFor([&] { return document().baker().isDone(); }, 60'000));
    const Flight* flight = document().caches().bakeOf(id)->flight.get();
    auto& dialog = find<SwarmDialog>();
    auto& bar = find<QTabBar>({}, &dialog);
    click(bar, bar.tabRect(6).center());
    const int before = find<QListWidget>("channels", &dialog).count();
    clickButton("Add Channel");

    pickFrom("waveform", "Square", &dialog);
    type("duration.z", "2", &dialog);
    const Values added = staticValues(scene().at(id))["motion"].toList().at(before);
    EXPECT_EQ(added["waveform"].toString(), "square");
    EXPECT_EQ(added["duration"].toVector().z(), 2);
    ASSERT_TRUE(baked());
    EXPECT_EQ(document().caches().bakeOf(id)->flight.get(), flight);
    EXPECT_EQ(find<BoidPreview>().picture().frame.batches.front().instances.size(), 1U);

    click(bar, bar.tabRect(0).center());
    answerFileDialog("/usr/share/assimp/models/glTF2/BoxTextured-glTF-Binary/BoxTextured.glb");
    clickButton("Import Model…");
    EXPECT_TRUE(QTest::qWaitFor([&] { return find<QLabel>("state").text().contains("left_wing"); }));
}

} // namespace

} // namespace marey
