#include "core/edit/edits.h"
#include "core/io/project/project.h"
#include "tests/support/window_test.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/joint_map_table.h"
#include "ui/timeline/timeline.h"
#include "ui/viewport/viewport.h"

#include <QLabel>
#include <QTreeWidget>

namespace marey {

namespace {

using CleanupWindow = WindowTest;

TEST_F(CleanupWindow, AToolPreviewsSaysWhyItCannotAndAppliesAsOneStep) {
    openExample();
    const Scene before = scene();
    const auto noteSays = [&](const char* text) {
        return QTest::qWaitFor([&] { return find<QLabel>("note").text().contains(text); }, 60'000);
    };
    choose("clean.smooth");
    type("cut_off", "50", &find<FormDialog>());
    EXPECT_TRUE(noteSays("half the take's rate") && document().previews().empty());
    type("last", "20", &find<FormDialog>());
    type("first", "30", &find<FormDialog>());
    EXPECT_TRUE(noteSays("The first frame, 30, comes after the last, 20."));
    clickButton("Cancel");

    choose("clean.reduce");
    type("keys", "41", &find<FormDialog>());
    ASSERT_TRUE(noteSays("41 keys for 241 frames"));
    EXPECT_TRUE(document().previews().size() == 1 && scene() == before);
    clickButton("Apply");
    EXPECT_EQ(scene().objects[0]->tracks.begin()->second.size(), 41);
    EXPECT_TRUE(document().previews().empty() && undoSteps() == 1);
}

TEST_F(CleanupWindow, ContactsAreCorrectedOnTheTimelineAndSaved) {
    openExample();
    choose("clean.contacts");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !document().previews().empty(); }));
    clickButton("Apply");
    const auto firstHeel = [&] {
        const Contacts contacts = sceneContacts(*scene().objects[0]);
        return *std::ranges::find(contacts, FootPoint::LeftHeel, &Contact::point);
    };
    auto& timeline = find<Timeline>();
    timeline.zoom(4, TimelineLayout::labelWidth);
    click(*timeline.viewport(), QPointF(60, timeline.timelineLayout().rowTop(1) + 12));
    const auto at = [&](double time) {
        return QPointF(timeline.timelineLayout().xOf(time), timeline.timelineLayout().rowTop(2) + 12);
    };
    const TimeSpan found = firstHeel().span;
    drag(*timeline.viewport(), at(found.end), at(found.end + 0.125));
    EXPECT_TRUE(firstHeel().span.start == found.start && std::abs(firstHeel().span.end - found.end - 0.125) < 1e-9);
    EXPECT_EQ(undoSteps(), 2);
    EXPECT_EQ(parseProject(projectText(scene()), {}), scene());
}

TEST_F(CleanupWindow, AHandIsDraggedByItsArm) {
    openExample();
    const NodeRef hand{scene().objects[0]->id, scene().objects[0]->skeleton().find("LeftHand").value()};
    document().selectNodes({hand});
    press("Shift+K");
    const Vec3 before = Evaluator(scene(), 0).worldOf(hand).translation();
    auto& viewport = find<Viewport>();
    const QPolygonF arrow = viewport.gizmo(viewport.picture()).value().outline(1);
    drag(viewport, arrow.back(), arrow.back() - QPointF(0, 30));
    const Vec3 way = Evaluator(scene(), 0).worldOf(hand).translation() - before;
    EXPECT_TRUE(way.y() > 0.1 && isNear(way, {0, way.y(), 0}, 1e-6) && undoSteps() == 1);
}

TEST_F(CleanupWindow, RetargetingFollowsItsTableAndTheReportJumps) {
    openExample();
    const Take walker = denseTake(takeOf(*scene().objects[0]));
    Take spiked = walker;
    Track& arm = spiked.tracks.at({walker.skeleton->find("LeftArm").value(), keys::rotation});
    arm = offsetKeys(arm, {50}, {0, 0, 60});
    document().apply({}, addObject(scene(), characterObject("Other", spiked)));
    choose("clean.retarget");
    find<JointMapTable>().setMap({{"LeftArm", "LeftArm"}});
    QTest::keyClick(find<JointMapTable>().cellWidget(0, 1), Qt::Key_Down);
    ASSERT_TRUE(QTest::qWaitFor([&] { return find<QLabel>("note").text().contains("mapped: 2."); }));
    clickButton("Apply");

    choose("clean.health");
    auto& findings = find<QTreeWidget>("findings");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !findings.findItems("Spike", Qt::MatchExactly, 1).empty(); }));
    QTreeWidgetItem* spike = findings.findItems("Spike", Qt::MatchExactly, 1).front();
    findings.scrollToItem(spike);
    click(*findings.viewport(), findings.visualItemRect(spike).center());
    EXPECT_EQ(document().frame(), 50);
    EXPECT_EQ(nodeName(*scene().objects[0], document().selection().current().node), "LeftArm");
}

} // namespace

} // namespace marey
