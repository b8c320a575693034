#include "core/document/playback.h"
#include "core/edit/edits.h"
#include "core/edit/key_marks.h"
#include "core/edit/lane_clipboard.h"
#include "core/edit/lane_edits.h"
#include "core/edit/values.h"
#include "core/io/project/project.h"
#include "core/library/catalogue.h"
#include "core/skeleton/walker.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

Scene randomKeyEdit(const Scene& scene, ObjectId id, Dice& dice) {
    const double time = dice.real(0, 8);
    const LaneSelection keys = itemsIn(scene, {id}, {time, time + dice.real(0, 2)});
    if (keys.empty())
        return keyNode(scene, {id}, time);
    switch (dice.integer(0, 3)) {
    case 0:
        return shiftItems(scene, keys, dice.real(-3, 3)).scene;
    case 1:
        return scaleItems(scene, keys, time, dice.real(-2, 2)).scene;
    case 2:
        return duplicateItems(scene, keys, dice.real(0, 9)).scene;
    default:
        return deleteItems(scene, keys).scene;
    }
}

Scene randomEdit(const Scene& scene, Dice& dice) {
    const int choice = dice.integer(0, 11);
    if (scene.objects.empty() || choice == 0)
        return addObject(scene, dice.pick(addables()).make(scene, {dice.vector(5)}));
    const ObjectId id = dice.pick(scene.objects)->id;
    switch (choice) {
    case 1:
        return removeObjects({scene, 0}, {id});
    case 2:
        return duplicateObjects(scene, {id});
    case 3:
        return renameObject(scene, id, "Name " + QString::number(dice.integer(0, 3)));
    case 4:
        return shiftTake(scene, id, dice.real(-2, 2));
    case 5:
        return setValue({scene, dice.real(0, 9)}, {{id}, keys::position, dice.vector(5)}, dice.integer(0, 1) == 0);
    case 6:
        return keyNode(scene, {id}, dice.real(0, 9));
    default:
        return randomKeyEdit(scene, id, dice);
    }
}

TEST(History, RandomEditsUndoRedoAndSave) {
    for (const unsigned seed : {1, 2, 3}) {
        Dice dice(seed);
        Document document;
        std::vector<Scene> history{document.scene()};
        for (int step = 0; step < 150; ++step) {
            document.apply("Edit", randomEdit(document.scene(), dice));
            if (document.scene() != history.back())
                history.push_back(document.scene());
        }
        ASSERT_EQ(document.undoStack().count(), countOf(history) - 1);
        EXPECT_TRUE(parseProject(projectText(document.scene()), {}) == document.scene());
        for (int step = countOf(history) - 2; step >= 0; --step) {
            document.undoStack().undo();
            ASSERT_TRUE(document.scene() == history[step]);
        }
        for (int step = 1; step < countOf(history); ++step) {
            document.undoStack().redo();
            ASSERT_TRUE(document.scene() == history[step]);
        }
    }
}

TEST(SceneEdits, ANewRateKeepsTimesInSeconds) {
    const SceneSettings faster = withSetting({}, "fps", 60);
    EXPECT_EQ(faster.frames, 600);
    EXPECT_TRUE(mentions(errorOf([] { withSetting({}, "width", 99999); }), "between 1 and 8192"));
}

TEST(SceneEdits, AnEmptySceneAdoptsATakesRateAndLength) {
    const Scene first = importScene({}, sceneOfTake("A", walkingTake(2, 8, 120)));
    EXPECT_EQ(first.settings.rate, 120);
    EXPECT_EQ(first.settings.frames, 241);
    const Scene second = importScene(first, sceneOfTake("A", walkingTake(1, 8, 24)));
    EXPECT_TRUE(second.settings == first.settings);
    EXPECT_EQ(second.objects.back()->name, "A 2");
}

