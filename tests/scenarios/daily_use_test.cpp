#include "core/document/autosave.h"
#include "core/edit/edits.h"
#include "core/io/project/project.h"
#include "tests/support/window_test.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/swarm_dialog.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/number_field.h"
#include "ui/window/file_menu.h"

#include <QCheckBox>
#include <QDir>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QMenuBar>
#include <QProcess>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTreeWidget>
#include <QUndoView>

namespace marey {

namespace {

using DailyWindow = WindowTest;

TEST_F(DailyWindow, AnUntitledProjectIsRecoveredAfterACrashButNotFromALiveEditor) {
    QSettings().setValue("autosave", "0.05");
    QSettings().sync();
    const Scratch scratch;
    ASSERT_EQ(runMarey({"example", scratch.path("a.bvh"), "--name", "walk"}).status, 0);
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery");
    // The second file joins the first as an edit, so there is something unsaved.
    QProcess other;
    other.start(MAREY_PROGRAM, {scratch.path("a.bvh"), scratch.path("a.bvh")});
    ASSERT_TRUE(QTest::qWaitFor([&] { return !QDir(folder.path()).entryList({"*.marey"}).empty(); }, 60'000));
    EXPECT_TRUE(Autosave::abandoned().empty());
    other.kill();
    other.waitForFinished();

    restart();
    answerQuestion(QDialogButtonBox::Yes);
    choose("file.recover");
    EXPECT_TRUE(scene().characters().size() == 2 && document().isModified() && Autosave::abandoned().empty());
    EXPECT_EQ(QDir(folder.path()).entryList({"*.marey"}).size(), 1);
    saveNow(document(), scratch.path("a.marey"));
    EXPECT_EQ(QDir(folder.path()).entryList({"*.marey"}), QStringList());
}

TEST_F(DailyWindow, SavingAsksBeforeItReplacesSomeoneElsesChange) {
    const Scratch scratch;
    window().files().open(scratch.write("a.marey", projectText({})));
    choose("add.box");
    scratch.write("a.marey", "theirs");
    answerQuestion(QDialogButtonBox::Cancel);
    press("Ctrl+S");
    waitForJobs();
    EXPECT_TRUE(document().isModified() && readTextFile(scratch.path("a.marey")) == "theirs");
    answerQuestion(QDialogButtonBox::Yes);
    press("Ctrl+S");
    waitForJobs();
    EXPECT_TRUE(!document().isModified() && readTextFile(scratch.path("a.theirs.marey")) == "theirs");
}

TEST_F(DailyWindow, AShortcutAndTheThemeLastUntilTheNextStart) {
    choose("help.shortcuts");
    auto& list = find<QTreeWidget>({}, &find<FormDialog>());
    list.setCurrentItem(list.findItems("Box", Qt::MatchExactly).value(0));
    list.activateWindow();
    list.setFocus();
    ASSERT_TRUE(QTest::qWaitFor([&] { return list.hasFocus(); }));
    QTest::keyClick(&list, Qt::Key_Return);
    QTest::keyClick(list.window()->focusWidget(), Qt::Key_K);
    EXPECT_TRUE(mentions(find<QLabel>("note").text(), "Set Key"));
    screenshot("shortcuts");
    clickButton("Close");
    choose("edit.preferences");
    pickFrom("theme", "Light theme");
    clickButton("Apply");
    restart();
    press("K");
    EXPECT_TRUE(scene().findNamed("Box") && window().palette().window().color().lightness() > 200);
    screenshot("light");
}

TEST_F(DailyWindow, TheKeyboardReachesDocksKeysHistoryAndTheManual) {
    openExample();
    for (const char* keys : {"Ctrl+Right", "A", "Alt+Right"})
        press(keys);
    EXPECT_NEAR(scene().objects[0]->tracks.begin()->second.time(1), 4 / 24.0, 1e-9);
    press("Alt+2");
    ASSERT_TRUE(find<QUndoView>().hasFocus());
    press("Up");
    EXPECT_FALSE(document().isModified());
    press("F1");
    auto& manual = find<QTextBrowser>("manual");
    screenshot("manual");
    manual.setSource(QUrl("docs/cleanup.md"));
    EXPECT_TRUE(mentions(manual.toPlainText(), "Butterworth"));

    std::set<QKeySequence> taken;
    for (const QAction* action : window().findChildren<QAction*>(QRegularExpression(R"(^\w+\.)")))
        for (const QKeySequence& keys : action->shortcuts())
            EXPECT_TRUE(taken.insert(keys).second) << keys.toString().toStdString();
}

TEST_F(DailyWindow, NothingIsDrawnWhileNothingHappens) {
    openExample("walk");
    QTest::qWait(500);
    const QSignalSpy composed(&find<Viewport>(), &Viewport::aboutToCompose);
    QTest::qWait(300);
    EXPECT_LE(composed.size(), 1);
}

class LanguageWindow : public WindowTest, public testing::WithParamInterface<const char*> {};

TEST_P(LanguageWindow, FieldsTakeACommaAndNoTextIsClipped) {
    QSettings().setValue("language", GetParam());
    restart();
    EXPECT_EQ(clippedIn(window()), QStringList());
    openExample("square");
    type("position.x", "1,5");
    EXPECT_TRUE(scene().objects[0]->placement.position.x() == 1.5 && find<NumberField>("position.x").text() == "1,5");
    for (const Shared<Object>& object : Scene(scene()).objects) {
        document().selectNodes({{object->id}});
        EXPECT_EQ(clippedIn(window()), QStringList());
    }
    document().selectNodes({{scene().cameras().front()}});
    for (const char* command :
         {"swarm.properties", "file.export", "file.record", "edit.preferences", "edit.sceneSettings", "compare.lab",
          "camera.path", "camera.table", "clean.retarget", "clean.loop", "clean.health", "help.shortcuts"}) {
        choose(command);
        auto& dialog = find<QDialog>();
        auto* tabs = dialog.findChild<QTabWidget*>();
        for (int tab = 0; tab < (tabs ? tabs->count() : 1); ++tab) {
            if (tabs)
                tabs->setCurrentIndex(tab);
            EXPECT_EQ(clippedIn(dialog), QStringList()) << command;
            screenshot(QString("%1-%2-%3").arg(GetParam(), command).arg(tab));
        }
        dialog.reject();
    }
}

INSTANTIATE_TEST_SUITE_P(Shipped, LanguageWindow, testing::Values("de", "fr"));

} // namespace

} // namespace marey
