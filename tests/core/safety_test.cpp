#include "core/document/document.h"
#include "core/edit/edits.h"
#include "core/io/project/project.h"
#include "core/io/shot/positions.h"
#include "core/io/text/json_fields.h"
#include "core/library/catalogue.h"
#include "core/skeleton/walker.h"
#include "tests/support/fixtures.h"
#include "tests/support/readers.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QThread>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace marey {

namespace {

const QString fixturePath = MAREY_SOURCE_DIR "/tests/data/version1.marey";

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

TEST(VersionOne, TheFixtureUsesEveryKindOfItsVersionAndOpensToTheSamePositions) {
    const Scene scene = parseProject(readTextFile(fixturePath), fixturePath);
    std::set<std::size_t> kinds;
    for (const Shared<Object>& object : scene.objects)
        kinds.insert(object->data.index());
    EXPECT_EQ(kinds.size(), 8U);
    EXPECT_EQ(parseProject(projectText(scene), {}), scene);

    QString printed;
    writePositions(scene, scene.settings.range(), [&](std::string_view text) { printed += toQString(text); });
    const auto placesIn = [](const QString& csv) {
        std::map<QString, Vec3> places;
        for (const QString& row : csv.split('\n', Qt::SkipEmptyParts).mid(1))
            places[row.section(',', 0, 1)] = {row.section(',', 2, 2).toDouble(), row.section(',', 3, 3).toDouble(),
                                              row.section(',', 4, 4).toDouble()};
        return places;
    };
    const std::map<QString, Vec3> now = placesIn(printed);
    const std::map<QString, Vec3> then = placesIn(readTextFile(MAREY_SOURCE_DIR "/tests/data/version1.csv"));
    ASSERT_GT(then.size(), 200U);
    for (const auto& [row, place] : then)
        ASSERT_TRUE(isNear(now.at(row), place, 1e-4)) << row.toStdString();
}

TEST(VersionOne, DanglingCircularAndAbsurdProjectsAreRefusedWithTheCause) {
    const auto refusal = [](const char* kind, const QJsonObject& parameters) {
        const QJsonObject object{{"id", 1}, {"name", "Odd"}, {"kind", kind}, {"parameters", parameters}};
        const QJsonObject project{{"format", "marey"},
                                  {"version", 1},
                                  {"next_id", 2},
                                  {"settings", QJsonObject()},
                                  {"objects", QJsonArray{object}}};
        return errorOf([&] { parseProject(QJsonDocument(project).toJson(), {}); });
    };
    EXPECT_TRUE(mentions(refusal("camera", {{"aim", QJsonArray{7, -1}}}), "id 7"));
    EXPECT_TRUE(mentions(refusal("swarm", {{"walk", QJsonArray{7, -1}}}), "id 7"));
    EXPECT_TRUE(mentions(refusal("camera", {{"aim", QJsonArray{1, -1}}}), "circle"));
    EXPECT_TRUE(mentions(refusal("camera", {{"follow", QJsonArray{1, -1}}}), "circle"));
    EXPECT_TRUE(mentions(refusal("swarm", {{"count", 1e12}}), "count"));
    EXPECT_TRUE(
        mentions(refusal("swarm", {{"motion", QJsonArray{QJsonObject{{"keyframe_rate", 0}}}}}), "keyframe_rate"));
}

QByteArray mutated(QByteArray text, Dice& dice) {
    static const std::vector<QByteArray> oddities{"",   "0", "-1", "1e308", "-1e11", "99999999999", "nan", "1e-300",
                                                  "\n", "{", "}",  "[]",    "null",  "\xff",        "2",   "0.5"};
    const int at = dice.integer(1, countOf(text) - 1);
    const QRegularExpressionMatch number =
        QRegularExpression("(?<=[ \\t])-?[0-9.]+").match(QString::fromLatin1(text), at);
    switch (dice.integer(0, 5)) {
    case 0:
        return text.left(at);
    case 1:
        return text.insert(at, text.mid(dice.integer(1, countOf(text) - 1), dice.integer(1, 60)));
    case 2:
        return text.replace(at, dice.integer(0, 8), dice.pick(oddities));
    default:
        return number.hasMatch() ? text.replace(number.capturedStart(), number.capturedLength(), dice.pick(oddities))
                                 : text;
    }
}

TEST(Readers, TakeOrRefuseSeededMutationsAndNeverFailOtherwise) {
    Dice dice(2026);
    for (const QByteArray& seed : readerSeeds()) {
        ASSERT_TRUE(feedReader(seed)) << int{seed[0]};
        int taken = 0;
        for (int round = 0; round < 400; ++round)
            ASSERT_NO_THROW(taken += feedReader(mutated(seed, dice)) ? 1 : 0) << int{seed[0]} << ", round " << round;
        EXPECT_TRUE(taken > 0 && taken < 400) << int{seed[0]};
    }
}

} // namespace

} // namespace marey
