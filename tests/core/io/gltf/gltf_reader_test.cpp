#include "core/edit/edits.h"
#include "core/io/project/project.h"
#include "core/io/text/files.h"
#include "core/library/catalogue.h"
#include "core/skeleton/walker.h"
#include "tests/support/models.h"

#include <QImage>

namespace marey {

namespace {

class GltfReading : public testing::Test {
protected:
    Imported read(const GltfSketch& sketch, const ReadOptions& options = {}) const {
        return Imported(sketch.writeTo(scratch), options);
    }

    static GltfSketch box() { return GltfSketch(R"({"nodes": [{"name": "Box", "mesh": 0}]})"); }

    /// Two bones, one above the other, bound upright. The file has the upper one at `pose`.
    static GltfSketch arm(const QByteArray& pose = {}) {
        GltfSketch sketch(R"({"nodes": [{"name": "a", "children": [1]}, {"name": "b", "translation": [0, 1, 0])" +
                          pose +
                          R"(}, {"mesh": 0, "skin": 0}], "skins": [{"joints": [0, 1], "inverseBindMatrices": 1}]})");
        sketch.addAccessor(
            {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1}, "MAT4");
        sketch.set("JOINTS_0", sketch.addAccessor({0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0}, "VEC4", 5121));
        sketch.set("WEIGHTS_0", sketch.addAccessor({255, 0, 0, 0, 128, 127, 0, 0, 255, 0, 0, 0}, "VEC4", 5121, true));
        return sketch;
    }

