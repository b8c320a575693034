#include "core/document/document.h"
#include "core/edit/edits.h"
#include "core/edit/lane_clipboard.h"
#include "core/evaluate/baking.h"
#include "core/keys/key_styles.h"
#include "core/skeleton/walker.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

constexpr ObjectId one{1};
constexpr ObjectId two{2};

Scene keyedMarker() {
    Scene scene = addObject({}, {.name = "Marker", .data = Marker{}});
    for (const double time : {1.0, 2.0, 3.0})
        scene = keyValue(scene, {one}, keys::position, Vec3(time, 0, 0), time);
    return scene;
}

TEST(KeepingWork, KeyingAnEarlierFrameLeavesTheSameKeysSelected) {
    Document document;
    document.reset(keyedMarker());
    document.changeTools([](Tools& tools) { tools.autoKey = true; });
    document.select({{{one}}, itemsIn(document.scene(), {one}, {2, 2})});
    document.setValues("Move", {{{one}, keys::position, Vec3(9, 9, 9)}});
    EXPECT_EQ(spanOf(document.scene(), document.selection().items), TimeSpan({2, 2}));
    document.undoStack().undo();
    EXPECT_EQ(spanOf(document.scene(), document.selection().items), TimeSpan({2, 2}));
}

TEST(KeepingWork, SlidingOneRowOfTwoSwarmsIsTwoSteps) {
    Document document;
    document.reset(addObject(addObject({}, fewBirds()), fewBirds()));
    for (const ObjectId id : {one, two})
        for (const double size : {1.0, 2.0})
            document.setValues("Change Size", {{{id}, "size", size}}, Document::Merge::WithSame);
    EXPECT_EQ(document.undoStack().count(), 2);
}

TEST(KeepingWork, AnEditDuringADragIsAStepOfItsOwn) {
    Document document;
    document.reset(keyedMarker());
    document.beginGesture("Move Keys");
    document.updateGesture(shiftItems(document.scene(), itemsIn(document.scene(), {one}, {3, 3}), 1));
    const Scene dragged = document.scene();
    document.apply("Rename", renameObject(document.scene(), one, "Other"));
    ASSERT_EQ(document.undoStack().count(), 2);
    EXPECT_EQ(document.undoStack().text(0), "Move Keys");
    document.undoStack().undo();
    EXPECT_EQ(document.scene(), dragged);
}

TEST(KeepingWork, KeysPastedAcrossUnitsAndOrdersKeepTheirHandles) {
    Take source = walkingTake(1, 8, 24);
    for (const char* key : {keys::position, keys::rotation}) {
        Track& track = source.tracks.at({0, key});
        track = withRotationMode(track, RotationMode::Euler);
        for (int channel = 0; channel < 3; ++channel)
            track = setHandle(track, 2, channel, {HandleMode::Broken, 30.0 + channel, -20.0 * channel});
    }

    Skeleton skeleton = *source.skeleton;
    skeleton.joints[0].order = skeleton.joints[0].order == EulerOrder::YZX ? EulerOrder::XZY : EulerOrder::YZX;
    const Take target{skeleton, {}, 24, 0.01};
    const Scene scene = addObject(addObject({}, characterObject("A", source)), characterObject("B", target));
    const TrackSet pasted =
        pasteItems(scene, copyItems(scene, itemsIn(scene, {one, 0}, {0, 9})), 0, two).scene.at(two).tracks;
    for (const double time : {0.249, 0.251}) {
        const TrackId path{0, keys::position};
        const TrackId turn{0, keys::rotation};
        EXPECT_TRUE(isNear(0.01 * valueAt(pasted.at(path), time), valueAt(source.tracks.at(path), time)));
        EXPECT_LT(rotationAt(pasted.at(turn), time).angularDistance(rotationAt(source.tracks.at(turn), time)), 1e-5);
    }
}

TEST(KeepingWork, EachSaveConflictKeepsItsOwnCopy) {
    const Scratch scratch;
    Document document;
    document.reset(keyedMarker());
    saveNow(document, scratch.path("a.marey"));
    for (const char* theirs : {"first", "second"})
        saveNow(document, scratch.write("a.marey", theirs), true);
    EXPECT_EQ(readTextFile(scratch.path("a.theirs.marey")), "first");
    EXPECT_EQ(readTextFile(scratch.path("a.theirs-2.marey")), "second");
}

TEST(KeepingWork, TheHistoryDropsItsOldestStepsToStayWithinItsBudget) {
    // Each step replaces 80 kB of values.
    const auto withValues = [](double value) {
        Object marker{.name = "Marker", .data = Marker{}};
        marker.tracks[{objectNode, keys::scale}] = {
            .width = 1, .times = frameTimes(10, 24), .values = std::vector(10'000, value)};
        return addObject({}, marker);
    };
    Document document;
    document.history().setBudget(450'000);
    for (int step = 1; step <= 20; ++step) {
        document.apply(QString::number(step), withValues(step));
        if (step == 17)
            document.markSaved(document.scene(), {});
    }
    ASSERT_EQ(document.undoStack().count(), 5);
    EXPECT_TRUE(document.history().isCut() && document.isModified());
    document.undoStack().setIndex(2);
    EXPECT_TRUE(document.scene() == withValues(17) && !document.isModified());
    document.undoStack().setIndex(0);
    EXPECT_TRUE(document.scene() == withValues(15) && document.isModified());
}

TEST(KeepingWork, AFrozenFlockThatIsCutAndPastedKeepsItsPoses) {
    const Scene frozen = frozenScene(addObject({}, fewBirds()), one);
    const LaneSelection all = itemsIn(frozen, {one}, {0, 99});
    EXPECT_EQ(pasteItems(deleteItems(frozen, all).scene, copyItems(frozen, all), 0).scene, frozen);
}

TEST(KeepingWork, AnAttractorOnAFollowingCameraPullsToWhereTheCameraIs) {
    Scene scene = addObject({}, {.name = "Marker", .placement = {{50, 0, 0}}, .data = Marker{}});
    scene = addObject(scene, {.name = "Camera", .placement = {{0, 2, 0}}, .data = Camera{.follow = {one}}});
    scene = addObject(addObject(scene, {.name = "Attractor", .data = Attractor{{two}}}), fewBirds());
    const FlightInputs inputs = planCaches(scene).orders.at(0).inputs->at(0);
    EXPECT_TRUE(isNear(inputs.pulls.at(0).pull.at(0).points.at(0).cast<double>(), {50, 2, 0}));
}

} // namespace

} // namespace marey
