#include "core/edit/edits.h"
#include "core/edit/key_marks.h"
#include "core/edit/lane_clipboard.h"
#include "core/edit/lane_edits.h"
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

} // namespace

} // namespace marey