    Scratch scratch;
};

TEST_F(GltfReading, StepAndCubicKeysStayWhatTheyAre) {
    const Imported stepped = read(box().key("a", 0, "translation", {0, 1, 20.1}, {0, 0, 0, 0, 2, 0, 0, 5, 0}, "STEP"));
    EXPECT_EQ(stepped.objects(), "prop:Box");
    EXPECT_TRUE(isNear(stepped.placeOf("Box", 29), {0, 0, 0}) && isNear(stepped.placeOf("Box", 30), {0, 2, 0}) &&
                isNear(stepped.placeOf("Box", 603), {0, 5, 0}));

    // Thrown up at 6 m/s and caught as fast after 2 s: y = 6t − 3t².
    const Imported thrown = read(box().key("a", 0, "translation", {0, 2},
                                           {0, 0, 0, 0, 0, 0, 1, 6, 0, 1, -6, 0, 2, 0, 0, 0, 0, 0}, "CUBICSPLINE"));
    const Track& path = thrown.scene.objects[0]->tracks.at({objectNode, keys::position});
    EXPECT_TRUE(path.size() == 2 && path.interpolation == Interpolation::Bezier);
    EXPECT_TRUE(isNear(thrown.placeOf("Box", 15), {0.5, 2.25, 0}, 1e-7));
}

TEST_F(GltfReading, ACubicRotationIsTheNormalisedCurveOfItsQuaternions) {
    const Imported file =
        read(box().key("a", 0, "rotation", {0, 1},
                       {0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0}, "CUBICSPLINE"));
    for (int frame = 0; frame <= 30; ++frame) {
        const double eased = std::pow(frame / 30.0, 2) * (3 - frame / 15.0);
        EXPECT_TRUE(isNear(file.verticesOn(frame)[1],
                           axisRotation(2, toDegrees(2 * std::atan2(eased, 1 - eased))) * Vec3::UnitX(), 2e-4))
            << frame;
    }
}

TEST_F(GltfReading, NormalisedWeightsAndRotationsAreFractions) {
    GltfSketch sketch = arm();
    const Imported file = read(sketch.key(
        "a", 1, "rotation", {0, 1}, sketch.addAccessor({0, 0, 0, 32767, 0, 0, 23170, 23170}, "VEC4", 5122, true)));
    EXPECT_NEAR(file.firstMesh().vertices[1].weights[1], 127 / 255.0, 1e-6);
    EXPECT_TRUE(isNear(file.verticesOn(30)[1], (128 * Vec3(1, 0, 0) + 127 * Vec3(1, 2, 0)) / 255, 1e-5));
}

TEST_F(GltfReading, ARigThatIsSavedInAPoseRestsAsItWasBound) {
    const Imported file =
        read(arm(R"(, "rotation": [0, 0, 1, 0])").key("a", 1, "rotation", {0, 1}, {0, 0, 1, 0, 0, 0, 0, 1}));
    EXPECT_TRUE(isNear(file.verticesOn(0)[1], (128 * Vec3(1, 0, 0) + 127 * Vec3(-1, 2, 0)) / 255, 1e-5));
    EXPECT_TRUE(isNear(file.verticesOn(30)[1], {1, 0, 0}, 1e-5));
    EXPECT_TRUE(isNear(file.firstMesh().vertices[1].position.cast<double>(), {1, 0, 0}, 1e-6));
}

TEST_F(GltfReading, ARigNeedsNoClipAndNoMesh) {
    EXPECT_EQ(read(arm()).objects(), "character:a");
    const Imported bare = read(GltfSketch(
        R"({"nodes": [{"name": "x", "children": [1]}, {"name": "x", "translation": [0, 1, 0], "children": [2]}, {"translation": [0, 1, 0]}]})"));
    EXPECT_EQ(bare.scene.objects[0]->skeleton().names().join(' '), "x x_2 nodes[2]");
    EXPECT_EQ(parseProject(projectText(bare.scene), {}), bare.scene);
}

TEST_F(GltfReading, NamesakesAndStillPartsKeepTheirPlacesInTheHierarchy) {
    GltfSketch sketch(
        R"({"nodes": [{"name": "A", "mesh": 0, "children": [1], "translation": [-2, 0, 0], "scale": [2, 2, 2]}, {"name": "Wheel", "mesh": 0},
                                    {"name": "B", "children": [3], "translation": [2, 0, 0]}, {"name": "Wheel", "mesh": 0}]})");
    const Imported file = read(sketch.key("Up", 1, "translation", {0, 1}, {0, 0, 0, 0, 1, 0})
                                   .key("On", 3, "translation", {0, 1}, {0, 0, 0, 0, 0, 3}));
    EXPECT_EQ(file.objects(), "prop:A prop:Wheel group:B prop:Wheel 2 group:a");
    EXPECT_TRUE(file.animations[0].plays && file.animations[1].plays);
    EXPECT_TRUE(isNear(file.placeOf("Wheel", 30), {-2, 2, 0}) && isNear(file.placeOf("Wheel 2", 30), {2, 0, 3}));
    EXPECT_TRUE(isNear(file.boundsOn(30).max(), {3, 4, 3}, 1e-6));
    EXPECT_EQ(file.verticesOn(0).size(), 9U);
}

TEST_F(GltfReading, EveryAnimationIsAClipAndTheFirstThatMovesPlays) {
    GltfSketch sketch = box();
    sketch.key("Rest", 0, "translation", {0, 1}, {0, 0, 0, 0, 0, 0})
        .key("Go", 0, "translation", {0, 1}, {0, 0, 0, 3, 0, 0})
        .key("Up", 0, "translation", {0, 2}, {0, 0, 0, 0, 4, 0});
    const Imported file = read(sketch);
    ASSERT_EQ(file.scene.clips.size(), 3U);
    EXPECT_TRUE(file.scene.clips[0].name == "Rest" && file.scene.clips[0].take->duration() == 1);
    EXPECT_TRUE(isNear(file.placeOf("a/Box", 30), {3, 0, 0}));
    EXPECT_TRUE(isNear(read(sketch, {.animation = "Up"}).placeOf("a/Box", 30), {0, 2, 0}));
    EXPECT_TRUE(isNear(read(sketch, {.animation = "Rest"}).placeOf("a/Box", 30), {0, 0, 0}));
    EXPECT_TRUE(mentions(errorOf([&] { read(sketch, {.animation = "Run"}); }), "Rest, Go, Up"));
}

