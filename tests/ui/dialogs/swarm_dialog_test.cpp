#include "core/io/project/preset_files.h"
#include "core/scene/kinds/swarm_presets.h"
#include "tests/support/crowds.h"
#include "tests/support/window_test.h"
#include "ui/charts/plot_view.h"
#include "ui/dialogs/boid_preview.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/swarm_dialog.h"
#include "ui/timeline/timeline.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/number_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QSlider>
#include <QTabBar>
#include <QTabWidget>

namespace marey {

namespace {

class SwarmWindow : public WindowTest {
protected:
    const Object& swarm() { return scene().at(scene().swarms().at(0)); }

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

    find<QTabWidget>({}, dialog).setCurrentIndex(3);
    type("min_speed", "99", dialog);
    EXPECT_TRUE(mentions(find<QLabel>("state").text(), "(max_speed)"));
    EXPECT_EQ(find<NumberField>("min_speed").value(), 3.5);
    const int steps = undoSteps();
    auto& slider = find<QSlider>("max_turning.slider");
    const QPointF grip(7 + (slider.width() - 14) * 110.0 / 720, slider.height() / 2.0);
    drag(slider, grip, grip + QPointF(slider.width() / 4.0, 0));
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
    click(bar, bar.tabRect(8).center());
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

TEST_F(SwarmWindow, ACrowdIsSentToAGoalAndSaysWhenThereIsNoWay) {
    Scene set;
    putMarker(set, {14, 3, 0});
    putBlock(set, {14, 0}, {6, 3, 6});
    document().apply("Set", set);
    choose("add.crowd");
    auto& dialog = find<SwarmDialog>();
    auto& bar = find<QTabBar>({}, &dialog);
    click(bar, bar.tabRect(1).center());
    pickFrom("goal", "Marker", &dialog);
    ASSERT_TRUE(baked());
    EXPECT_TRUE(mentions(find<QLabel>("state").text(), "no way to “Marker”"));
    screenshot("swarm-goals");
    pickFrom("goal", "Block", &dialog);
    ASSERT_TRUE(baked());
    EXPECT_TRUE(mentions(find<QLabel>("state").text(), "Baked"));
    EXPECT_GT(document().now().at(9.9).targetOf({scene().swarms().front()}).translation().x(), 6);

    click(bar, bar.tabRect(6).center());
    const std::size_t lines = find<Viewport>().picture().frame.lines.size();
    auto& shown = find<QCheckBox>({}, &find<QWidget>("show_ground", &dialog));
    click(shown, {8, shown.height() / 2.0});
    EXPECT_EQ(find<Viewport>().picture().frame.lines.size(), lines + 1);
    screenshot("swarm-ground");
}

TEST_F(SwarmWindow, StatesAndTransitionsAreEditedInListsAndShownAsColours) {
    choose("add.swarm");
    auto& dialog = find<SwarmDialog>();
    auto& bar = find<QTabBar>({}, &dialog);
    click(bar, bar.tabRect(2).center());
    auto& states = find<QWidget>("states", &dialog);
    auto& transitions = find<QWidget>("transitions", &dialog);
    clickButton("Add", &states);
    clickButton("Add", &states);
    clickButton("Add", &transitions);
    pickFrom("to", "State 2", &transitions);
    pickFrom("when", "At a frame", &transitions);
    type("frame", "100", &transitions);
    type("name", "Late", &states);
    const auto directions = [&] { return swarm().as<Swarm>()->directions; };
    EXPECT_EQ(directions().transitions.at(0).to, "Late");
    type("name", "State", &states);
    EXPECT_TRUE(mentions(find<QLabel>("state", &dialog).text(), "a name of its own"));
    auto& shown = find<QCheckBox>({}, &find<QWidget>("show_states", &dialog));
    click(shown, {8, shown.height() / 2.0});
    ASSERT_TRUE(baked());
    screenshot("swarm-states");
    document().setFrame(120);
    const Vec3 drawn = find<Viewport>().picture().frame.batches.at(0).instances.at(0).colour.head<3>().cast<double>();
    EXPECT_GT(drawn.x(), drawn.z() + 0.3) << "The second state is orange.";
    const QImage rows = find<Timeline>().grab().toImage();
    for (const BoidState& state : directions().states) {
        int pixels = 0;
        for (int y = 0; y < rows.height(); ++y)
            for (int x = 0; x < rows.width(); ++x)
                pixels += rows.pixel(x, y) == toQColor(0.62 * state.colour).rgb() ? 1 : 0;
        EXPECT_GT(pixels, 500);
    }
    clickButton("Remove", &states);
    EXPECT_TRUE(directions().transitions.empty());
    document().undoStack().undo();
    EXPECT_EQ(directions().transitions.size(), 1U);
}

TEST_F(SwarmWindow, APresetBringsItsObjectsAndTheNextTakesThemAway) {
    choose("add.crowd");
    auto& presets = find<QComboBox>("preset", &find<SwarmDialog>());
    for (const auto& [name, objects] :
         {std::pair{"Street crowd", 5U}, {"Starlings", 3U}, {"Traffic", 10U}, {"Crowd", 1U}}) {
        presets.showPopup();
        presets.view()->setCurrentIndex(presets.model()->index(presets.findText(name), 0));
        QTest::keyClick(presets.view(), Qt::Key_Return);
        EXPECT_EQ(scene().objects.size(), objects) << name;
        EXPECT_EQ(swarm().name, name);
    }
}

TEST_F(SwarmWindow, TheDialogIsNarrowAndItsButtonsStayPutFromTabToTab) {
    choose("add.crowd");
    auto& dialog = find<SwarmDialog>();
    EXPECT_LT(dialog.width(), 520);
    const QPoint corner = dialog.geometry().bottomRight();
    auto& bar = find<QTabBar>({}, &dialog);
    for (int tab = bar.count() - 1; tab >= 0; --tab) {
        click(bar, bar.tabRect(tab).center());
        ASSERT_TRUE(QTest::qWaitFor([&] { return dialog.geometry().bottomRight() == corner; })) << tab;
    }
    EXPECT_LT(dialog.width(), 520);
}

TEST_F(SwarmWindow, OneBoidIsNudgedHiddenAndMadeACharacter) {
    openExample("birds");
    ASSERT_TRUE(baked());
    const Flight* flight = document().caches().bakeOf(swarm().id)->flight.get();
    press("N");
    const NodeRef boid = document().selection().current();
    const Vec3 before = document().now().positionOf(boid);
    type("offset.y", "2");
    EXPECT_TRUE(isNear(document().now().positionOf(boid) - before, {0, 2, 0}, 1e-5));
    screenshot("one-boid");
    choose("swarm.hideBoids");
    EXPECT_EQ(drawnBoids(), 159);
    choose("swarm.showBoids");
    EXPECT_EQ(drawnBoids(), 160);
    choose("swarm.makeCharacter");
    waitForJobs();
    ASSERT_EQ(scene().characters().size(), 1U);
    EXPECT_TRUE(isNear(document().now().positionOf({scene().characters().front(), 0}),
                       document().now().positionOf(boid), 1e-3));
    ASSERT_TRUE(baked());
    EXPECT_EQ(document().caches().bakeOf(swarm().id)->flight.get(), flight);
}

} // namespace

} // namespace marey
