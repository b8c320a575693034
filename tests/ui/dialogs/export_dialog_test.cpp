#include "core/edit/edits.h"
#include "core/scene/shots.h"
#include "tests/support/models.h"
#include "tests/support/window_test.h"
#include "ui/dialogs/form_dialog.h"

#include <QLabel>
#include <QMessageBox>

namespace marey {

namespace {

class ExportWindow : public WindowTest {
protected:
    Scratch scratch;

    QString exportAs(const QString& name) {
        answerFileDialog(scratch.path(name));
        clickButton("Export…");
        waitForJobs();
        return scratch.path(name);
    }

    bool shows(const char* row) { return find<FormDialog>().form().editor(row).isVisible(); }
};

TEST_F(ExportWindow, ASelectionOfOneShotGoesToFbx) {
    openExample("square");
    const Shot shot = shotsOf(scene()).back();
    selectInOutliner("Walker");
    selectInOutliner(scene().at(shot.camera).name, Qt::ControlModifier);
    choose("file.export");
    pickFrom("format", "Autodesk FBX");
    pickFrom("scope", "The selection");
    pickFrom("shot", QString("%1: %2, %3–%4")
                         .arg(shot.slate.name, scene().at(shot.camera).name)
                         .arg(shot.frames.first)
                         .arg(shot.frames.last));
    EXPECT_TRUE(shows("takes") && !shows("first") && !shows("object"));
    screenshot("export-fbx");
    const Scene back = Imported(exportAs("a.fbx")).scene;
    EXPECT_TRUE(back.characters().size() == 1 && back.cameras().size() == 1);
    EXPECT_EQ(back.settings.frames, shot.frames.count());
}

TEST_F(ExportWindow, ClipsBecomeTakesAndUsdGetsTheGround) {
    openExample();
    selectInOutliner("Walker");
    choose("file.export");
    pickFrom("format", "Autodesk FBX");
    pickFrom("scope", "One object");
    pickFrom("takes", "One for each clip");
    EXPECT_TRUE(shows("object") && !shows("first") && !shows("ground"));
    EXPECT_EQ(Imported(exportAs("a.fbx")).animations.front().name, "Walker");

    choose("file.export");
    pickFrom("format", "USD, text");
    EXPECT_TRUE(!shows("takes") && !shows("shot") && shows("first"));
    QTest::keyClick(find<FormDialog>().form().editor("ground").findChild<QWidget*>(), Qt::Key_Space);
    const QString text = readTextFile(exportAs("a.usda"));
    EXPECT_TRUE(text.contains(R"(def Xform "Ground")") && text.contains("def SkelRoot"));
}

TEST_F(ExportWindow, WhatNoFormatHoldsIsToldBeforehandAndInNoBox) {
    openExample();
    document().apply("Add", addObject(scene(), {.name = "Lawn", .data = Zone{}}));
    choose("file.export");
    pickFrom("format", "Autodesk FBX");
    EXPECT_TRUE(mentions(find<QLabel>("note").text(), "left out: Lawn"));
    const int height = find<FormDialog>().height();
    pickFrom("takes", "One for each clip");
    EXPECT_LT(find<FormDialog>().height(), height - 50);
    pickFrom("takes", translated(takeSplitChoices().front().label));
    EXPECT_TRUE(QFileInfo::exists(exportAs("a.fbx")));
    EXPECT_FALSE(window().findChild<QMessageBox*>());
}

} // namespace

} // namespace marey