TEST_F(GltfReading, ScaleIsPlayedEvenFromZero) {
    EXPECT_TRUE(
        isNear(read(box().key("a", 0, "scale", {0, 1}, {1, 1, 1, 1, 3, 1})).boundsOn(30).max(), {1, 3, 0}, 1e-6));
    GltfSketch growing(R"({"nodes": [{"name": "Box", "mesh": 0, "scale": [0, 0, 0]}]})");
    const Imported grown = read(growing.key("a", 0, "scale", {0, 1}, {0, 0, 0, 2, 2, 2}));
    EXPECT_TRUE(grown.boundsOn(0).sizes().norm() < 1e-3 && isNear(grown.boundsOn(30).max(), {2, 2, 0}, 1e-6));
}

/// Random trees with random keys, against the product of their matrices.
TEST_F(GltfReading, AnyHierarchyPlaysAsItsMatricesSay) {
    Dice dice(7);
    for (int trial = 0; trial < 60; ++trial) {
        constexpr int count = 4;
        GltfSketch sketch("{}");
        std::vector<QJsonObject> nodes(count);
        std::vector<Affine> atEnd;
        for (int node = 0; node < count; ++node) {
            const Vec3 place = dice.vector(2);
            const Quat turn = fromEuler(dice.vector(180), EulerOrder::XYZ);
            const double size = dice.real(0.5, 2) * (dice.integer(0, 5) == 0 ? -1 : 1);
            JointPose last{place, turn, Vec3::Constant(size)};
            nodes[node] = {{"mesh", 0},
                           {"translation", QJsonArray{place.x(), place.y(), place.z()}},
                           {"rotation", QJsonArray{turn.x(), turn.y(), turn.z(), turn.w()}},
                           {"scale", QJsonArray{size, size, size}}};
            if (dice.integer(0, 2) == 0) {
                last = {dice.vector(2), fromEuler(dice.vector(180), EulerOrder::XYZ),
                        size * (Vec3::Ones() + (dice.integer(0, 1) == 0 ? dice.vector(0.5) : Vec3::Constant(0.5)))};
                sketch
                    .key("a", node, "translation", {0, 1},
                         {0, 0, 0, last.translation.x(), last.translation.y(), last.translation.z()})
                    .key("a", node, "rotation", {0, 1},
                         {0, 0, 0, 1, last.rotation.x(), last.rotation.y(), last.rotation.z(), last.rotation.w()})
                    .key("a", node, "scale", {0, 1},
                         {size, size, size, last.scale.x(), last.scale.y(), last.scale.z()});
            }
            const int parent = dice.integer(-1, node - 1);
            if (parent >= 0)
                nodes[parent]["children"] = nodes[parent]["children"].toArray() + node;
            atEnd.push_back((parent < 0 ? Affine::Identity() : atEnd[parent]) *
                            composeTransform(last.translation, last.rotation, last.scale));
        }
        sketch.json()["nodes"] = QJsonArray{nodes[0], nodes[1], nodes[2], nodes[3]};
        const std::vector<Vec3> vertices = read(sketch).verticesOn(30);
        ASSERT_EQ(countOf(vertices), 3 * count) << trial;
        for (const Affine& world : atEnd)
            for (const Vec3& corner : {Vec3(1, 0, 0), Vec3(0, 1, 0)})
                ASSERT_TRUE(std::ranges::any_of(vertices, [&](const Vec3& vertex) {
                    return isNear(vertex, world * corner, 1e-4);
                })) << trial;
    }
}

