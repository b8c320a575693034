#include "core/edit/camera_edits.h"
#include "core/edit/character/posing.h"
#include "core/edit/derived.h"
#include "core/edit/edits.h"
#include "core/io/project/project.h"
#include "core/keys/key_styles.h"
#include "core/library/catalogue.h"
#include "core/view/view_snapshot.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

Viewpoint viewpointAt(const Scene& scene, ObjectId camera, double time) {
    return evaluate({scene, time}).cameras.at(camera);
}

Scene oneCamera(Camera camera = {}) {
    return addObject({}, {.name = "Camera", .data = std::move(camera)});
}

constexpr auto firstId = static_cast<ObjectId>(1);

TEST(Bryce, ThePublishedExamplesHold) {
    EXPECT_TRUE(isNear(BryceCamera{{0, 0}, {100, 0, 100}}.turnedTo({-45, 0}).origin.array().round(), {100, -71, 71}));
    const std::vector<BryceCamera> path =
        brycePath({{4, -68}, {394, -123, 10000}}, {{4, -68}, {394, -123, 3000}}, 10, false);
    ASSERT_EQ(path.size(), 10U);
    for (int frame = 0; frame < 10; ++frame)
        EXPECT_TRUE(isNear(path[frame].origin, {394, -123, 10000.0 - 700 * frame}));
    const BryceCamera high{{30, 0}, {100, -210, 237}};
    EXPECT_NEAR(high.scenePosition(100).y(), 3, 0.005);
    EXPECT_NEAR((fromEuler(high.sceneRotation(), Placement::order) * -Vec3::UnitZ()).y(), -0.5, 1e-12);
}

TEST(Bryce, ANewAngleNeverMovesTheCamera) {
    Dice dice(7);
    for (int trial = 0; trial < 300; ++trial) {
        Scene scene = setValue({oneCamera(), 0}, {{firstId}, keys::position, dice.vector(50)});
        scene = setValue({scene, 0}, {{firstId}, keys::rotation, dice.vector(400)});
        const DerivedRows rows = derivedRows(scene, {firstId}, false).front();
        Values typed = rows.values({scene, 0}, {firstId});
        const QString key = trial % 2 == 0 ? "angle_x" : "angle_y";
        typed.set(key, trial % 10 == 0 ? 90 : dice.real(-400, 400));
        const Vec3 before = viewpointAt(scene, firstId, 0).position;
        for (const ValueEdit& edit : rows.edit({scene, 0}, {firstId}, typed, key))
            scene = setValue({scene, 0}, {edit.node, edit.key, edit.value});
        EXPECT_TRUE(isNear(viewpointAt(scene, firstId, 0).position, before));
        EXPECT_EQ(rows.values({scene, 0}, {firstId})[key], typed[key]);
    }
}

TEST(Bryce, APathGoesTheShortWayAndDoesNotFlipLookingDown) {
    const std::vector<BryceCamera> path = brycePath({{80, 350}, {0, 0, 100}}, {{100, 10}, {0, 0, 100}}, 4, true);
    EXPECT_EQ(path[2].angle, Vec2(90, 0));
    EXPECT_EQ(path[4].angle, Vec2(100, 10));
    const Scene scene = keyBryceRows(oneCamera(), firstId, 0, path);
    for (int half = 0; half < 8; ++half)
        EXPECT_LT(toDegrees(viewpointAt(scene, firstId, half / 48.0)
                                .rotation.angularDistance(viewpointAt(scene, firstId, (half + 1) / 48.0).rotation)),
                  4);
    EXPECT_TRUE(isNear(aimAngles({0, -1, 0}, {0, 33, 5}), {-90, 33, 5}));
}

TEST(Cameras, EvenSpeedAndEasingPaceThePath) {
    Scene scene = oneCamera({.evenSpeed = true});
    for (const auto& [time, position] : std::map<double, Vec3>{{0, {0, 0, 0}}, {1, {8, 0, 1}}, {4, {10, 2, 6}}})
        scene = keyValue(scene, {firstId}, keys::position, position, time);
    const auto speed = [&](double time) {
        return (viewpointAt(scene, firstId, time + 0.02).position - viewpointAt(scene, firstId, time).position).norm() /
               0.02;
    };
    for (int step = 0; step < 39; ++step)
        EXPECT_NEAR(speed(step / 10.0) / speed(2), 1, 0.02);
    const double even = speed(2);
    scene = setValue({scene, 0}, {{firstId}, "easing", "both"});
    EXPECT_LT(speed(0), 0.03 * even);
    EXPECT_NEAR(speed(1.99), 1.5 * even, 0.03 * even);
}