TEST(SceneEdits, KeysSnapToTheirTakesFramesAndReplaceWhatTheyLandOn) {
    const Scene scene = addObject({}, characterObject("A", walkingTake(1, 8, 120)));
    const LaneScope hips{scene.objects[0]->id, 0, keys::position};
    const Track& before = *tracksIn(scene, hips).front().track;
    const LaneEdit nudged = shiftItems(scene, itemsIn(scene, hips, {0, 0}), 0.0169);
    EXPECT_DOUBLE_EQ(tracksIn(nudged.scene, hips).front().track->time(0), 2.0 / 120);
    const LaneEdit dropped = shiftItems(scene, itemsIn(scene, hips, {0, 0}), 0.25);
    const Track& after = *tracksIn(dropped.scene, hips).front().track;
    EXPECT_EQ(after.size(), before.size() - 1);
    EXPECT_EQ(dropped.items.begin()->second, KeyIndices{1});
    EXPECT_TRUE(isNear(after.value(1), before.value(0)));
}

TEST(SceneEdits, PastedKeysKeepTheirStyleAndTheirSizeInMetres) {
    Take centimetres = walkingTake(1, 8, 24);
    centimetres.metresPerUnit = 0.01;
    centimetres.tracks.clear();
    const Scene scene = addObject(addObject({}, characterObject("A", denseTake(walkingTake(1, 8, 24)))),
                                  characterObject("B", centimetres));
    const LaneEdit pasted =
        pasteItems(scene, copyItems(scene, itemsIn(scene, {scene.objects[0]->id, 0}, {0, 9})), 0, scene.objects[1]->id);
    const Track& path = pasted.scene.objects[1]->tracks.at({0, keys::position});
    EXPECT_NEAR(valueAt(path, 1).z(), 125, 1e-9);
    EXPECT_EQ(path.interpolation, Interpolation::Linear);
}

TEST(SceneEdits, ASlowerTakeRateLengthensTheScene) {
    const Scene scene = sceneOfTake("A", walkingTake(1, 8, 120));
    EXPECT_EQ(setValue({scene, 0}, {{scene.objects[0]->id}, "take_fps", 60}).settings.frames, 241);
}

TEST(KeyMarks, MergeExactlyTheKeysThatAreTooClose) {
    Dice dice(4);
    std::vector<double> times{0};
    KeyMarks expected{{0, 0}};
    for (int key = 1; key < 5000; ++key) {
        times.push_back(times.back() + (dice.integer(0, 30) == 0 ? dice.real(0.05, 0.3) : dice.real(0.001, 0.02)));
        if (times.back() - expected.back().end > 0.1)
            expected.push_back({times.back(), times.back()});
        expected.back().end = times.back();
    }
    Object object = characterObject("A", walkingTake(1, 8, 24));
    object.tracks = {{{0, keys::position}, withKeys({}, times, std::vector<Vec3>(times.size(), Vec3::Zero()))}};
    EXPECT_TRUE(keyMarks(addObject({}, object), {}, {-1, 1e3}, 0.1) == expected);
}

TEST(PlaybackClock, LoopsWithoutLosingTime) {
    const SceneSettings settings{.rate = 10};
    EXPECT_NEAR(loopedTime(settings, {10, 19}, 1.5, 0.2), 1.7, 1e-12);
    EXPECT_NEAR(loopedTime(settings, {10, 19}, 1.5, 3.7), 1.2, 1e-12);
    EXPECT_NEAR(loopedTime(settings, {10, 19}, 5, 0), 1, 1e-12);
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
    EXPECT_TRUE(mentions(refusal("\"format\":", "\"format\""), "a.marey:4:"));
}

TEST(Files, AnAbandonedWriteLeavesTheOldFileWhole) {
    const Scratch scratch;
    const QString path = scratch.write("old.bvh", "old");
    std::stop_source stop;
    stop.request_stop();
    Warnings warnings;
    EXPECT_THROW(writeScene(exampleScene("walk"), path, {}, warnings, Progress(stop.get_token(), {})), Cancelled);
    EXPECT_EQ(readTextFile(path), "old");
    EXPECT_EQ(scratch.files(), QStringList{"old.bvh"});
}

} // namespace

} // namespace marey