TEST_F(GltfReading, CamerasAndLightsComeBackAsTheyWereWritten) {
    Scene scene = exampleScene("fly-through");
    const NodeRef lamp = put(
        scene,
        {.name = "Lamp", .placement = {{1, 3, 2}, {20, 30, 0}}, .data = Light{LightType::Spot, {1, 0.5, 0.2}, 4, 40}});
    Warnings warnings;
    writeScene(scene, scratch.path("a.glb"), {}, warnings);
    const Scene back = Imported(scratch.path("a.glb")).scene;
    for (const ObjectId camera : scene.cameras()) {
        const Viewpoint theirs = Evaluator(back, 7).viewpointOf(back.findNamed(scene.at(camera).name)->id);
        EXPECT_TRUE(isSamePose(theirs.world(), Evaluator(scene, 7).viewpointOf(camera).world(), 1e-4));
        EXPECT_NEAR(theirs.verticalFov, Evaluator(scene, 7).viewpointOf(camera).verticalFov, 1e-3);
    }
    const Light light = *back.findNamed("Lamp")->as<Light>();
    EXPECT_TRUE(light.type == LightType::Spot && isNear(light.colour, {1, 0.5, 0.2}, 1e-5) &&
                isNear({light.intensity, light.cone, light.softness}, {4, 40, 0.25}, 1e-4));
    EXPECT_TRUE(
        isSamePose(Evaluator(back, 0).worldOf({back.findNamed("Lamp")->id}), Evaluator(scene, 0).worldOf(lamp), 1e-5));
}

TEST_F(GltfReading, TexturesAreFoundTransformedAndCutOut) {
    QImage clear(2, 2, QImage::Format_ARGB32);
    clear.fill(Qt::transparent);
    ASSERT_TRUE(clear.save(scratch.path("my tex+1.png")));
    GltfSketch sketch(
        R"({"nodes": [{"mesh": 0}], "images": [{"uri": "my%20tex+1.png"}], "samplers": [{"wrapS": 33071}], "textures": [{"source": 0, "sampler": 0}],
        "materials": [{"alphaMode": "MASK", "alphaCutoff": 0.25, "pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "texCoord": 1,
            "extensions": {"KHR_texture_transform": {"offset": [0.5, 0.25], "rotation": 1.5707963268, "scale": [2, 1]}}}}}]})");
    const Imported file =
        read(sketch.set("TEXCOORD_1", sketch.addAccessor({0, 0, 1, 0, 0, 1}, "VEC2")).set("material", 0, false));
    EXPECT_EQ(file.warnings, "");
    // (1, 0) is scaled to (2, 0), turned to (0, −2), and moved to (0.5, −1.75); then V runs up.
    const Mesh& mesh = file.firstMesh();
    EXPECT_TRUE(isNear({mesh.vertices[1].uv[0], mesh.vertices[1].uv[1], mesh.cutOff}, {0.5, 2.75, 0.25}, 1e-6));
    EXPECT_TRUE(mesh.wraps[0] == Wrap::Clamp && mesh.wraps[1] == Wrap::Repeat);

    ASSERT_EQ(runMarey({"convert", scratch.path("a.gltf"), scratch.path("b.glb")}).status, 0);
    EXPECT_EQ(Imported(scratch.path("b.glb")).firstMesh().emptied(), mesh.emptied());
    const auto showsAnything = [&](const QString& path) {
        runMarey({"render", path, scratch.path("b.png"), "--frames", "0", "--size", "64x64", "--alpha"});
        const QImage alpha = QImage(scratch.path("b.png")).convertedTo(QImage::Format_Alpha8);
        return std::ranges::any_of(std::span(alpha.constBits(), alpha.sizeInBytes()), std::identity());
    };
    EXPECT_FALSE(showsAnything(scratch.path("b.glb")));
    EXPECT_TRUE(showsAnything(scratch.write("c.gltf", readTextFile(scratch.path("a.gltf")).replace("MASK", "OPAQUE"))));
}