Scene withStraightPath(const Scene& scene, ObjectId id) {
    return editObject(scene, id, [](Object& object) {
        Track& path = object.tracks.at({objectNode, keys::position});
        path = withInterpolation(path, Interpolation::Linear);
    });
}

TEST(Cameras, AnEasedCameraTakesTypedValuesAndABlendLeavesItsCuts) {
    Scene scene = keyValue(keyValue(oneCamera(), {firstId}, keys::position, Vec3(0, 0, 0), 0), {firstId},
                           keys::position, Vec3(8, 0, 0), 4);
    scene = withStraightPath(scene, firstId);
    scene = addCut(setValue({scene, 0}, {{firstId}, "easing", "out"}), firstId, 0).scene;
    EXPECT_TRUE(isNear(valuesAt(scene, {firstId}, 2)[keys::position].toVector(), {2, 0, 0}));
    EXPECT_TRUE(isNear(
        viewpointAt(setValue({scene, 2}, {{firstId}, keys::position, Vec3(2, 5, 0)}), firstId, 2).position, {2, 5, 0}));
    EXPECT_EQ(bridgeObject(scene, firstId, {1, 3}, RotationMode::Euler).cuts.size(), 1U);
}

TEST(Cameras, AimAndFollowAreDampedWithoutMemory) {
    Scene scene = addObject(oneCamera(), {.name = "Marker", .data = Marker{}});
    const NodeRef marker{scene.objects[1]->id};
    scene = keyValue(keyValue(scene, marker, keys::position, Vec3(0, 0, -5), 0), marker, keys::position,
                     Vec3(10, 0, -5), 10);
    scene = withStraightPath(scene, marker.object);
    scene = setValue({setValue({scene, 0}, {{firstId}, "aim", marker}), 0}, {{firstId}, "aim_damping", 2});
    scene = setValue({scene, 0}, {{firstId}, "aim_offset", Vec3(0, 1, 0)});
    EXPECT_TRUE(isNear(viewpointAt(scene, firstId, 6).forward(), Vec3(5, 1, -5).normalized()));
    scene = setValue({scene, 0}, {{firstId}, "follow", marker});
    EXPECT_TRUE(isNear(viewpointAt(scene, firstId, 0).position, {0, 0, 0}));
    EXPECT_TRUE(isNear(viewpointAt(scene, firstId, 6).position, {6, 0, 0}));
    EXPECT_TRUE(isNear(viewpointAt(importScene(oneCamera(), scene), marker.object, 6).position, {6, 0, 0}));
    EXPECT_TRUE(isNear(viewpointAt(removeObjects({scene, 0}, {marker.object}), firstId, 6).forward(), {0, 0, -1}));
}

TEST(Cameras, CirclesAndDanglingTargetsAreRefused) {
    const Scene scene = addObject(oneCamera(), {.name = "Other", .data = Camera{.aim = {firstId}}});
    EXPECT_TRUE(mentions(errorOf([&] { setValue({scene, 0}, {{firstId}, "follow", NodeRef{scene.objects[1]->id}}); }),
                         "circle"));
    EXPECT_TRUE(mentions(errorOf([] { parseProject(projectText(oneCamera({.aim = {static_cast<ObjectId>(9)}})), {}); }),
                         "does not exist"));
}

TEST(Cameras, TheFlyThroughCutsAndSaves) {
    const Scene scene = exampleScene("fly-through");
    const auto live = [](const Scene& shot, int frame) { return shot.at(shot.liveCamera(frame / 24.0)).name; };
    EXPECT_EQ(scene.settings.frames, 600);
    EXPECT_EQ(live(scene, 249), "Flying camera");
    EXPECT_EQ(live(scene, 250), "Tracking camera");
    const Scene recut = shiftItems(scene, itemsIn(scene, scopeOf(cutsLane), {10, 11}), 120 / 24.0).scene;
    EXPECT_EQ(recut.cuts.size(), 2U);
    EXPECT_EQ(live(recut, 599), "Tracking camera");
    EXPECT_TRUE(parseProject(projectText(scene), {}) == scene);
}

} // namespace

} // namespace marey
