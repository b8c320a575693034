#include "core/edit/camera_edits.h"
#include "core/edit/edits.h"
#include "core/edit/key_marks.h"
#include "core/edit/lane_clipboard.h"
#include "core/edit/lane_edits.h"
#include "core/edit/parenting.h"
#include "core/io/project/project.h"
#include "core/scene/references.h"
#include "core/skeleton/walker.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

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

/// Every kind of lane has one item between seconds 2 and 3.
Scene sceneOfEveryLane() {
    Scene scene;
    Take take = walkingTake(9, 8, 24);
    take.contacts = {{FootPoint::LeftHeel, {2.25, 2.5}}, {FootPoint::LeftHeel, {6, 7}}};
    const NodeRef walker = put(scene, characterObject("Walker", take));
    const NodeRef wide = put(scene, {.name = "Wide", .data = Camera{}});
    const NodeRef close = put(scene, {.name = "Close", .data = Camera{}});
    const NodeRef birds = put(scene, fewBirds());
    scene = addCut(addCut(frozenScene(scene, birds.object), wide.object, 0).scene, close.object, 2.5).scene;
    return attach(attach(scene, close.object, walker, {54, 66}), close.object, wide, {100, 200});
}

TEST(Lanes, ASpanTakesItsCutsContactsAndAttachmentsAlong) {
    const Scene scene = sceneOfEveryLane();
    const LaneEdit moved = shiftItems(scene, itemsIn(scene, {}, {2, 3}), 1);
    EXPECT_EQ(moved.scene.cuts.at(1).time, 3.5);
    EXPECT_EQ(sceneContacts(*moved.scene.objects[0]).at(0).span, TimeSpan({3.25, 3.5}));
    EXPECT_EQ(moved.scene.findNamed("Close")->attachments.at(0).start, 3.25);
    EXPECT_EQ(spanOf(moved.scene, moved.items), TimeSpan({3, 4}));

    const Scene reversed = scaleItems(scene, itemsIn(scene, {}, {2, 3}), 2.5, -1).scene;
    EXPECT_EQ(sceneContacts(*reversed.objects[0]).at(0).span, TimeSpan({2.5, 2.75}));
}

TEST(Lanes, AnItemWithALengthCutsIntoWhatItLandsOn) {
    const Scene scene = sceneOfEveryLane();
    const ObjectId close = scene.findNamed("Close")->id;
    const LaneEdit pasted = pasteItems(scene, copyItems(scene, {{attachmentsLane(close), {0}}}), 5);
    std::vector<int> frames;
    for (const auto& [to, start, end] : pasted.scene.at(close).attachments)
        frames.insert(frames.end(),
                      {scene.settings.frameAt(start), scene.settings.frameAt(end), static_cast<int>(to.object)});
    EXPECT_EQ(frames, (std::vector{54, 66, 1, 100, 120, 2, 120, 132, 1, 132, 200, 2}));
    EXPECT_EQ(pasted.items.at(attachmentsLane(close)), KeyIndices{2});
}

LaneEdit randomLaneEdit(const Scene& scene, Dice& dice) {
    const double time = dice.real(0, 9);
    const LaneSelection items = itemsIn(scene, {}, {time, time + dice.real(0.1, 3)});
    switch (items.empty() ? 0 : dice.integer(0, 6)) {
    case 0:
        return deleteItems(scene, items);
    case 1:
    case 2:
        return scaleItems(scene, items, time, dice.real(-2, 2));
    case 3:
    case 4:
        return duplicateItems(scene, items, dice.real(0, 9));
    default:
        return shiftItems(scene, items, dice.real(-3, 3));
    }
}

TEST(Lanes, StayInOrderAndSaveThroughRandomEdits) {
    const Scene start = sceneOfEveryLane();
    for (unsigned seed = 0; seed < 20; ++seed) {
        Dice dice(seed);
        LaneEdit edit{start, {}};
        for (int step = 0; step < 15; ++step) {
            edit = randomLaneEdit(edit.scene, dice);
            ASSERT_EQ(existingItems(edit.scene, edit.items), edit.items);
            for (const Lane& lane : lanesIn(edit.scene, {}))
                for (int item = 1; item < lane.size(); ++item)
                    ASSERT_GT(lane.spanOf(item).start, lane.spanOf(item - 1).end - (lane.hasLengths() ? 1e-9 : 0))
                        << seed;
        }
        ASSERT_EQ(parseProject(projectText(edit.scene), {}), edit.scene) << seed;
    }
}

TEST(Lanes, APastedCutFindsItsCameraByNameAndNeverAnotherKind) {
    Scene source;
    source.cuts = {{1, put(source, {.name = "Wide", .data = Camera{}}).object}};
    const LaneClipboard clipboard = copyItems(source, {{cutsLane, {0}}});

    Scene other;
    const NodeRef box = put(other, {.name = "Box", .data = Prop{}});
    EXPECT_NE(errorOf([&] { pasteItems(other, clipboard, 2); }), "");
    EXPECT_TRUE(mentions(
        errorOf([&] { checkReferences(pasteItems(renameObject(other, box.object, "Wide"), clipboard, 2).scene); }),
        "not a camera"));
    const NodeRef wide = put(other, {.name = "Wide", .data = Camera{}});
    EXPECT_EQ(pasteItems(other, clipboard, 2).scene.cuts, (std::vector<Cut>{{2, wide.object, {"010"}}}));
}

} // namespace

} // namespace marey