TEST_F(GltfReading, WhatIsLeftOutIsNamed) {
    GltfSketch sketch(
        R"({"nodes": [{"mesh": 0}, {"name": "Aside", "mesh": 0}], "scenes": [{"nodes": [0]}], "extensionsUsed": ["VRMC_springBone"],
        "images": [{"uri": "bumps.png"}], "textures": [{"source": 0}],
        "materials": [{"name": "Glass", "alphaMode": "BLEND", "normalTexture": {"index": 0}, "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.3]}}]})");
    const Imported file =
        read(sketch.set("material", 0, false).set("targets", QJsonArray{QJsonObject{{"POSITION", 0}}}, false));
    const QString& warnings = file.warnings;
    EXPECT_TRUE(file.firstMesh().seeThrough && file.firstMesh().opacity == 0.3);
    for (const char* part : {"Morphs", "Aside", "VRMC_springBone", "bumps.png"})
        EXPECT_TRUE(mentions(warnings, part));
    EXPECT_TRUE(
        mentions(errorOf([&] { read(sketch.set("indices", sketch.addAccessor({0, 1, 3}, "SCALAR", 5123), false)); }),
                 "indices"));
}

TEST_F(GltfReading, DracoAndVersionOneGoOnOpening) {
    const Box plain = Imported(assimpModel("glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb")).boundsOn(0);
    const Box packed = Imported(assimpModel("glTF2/draco/2CylinderEngine.gltf")).boundsOn(0);
    EXPECT_TRUE(packed.min().isApprox(plain.min(), 1e-3) && packed.max().isApprox(plain.max(), 1e-3));
    EXPECT_TRUE(
        isNear(Imported(assimpModel("glTF/BoxTextured-glTF/BoxTextured.gltf")).boundsOn(0).sizes(), {1, 1, 1}, 1e-5));
}

TEST_F(GltfReading, AnimationsOfTheBonesAndOfWhatCarriesThemPlayTogether) {
    GltfSketch sketch = arm();
    sketch.json()["nodes"] =
        sketch.json()["nodes"].toArray() + QJsonObject{{"name", "Cart"}, {"children", QJsonArray{0}}};
    const Imported file = read(sketch.key("Drive", 3, "translation", {0, 1}, {0, 0, 0, 5, 0, 0})
                                   .key("Reach", 1, "translation", {0, 1}, {0, 1, 0, 0, 2, 0}));
    EXPECT_TRUE(isNear(file.placeOf("a/b", 30), {5, 2, 0}));
    EXPECT_EQ(file.scene.clips.size(), 2U);
}

TEST_F(GltfReading, AnObjectPlaysItsOwnActionAndNotOneThatBlenderLentIt) {
    const Imported file = read(box()
                                   .key("Box|BallAction", 0, "translation", {0, 1}, {0, 0, 0, 9, 0, 0})
                                   .key("Box|BoxAction", 0, "translation", {0, 1}, {0, 0, 0, 0, 4, 0}));
    EXPECT_TRUE(isNear(file.placeOf("Box", 30), {0, 4, 0}));
    EXPECT_EQ(file.warnings, "");
}

TEST_F(GltfReading, AVertexWithoutWeightsStaysWithItsMesh) {
    GltfSketch sketch = arm();
    sketch.set("WEIGHTS_0", sketch.addAccessor({1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0}, "VEC4"));
    const std::vector<Vec3> vertices =
        read(sketch.key("a", 0, "translation", {0, 1}, {0, 0, 0, 0, 0, 3})).verticesOn(30);
    EXPECT_TRUE(isNear(vertices[0], {0, 0, 3}, 1e-6) && isNear(vertices[1], {1, 0, 0}, 1e-6));
}

TEST_F(GltfReading, TheExtensionForUnlitMaterialsGivesNoWarning) {
    const Imported file =
        read(GltfSketch(R"({"nodes": [{"name": "Box", "mesh": 0}], "extensionsUsed": ["KHR_materials_unlit"]})"));
    EXPECT_EQ(file.warnings, "");
}

} // namespace

} // namespace marey
