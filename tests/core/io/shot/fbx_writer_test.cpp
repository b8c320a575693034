#include "core/edit/character/clip_edits.h"
#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/io/fbx/fbx_file.h"
#include "core/library/catalogue.h"
#include "core/scene/shots.h"
#include "core/skeleton/walker.h"
#include "tests/support/models.h"
#include "tests/support/performance.h"
#include "tests/support/sightings.h"

namespace marey {

namespace {

std::vector<FbxRecord> fbxObjectsIn(const QString& path, const char* type) {
    std::vector<FbxRecord> found;
    std::ranges::copy_if(parseFbx(readBinaryFile(path)).root["Objects"].children, std::back_inserter(found),
                         [&](const FbxRecord& record) { return record.name == type; });
    return found;
}

QStringList fbxNamesIn(const QString& path, const char* type) {
    QStringList names;
    for (const FbxRecord& record : fbxObjectsIn(path, type))
        names << QString::fromUtf8(record.text(1).split(0).front());
    return names;
}

TEST(FbxWriter, AnglesNeverJumpThoughACameraCirclesAndABoxTumbles) {
    const Scratch scratch;
    Scene scene;
    const NodeRef camera = put(scene, {.name = "Camera", .data = Camera{}});
    const NodeRef box = put(scene, {.name = "Box", .data = Prop{}});
    for (int second = 0; second <= 10; ++second) {
        scene = keyValue(scene, camera, keys::rotation, Vec3(1, 100.0 * second, 0), second);
        scene = keyValue(scene, box, keys::rotation, Vec3(100.0 * second, 20, 5), second);
    }
    const QString path = exported(scene, scratch.path("a.fbx"));
    double widest = 0;
    for (const FbxRecord& curve : fbxObjectsIn(path, "AnimationCurve")) {
        const std::span<const double> values = curve["KeyValueFloat"].array();
        for (std::size_t key = 1; key < values.size(); ++key)
            ASSERT_LT(std::abs(values[key] - values[key - 1]), 12);
        widest = std::max(widest, std::abs(values.back() - values.front()));
    }
    EXPECT_GT(widest, 990);
    Disagreement found;
    found.add(sightingOf({scene, 100 / 24.0}), assimpsSightings({path, {0, 100}}).back());
    EXPECT_TRUE(agrees(found));
}

TEST(FbxWriter, KeysLieOnTheFramesOfTheStatedRate) {
    const Scratch scratch;
    for (const double rate : {25.0, 30 / 1.001, 17.5}) {
        const QString path = exported(exampleScene("walk"), scratch.path("a.fbx"), {.rate = rate});
        EXPECT_NEAR(Imported(path).scene.settings.rate, rate, 1e-9);
        std::size_t most = 0;
        for (const FbxRecord& curve : fbxObjectsIn(path, "AnimationCurve")) {
            most = std::max(most, curve["KeyTime"].array().size());
            for (const double ticks : curve["KeyTime"].array())
                ASSERT_NEAR(std::remainder(ticks / 46'186'158'000 * rate, 1), 0, 1e-8);
        }
        EXPECT_EQ(most, std::floor(exampleScene("walk").settings.endTime() * rate) + 1);
    }
}

TEST(FbxWriter, EachClipIsATakeOfOneCharacter) {
    const Scratch scratch;
    Scene scene = addClip(scenePlaying({ownWalkClip()}), {"Stand", standingTake()});
    put(scene, {.name = "Box", .data = Prop{}});
    Warnings warnings;
    writeScene(scene, scratch.path("a.fbx"), {.takes = TakeSplit::Clips}, warnings);
    EXPECT_TRUE(mentions(warnings.join(' '), "only the character"));
    const std::vector<Clip> clips = projectClips(scene);
    ASSERT_EQ(fbxNamesIn(scratch.path("a.fbx"), "AnimationStack"), (QStringList{clips[0].name, clips[1].name}));
    for (int take = 0; take < 2; ++take) {
        Disagreement found;
        found.add(sightingOf({scenePlaying({clips[take]}), 12 / scene.settings.rate}),
                  assimpsSightings({scratch.path("a.fbx"), {0, 12}}, take).back());
        EXPECT_TRUE(agrees(found));
    }
    EXPECT_TRUE(
        mentions(errorOf([&] { exported(exampleScene("birds"), scratch.path("b.fbx"), {.takes = TakeSplit::Clips}); }),
                 "needs a character"));
}

TEST(FbxWriter, EachShotIsATakeWithItsOwnCamera) {
    const Scratch scratch;
    Scene scene = exampleScene("square");
    scene = removeObjects({scene, 0}, scene.swarms());
    scene.extraShots.push_back({{1, 2}, scene.cuts.back().camera, {"Again", {}, 9}});
    const QString path = exported(scene, scratch.path("a.fbx"), {.takes = TakeSplit::Shots});
    const std::vector<Shot> shots = editOf(scene);
    ASSERT_EQ(fbxNamesIn(path, "AnimationStack").size(), countOf(shots));
    for (const Shot& shot : shots) {
        const Imported take(path, {.animation = shot.slate.name});
        EXPECT_EQ(take.scene.settings.frames, shot.frames.count());
        const Viewpoint ours = Evaluator(scene, scene.settings.timeOf(shot.frames.first + 5)).viewpointOf(shot.camera);
        const Viewpoint theirs =
            Evaluator(take.scene, scene.settings.timeOf(5)).viewpointOf(take.scene.findNamed("Shots")->id);
        EXPECT_TRUE(isSamePose(theirs.world(), ours.world(), 1e-4));
        EXPECT_NEAR(theirs.verticalFov, ours.verticalFov, 1e-3);
    }
}

TEST(FbxWriter, NamesStayTextAndAreUnique) {
    const Scratch scratch;
    Scene scene = sceneOfTake("Zoë \"=1\" 歩く", walkingTake(1, 30, 30));
    put(scene, characterObject("a::b", walkingTake(1, 30, 30)));
    put(scene, {.name = "a_:b", .data = Marker{}});
    QStringList names = fbxNamesIn(exported(scene, scratch.path("a.fbx")), "Model");
    EXPECT_EQ(names.removeDuplicates(), 0);
    for (const char* name : {"Zoë \"=1\" 歩く", "Hips", "a_:b", "a_:b:Hips", "a_:b_2"})
        EXPECT_TRUE(names.contains(name)) << name;
}

TEST(FbxWriter, ColoursTexturesAndVisibilityComeBack) {
    const Scratch scratch;
    Warnings warnings;
    const Object textured = propOfModel(readModel(assimpModel("glTF2/BoxTextured-glTF/BoxTextured.gltf"), warnings));
    EXPECT_EQ(Imported(exported(addObject({}, textured), scratch.path("a.fbx"))).firstMesh().texture,
              textured.as<Prop>()->imported->parts.front().mesh->texture);

    Scene scene;
    const NodeRef box = put(scene, {.name = "Box", .data = Prop{.colour = {0.8, 0.3, 0.1}, .opacity = 0.5}});
    scene = keyValue(keyValue(scene, box, keys::visible, true, 0), box, keys::visible, false, 1);
    const Imported back(exported(scene, scratch.path("b.fbx")));
    EXPECT_TRUE(isNear(back.firstMesh().vertices[0].colour.cast<double>(), {0.8, 0.3, 0.1}, 1e-5));
    EXPECT_EQ(back.firstMesh().opacity, 0.5);
    EXPECT_TRUE(!back.verticesOn(23).empty() && back.verticesOn(24).empty());
}

TEST(FbxWriter, OnlyPropsOfOneColourShareAGeometry) {
    const Scratch scratch;
    Scene scene;
    for (const double red : {0.2, 0.9, 0.2})
        put(scene, {.name = "Box", .data = Prop{.colour = {red, 0, 0}}});
    EXPECT_EQ(fbxObjectsIn(exported(scene, scratch.path("a.fbx")), "Geometry").size(), 2);
}

TEST(FbxWriter, TheSameSceneGivesTheSameBytes) {
    const Scratch scratch;
    EXPECT_EQ(readBinaryFile(exported(exampleScene("walk"), scratch.path("a.fbx"))),
              readBinaryFile(exported(exampleScene("walk"), scratch.path("b.fbx"))));
}

} // namespace

} // namespace marey
