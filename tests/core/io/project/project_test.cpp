#include "core/edit/edits.h"
#include "core/io/project/project.h"
#include "core/io/shot/positions.h"
#include "core/io/text/json_fields.h"
#include "core/library/catalogue.h"
#include "tests/support/fixtures.h"

#include <QJsonDocument>

namespace marey {

namespace {

const QString fixturePath = MAREY_SOURCE_DIR "/tests/data/version1.marey";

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
    EXPECT_TRUE(mentions(refusal("swarm", {{"count", 1e12}}), "Count must be"));
    EXPECT_TRUE(mentions(refusal("swarm", {{"motion", QJsonArray{QJsonObject{{"keyframe_rate", 0}}}}}),
                         "Keyframe rate must be"));
}

TEST(Project, ANewerOrDamagedFileIsRefusedWithTheCause) {
    const QByteArray text = projectText(exampleScene("walk"));
    const auto refusal = [&](const char* from, const char* to) {
        return errorOf([&] { parseProject(QByteArray(text).replace(from, to), "a.marey"); });
    };
    EXPECT_TRUE(
        mentions(refusal("\"version\": 2", "\"version\": 7"), "a.marey: The project was saved by a newer Marey"));
    EXPECT_TRUE(mentions(refusal("\"parent\": 0", "\"parent\": 99"), "“Walker”: The field “parent”"));
    EXPECT_TRUE(mentions(refusal("\"frames\": 240", "\"frames\": 1e11"), "(frames) must be between"));
    EXPECT_TRUE(mentions(refusal("\"format\":", "\"format\""), "a.marey:8:"));
}

TEST(VersionOne, TheFixtureKeepsItsCutsContactsAndHiddenObjects) {
    const Scene scene = parseProject(readTextFile(fixturePath), fixturePath);
    const QJsonValue walker = parseJsonObject(readTextFile(fixturePath), {})["objects"].toArray().first();
    const Contacts contacts = sceneContacts(*scene.findNamed("Walker"));
    ASSERT_EQ(countOf(contacts), walker["contacts"].toArray().size());
    EXPECT_NEAR(contacts.back().span.end, walker["contacts"].toArray().last()["end"].toDouble(), 1e-9);
    EXPECT_EQ(scene.at(scene.liveCamera(0)).name, "Crane");
    EXPECT_EQ(scene.at(scene.liveCamera(scene.settings.endTime())).name, "Rider");
    EXPECT_FALSE(scene.findNamed("Boned")->visible);
}

} // namespace

} // namespace marey
