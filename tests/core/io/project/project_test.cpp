#include "core/base/limits.h"
#include "core/edit/edits.h"
#include "core/edit/lanes.h"
#include "core/io/project/project.h"
#include "core/io/shot/positions.h"
#include "core/io/text/json_fields.h"
#include "core/library/catalogue.h"
#include "core/skeleton/walker.h"
#include "tests/support/fixtures.h"

#include <QJsonDocument>

namespace marey {

namespace {

const QString fixturePath = MAREY_SOURCE_DIR "/tests/data/version1.marey";

std::map<QString, Vec3> placesIn(const QString& csv) {
    std::map<QString, Vec3> places;
    for (const QString& row : csv.split('\n', Qt::SkipEmptyParts).mid(1))
        places[row.section(',', 0, 1)] = {row.section(',', 2, 2).toDouble(), row.section(',', 3, 3).toDouble(),
                                          row.section(',', 4, 4).toDouble()};
    return places;
}

/// A released version's fixture, whose positions must be those that were noted when it was saved.
Scene checkedFixture(int version, std::size_t kindCount) {
    const QString stem = QString(MAREY_SOURCE_DIR "/tests/data/version%1").arg(version);
    const QByteArray text = readTextFile(stem + ".marey");
    EXPECT_EQ(QJsonDocument::fromJson(text)["version"].toInt(), version);
    Warnings warnings;
    Scene scene = parseProject(text, stem, &warnings);
    std::set<std::size_t> kinds;
    for (const Shared<Object>& object : scene.objects)
        kinds.insert(object->data.index());
    EXPECT_EQ(kinds.size(), kindCount);
    EXPECT_EQ(parseProject(projectText(scene), {}), scene);

    QString printed;
    writePositions(scene, scene.settings.range(), [&](std::string_view rows) { printed += toQString(rows); });
    const std::map<QString, Vec3> now = placesIn(printed);
    const std::map<QString, Vec3> then = placesIn(readTextFile(stem + ".csv"));
    EXPECT_GT(then.size(), 200U);
    const auto moved =
        std::ranges::find_if(then, [&](const auto& row) { return !isNear(now.at(row.first), row.second, 1e-4); });
    EXPECT_EQ(moved == then.end() ? QString() : moved->first, "");
    return scene;
}

TEST(VersionOne, TheFixtureUsesEveryKindOfItsVersionAndOpensToTheSamePositions) {
    checkedFixture(1, 8);
}

TEST(VersionTwo, TheFixtureUsesEveryKindAndLaneOfItsVersionAndOpensToTheSamePositions) {
    const Scene scene = checkedFixture(2, 13);
    std::set<LaneKind> lanes;
    for (const auto& [lane, items] : itemsIn(scene, {}, {-100, 100}))
        lanes.insert(lane.kind);
    EXPECT_EQ(lanes.size(), 10U);
    const Character& actor = characterOf(*scene.findNamed("Actor"));
    EXPECT_TRUE(actor.layers.size() == 2 && actor.layers[1].strips->front().reversed && actor.strips->back().pinned);
    const auto& people = *scene.findNamed("People")->as<Swarm>();
    EXPECT_TRUE(people.directions.states.size() == 2 && people.cast.size() == 1 && people.boids.size() == 2);
    EXPECT_TRUE(scene.extraShots.size() == 1 && scene.cuts.front().slate.notes == "Wider");
    EXPECT_NEAR(scene.findNamed("Tone")->as<Sound>()->duration, 1, 0.05);
}

TEST(Limits, TooManyStripsShotsOrMarkersAreRefusedAtOnce) {
    const QJsonObject sound =
        QJsonDocument::fromJson(readTextFile(MAREY_SOURCE_DIR "/tests/data/version2.marey")).object();
    const auto repeated = [](const QJsonValue& list, int count, const char* timeKey) {
        QJsonArray many;
        QJsonObject item = list[0].toObject();
        for (int index = 0; index < count; ++index) {
            if (timeKey)
                item[timeKey] = index;
            many << item;
        }
        return many;
    };
    const auto refusal = [&](const char* key, const QJsonArray& list) {
        QJsonObject project = sound;
        project[key] = list;
        return errorOf([&] { parseProject(QJsonDocument(project).toJson(), {}); });
    };
    EXPECT_EQ(refusal("markers", repeated(sound["markers"], limits::markers, "time")), "");
    EXPECT_TRUE(
        mentions(refusal("markers", repeated(sound["markers"], limits::markers + 1, "time")), "at most 20000 markers"));
    EXPECT_TRUE(mentions(refusal("cuts", repeated(sound["cuts"], limits::shots + 1, "time")), "at most 2000 shots"));
    EXPECT_TRUE(mentions(errorOf([] { checkStrips(Strips(limits::strips + 1)); }), "at most 2000 strips"));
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

TEST(Limits, ASkinCountsForEachCharacterThatItIsWrittenFor) {
    Object figure = characterObject("A", standingTake());
    Mesh mesh = *shapeMesh(Shape::Box);
    mesh.texture = QByteArray(20'000'000, 'x');
    std::get<Character>(figure.data).skin = modelOfMesh("Skin", mesh);
    Scene scene;
    for (int copy = 0; copy < 50; ++copy)
        scene = addObject(std::move(scene), figure);
    EXPECT_TRUE(mentions(errorOf([&] { projectText(scene); }), "larger than the limit"));
}

TEST(Json, AListIsNotTakenForAnEmptyObject) {
    EXPECT_TRUE(mentions(errorOf([] { parseJsonObject(R"([["Hips", "root"]])", "map.json"); }), "JSON object"));
}

} // namespace

} // namespace marey
