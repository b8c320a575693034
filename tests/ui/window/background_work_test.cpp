#include "core/edit/edits.h"
#include "core/io/project/project.h"
#include "tests/support/window_test.h"
#include "ui/dialogs/job_dialog.h"
#include "ui/window/file_menu.h"

#include <QProcess>
#include <QSettings>

namespace marey {

namespace {

using BackgroundWindow = WindowTest;

TEST_F(BackgroundWindow, AnyExceptionInAJobOrACommandEndsAsAMessage) {
    const std::map<QString, std::function<void()>> failures{
        {"not enough memory", [] { throw std::bad_alloc(); }},
        {"unexpected failure: odd", [] { throw std::out_of_range("odd"); }},
        {"unexpected failure: ?", [] { throw 7; }}};
    for (const auto& [message, fail] : failures) {
        runInBackground(&window(), {}, [work = fail](const Progress& /*progress*/) { work(); }, [] {});
        EXPECT_TRUE(mentions(dismissMessage(), message));
        window().files().add({"test", "Test"}, fail)->trigger();
        EXPECT_TRUE(mentions(dismissMessage(), message));
    }
}

TEST_F(BackgroundWindow, AnEditDuringASaveStillCountsAsUnsaved) {
    const Scratch scratch;
    openExample();
    answerFileDialog(scratch.path("a.marey"));
    press("Ctrl+S");
    waitForJobs();
    const Scene saved = renameObject(scene(), scene().objects[0]->id, "Saved");
    document().apply({}, saved);
    window().findChild<QAction*>("file.save")->trigger();
    ASSERT_TRUE(window().files().isSaving());
    document().apply({}, renameObject(scene(), scene().objects[0]->id, "Later"));
    waitForJobs();
    EXPECT_EQ(parseProject(readTextFile(scratch.path("a.marey")), {}), saved);
    EXPECT_TRUE(document().isModified());
}

TEST_F(BackgroundWindow, SavingDuringASaveAsLeavesTheOldFileAlone) {
    const Scratch scratch;
    openExample();
    const Scene original = scene();
    saveNow(document(), scratch.path("old.marey"));
    answerFileDialog(scratch.path("new.marey"));
    window().findChild<QAction*>("file.saveAs")->trigger();
    ASSERT_TRUE(window().files().isSaving());
    document().apply({}, renameObject(scene(), scene().objects[0]->id, "Later"));
    window().findChild<QAction*>("file.save")->trigger();
    ASSERT_TRUE(QTest::qWaitFor([&] { return !window().files().isSaving(); }));
    EXPECT_EQ(parseProject(readTextFile(scratch.path("old.marey")), {}), original);
    EXPECT_EQ(parseProject(readTextFile(scratch.path("new.marey")), {}), scene());
    EXPECT_FALSE(document().isModified());
}

TEST_F(BackgroundWindow, BakesThatNeedEachOtherEndAsAnExportsDo) {
    Scene shot;
    const NodeRef prey = put(shot, fewBirds("Prey"));
    const NodeRef hawks = put(shot, fewBirds("Hawks"));
    put(shot, {.name = "Fear", .parent = {hawks.object, 2}, .data = Zone{.swarm = prey}});
    document().reset(shot);
    EXPECT_EQ(document().caches().bakeOf(hawks.object), nullptr) << "The main thread samples nothing.";
    for (const int seed : {2, 3, 4}) {
        document().setValues({}, {{hawks, "seed", seed + 10}});
        QTest::qWait(seed);
        document().setValues({}, {{hawks, "seed", seed}});
        ASSERT_TRUE(QTest::qWaitFor([&] { return document().baker().isDone(); }));
        EXPECT_EQ(document().caches().bakeOf(prey.object)->flight, completeCaches(scene()).bakeOf(prey.object)->flight);
    }
}

TEST_F(BackgroundWindow, TerminatingTheEditorLeavesARecoveryCopy) {
    const Scratch scratch;
    const QString take = scratch.path("a.bvh");
    ASSERT_EQ(runMarey({"example", take, "--name", "walk"}).status, 0);
    // The second file is imported, which is an unsaved change. It is remembered as recent just before that.
    const QString second = scratch.write("b.bvh", readTextFile(take));
    QProcess editor;
    editor.start(MAREY_PROGRAM, {take, second});
    ASSERT_TRUE(QTest::qWaitFor(
        [&] {
            QSettings settings;
            settings.sync();
            return settings.value("recent").toStringList().contains(second);
        },
        60'000));
    editor.terminate();
    ASSERT_TRUE(editor.waitForFinished());
    const std::vector<Recovery> left = Autosave::abandoned();
    ASSERT_EQ(left.size(), 1U);
    EXPECT_EQ(parseProject(readTextFile(left[0].file), {}).objects.size(), 2U);
    Autosave::discard(left[0]);
}

} // namespace

} // namespace marey
