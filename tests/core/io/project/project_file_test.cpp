#include "core/document/document.h"
#include "core/edit/edits.h"
#include "core/io/project/project.h"
#include "core/skeleton/walker.h"
#include "tests/support/fixtures.h"

#include <QFileInfo>
#include <QThread>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>

namespace marey {

namespace {

TEST(Saving, KeepsOneBackupAndNoticesAnotherWriter) {
    const Scratch scratch;
    const QString path = scratch.path("a.marey");
    Document document;
    for (const char* name : {"One", "Two", "Three"}) {
        document.apply({}, addObject(document.scene(), {.name = name, .data = Marker{}}));
        saveNow(document, path);
    }
    EXPECT_EQ(scratch.files(), (QStringList{"a.marey", "a.marey.bak"}));
    EXPECT_EQ(parseProject(readTextFile(path + ".bak"), {}).objects.size(), 2U);
    scratch.write("a.marey", "theirs");
    EXPECT_THROW(saveNow(document, path), ChangedOnDisk);
    EXPECT_EQ(readTextFile(path), "theirs");
    saveNow(document, path, true);
    EXPECT_EQ(readTextFile(scratch.path("a.theirs.marey")), "theirs");
}

[[noreturn]] void saveForEver(std::span<const Scene> scenes, const QString& path, std::size_t turn) {
    while (true) {
        Document document;
        document.reset(scenes[turn++ % scenes.size()]);
        saveNow(document, path);
    }
}

TEST(Saving, AKilledProcessLeavesTheOldFileOrTheNewOneWhole) {
    const Scratch scratch;
    const QString path = scratch.path("a.marey");
    const std::array scenes{sceneOfTake("a", denseTake(walkingTake(9, 8, 120))),
                            sceneOfTake("b", denseTake(walkingTake(12, 8, 120)))};
    const std::array texts{projectText(scenes[0]), projectText(scenes[1])};
    writeFile(path, viewOf(texts[0]));
    Dice dice(9);
    std::set<QByteArray> seen;
    for (int round = 0; round < 40; ++round) {
        const pid_t saver = fork();
        ASSERT_GE(saver, 0);
        if (saver == 0)
            saveForEver(scenes, path, round);
        QThread::usleep(dice.integer(0, 150'000));
        kill(saver, SIGKILL);
        waitpid(saver, nullptr, 0);
        for (const QString& file : {path, path + ".bak"})
            ASSERT_TRUE(!QFileInfo::exists(file)
                            ? file != path
                            : std::ranges::count(texts, *seen.insert(readTextFile(file)).first) == 1);
    }
    EXPECT_EQ(seen.size(), 2U);
}

} // namespace

} // namespace marey
