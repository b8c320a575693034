#include "core/cleanup/compare.h"
#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/evaluate/baking.h"
#include "core/evaluate/bodies.h"
#include "core/evaluate/evaluate.h"
#include "core/io/model/model_reader.h"
#include "core/io/project/preset_files.h"
#include "core/io/project/project.h"
#include "core/io/text/json_fields.h"
#include "core/library/catalogue.h"
#include "core/scene/kinds/swarm_presets.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QImage>
#include <QStandardPaths>

namespace marey {

namespace {

QJsonObject jsonIn(const QString& path) {
    return parseJsonObject(readTextFile(path), path);
}

Affine matrixOf(const QJsonValue& rows) {
    Affine matrix;
    for (int cell = 0; cell < 16; ++cell)
        matrix.matrix()(cell / 4, cell % 4) = rows[cell].toDouble(std::nan(""));
    return matrix;
}

QString exported(const Scene& scene, const QString& path, const WriteOptions& options = {}) {
    Warnings warnings;
    writeScene(scene, path, options, warnings);
    return path;
}

ProgramRun runBlenderOn(const QStringList& arguments) {
    return runProgram("blender", QStringList{"-b", "--factory-startup", "--python-exit-code", "1", "-P",
                                             QString(MAREY_SOURCE_DIR) + "/tests/data/blender_gltf.py", "--"} +
                                     arguments);
}

/// The default example with a zoom, a keyed spot light and a textured model too.
Scene busyScene() {
    Scene scene = exampleScene("square");
    Warnings warnings;
    scene = addObject(
        scene, propOfModel(readModel("/usr/share/assimp/models/glTF2/BoxTextured-glTF/BoxTextured.gltf", warnings)));
    scene = addObject(
        scene, {.name = "Spot \"=1\"", .placement = {{1, 3, 2}, {20, 30, 40}}, .data = Light{.type = LightType::Spot}});
    for (const double time : {0.0, 5.0}) {
        scene = keyValue(scene, {scene.objects.back()->id}, "intensity", 1 + time, time);
        scene = keyValue(scene, {scene.cameras().back()}, keys::focalLength, 30 + time, time);
    }
    return scene;
}

TEST(Gltf, KhronosValidatorFindsNoErrorOrWarning) {
    const QString modules = MAREY_SOURCE_DIR "/build/node/node_modules";
    if (!QFileInfo::exists(modules + "/gltf-validator"))
        GTEST_SKIP() << "gltf-validator is absent; tests/run installs it.";
    const Scratch scratch;
    Warnings warnings;
    QStringList files{
        exported(busyScene(), scratch.path("busy.gltf"), {.frames = FrameRange{10, 20}}),
        exported(readScene("/usr/share/assimp/models/FBX/huesitos.fbx", {}, warnings), scratch.path("skin.glb"))};
    for (const Example& example : examples())
        files << exported(example.make(), scratch.path(QString("example-%1.glb").arg(example.key)));
    for (const QString& preset : presetNames())
        files << exported(addObject({}, presetSwarm(preset)), scratch.path(preset + ".glb"),
                          {.frames = FrameRange{0, preset == "benchmark" ? 1 : 47}});
    for (const char* folder : {"bvh", "acclaim"})
        for (const QFileInfo& take : QDir(mocapPath(folder)).entryInfoList(QDir::Files))
            files << exported(readScene(take.filePath(), {}, warnings), scratch.path(take.fileName() + ".glb"));
    EXPECT_EQ(runProgram("node", QStringList{MAREY_SOURCE_DIR "/tests/data/validate_gltf.js"} + files,
                         {"NODE_PATH=" + modules})
                  .out,
              QString("%1 checked\n").arg(files.size()));
    const QJsonObject busy = jsonIn(files[0]);
    EXPECT_TRUE(busy["animations"].toArray().size() == 1 &&
                busy["extensionsUsed"].toArray().contains("KHR_animation_pointer") &&
                !busy.contains("extensionsRequired"));
}

void expectAgreement(const Scene& scene, const FrameNode& node, const QJsonObject& theirs) {
    const Object& object = scene.at(node.ref.object);
    const bool isPart = node.ref.node != objectNode;
    const QString name = isPart && isSwarm(object) ? nodeName(object, node.ref.node) + '/' + node.name : node.name;
    if (!isPart && QStringList{"swarm", "attractor"}.contains(kindOf(object).key))
        return;
    const bool isBone = theirs.contains("bone " + name);
    const Affine world = matrixOf(theirs[isBone ? "bone " + name : name]);
    ASSERT_TRUE(isNear(world.translation(), node.world.translation(), 1e-3)) << name.toStdString();
    // Blender turns bones to suit itself, so their tips stand for their directions.
    const Quat ours = rotationOf(node.world) * axisRotation(0, QString("light") == kindOf(object).key ? -90 : 0);
    ASSERT_TRUE(isBone || toDegrees(rotationOf(world).angularDistance(ours)) < 0.1) << name.toStdString();
}

TEST(Gltf, BlenderPutsEverythingWhereWeDo) {
    if (QStandardPaths::findExecutable("blender").isEmpty())
        GTEST_SKIP() << "Blender is absent.";
    const Scratch scratch;
    Scene scene = busyScene();
    scene = editObject(scene, scene.findNamed("Crowd")->id,
                       [](Object& crowd) { assignStaticValues(crowd, {{"count", 4}}); });
    const ProgramRun run =
        runBlenderOn({exported(scene, scratch.path("a.glb")), "poses", scratch.path("a.json"), "0", "77", "239"});
    ASSERT_EQ(run.status, 0) << run.err.toStdString();
    const QJsonObject theirs = jsonIn(scratch.path("a.json"));
    for (const int frame : {0, 77, 239})
        for (const FrameNode& node : evaluate({scene, frame / 24.0, completeCaches(scene)}, {.boidNodes = true}).nodes)
            ASSERT_NO_FATAL_FAILURE(expectAgreement(scene, node, theirs[QString::number(frame)].toObject()));
}

TEST(Gltf, BlendersPictureIsOurRecording) {
    if (QStandardPaths::findExecutable("blender").isEmpty())
        GTEST_SKIP() << "Blender is absent.";
    const Scratch scratch;
    const Scene scene = exampleScene("square");
    ASSERT_EQ(runBlenderOn({exported(scene, scratch.path("a.glb"), {.frames = FrameRange{59, 61}}), "picture",
                            scratch.path("theirs.png"), "60", "Flying camera"})
                  .status,
              0);
    ASSERT_EQ(runMarey({"render", exported(scene, scratch.path("a.marey")), scratch.path("ours.png"), "--frames", "60",
                        "--size", "320x180", "--alpha"})
                  .status,
              0);
    const QImage theirs(scratch.path("theirs.png"));
    const QImage ours(scratch.path("ours.png"));
    double both = 0;
    double either = 0;
    double brighter = 0;
    for (int pixel = 0; pixel < 320 * 180; ++pixel) {
        const QColor a = theirs.pixelColor(pixel % 320, pixel / 320);
        const QColor b = ours.pixelColor(pixel % 320, pixel / 320);
        both += std::min(a.alpha(), b.alpha()) > 127 ? 1 : 0;
        either += std::max(a.alpha(), b.alpha()) > 127 ? 1 : 0;
        brighter += std::min(a.alpha(), b.alpha()) > 127 ? std::abs(a.lightnessF() - b.lightnessF()) : 0;
    }
    RecordProperty("overlap", std::to_string(both / either) + " " + std::to_string(brighter / both));
    EXPECT_TRUE(either > 10'000 && either < 50'000);
    EXPECT_GT(both / either, 0.96);
    EXPECT_LT(brighter / both, 0.15);
}

TEST(Gltf, ATakeComesBackAsACharacterWithItsSkin) {
    SKIP_WITHOUT_MOCAP();
    const Scratch scratch;
    for (const char* name : {"acclaim/09_06-run.amc", "bvh/pybvh_test3.bvh"}) {
        Warnings warnings;
        const Scene source = readScene(mocapPath(name), {}, warnings);
        const Object back = *readScene(exported(source, scratch.path("a.glb")), {}, warnings).objects[0];
        EXPECT_TRUE(takeOf(back).rate == 120 && takeOf(back).frameCount() == source.settings.frames &&
                    !back.as<Character>()->skin->empty());
        EXPECT_LT(compareTakes(takeOf(*source.objects[0]), takeOf(back), source.settings.range()).maxMm, 0.1);
    }
}

TEST(Matrices, HoldInEveryConvention) {
    const Scratch scratch;
    const Scene scene = busyScene();
    const Frame frame = evaluate({scene, 2, completeCaches(scene)}, {.boidNodes = true});
    const Vec3 wing = std::ranges::find(frame.nodes, "left_hand_end", &FrameNode::name)->world.translation();
    const std::map<Axes, std::function<Vec3(Vec3)>> conventions{
        {Axes::YUp, [](const Vec3& v) { return v; }},
        {Axes::ZUp, [](const Vec3& v) { return Vec3(v.x(), -v.z(), v.y()); }},
        {Axes::YUpLeft, [](const Vec3& v) { return Vec3(v.x(), v.y(), -v.z()); }},
        {Axes::ZUpLeft, [](const Vec3& v) { return Vec3(v.x(), v.z(), v.y()); }}};
    for (const auto& [axes, convert] : conventions) {
        const QJsonObject file = jsonIn(exported(scene, scratch.path("a.json"),
                                                 {.frames = FrameRange{47, 48}, .metresPerUnit = 0.01, .axes = axes}));
        const QJsonValue matrices = file["frames"][1]["matrices"];
        EXPECT_TRUE(isNear(matrixOf(matrices["Birds.0/left_hand_end"]).translation(), 100 * convert(wing), 1e-3));
        EXPECT_TRUE(isNear(-matrixOf(matrices["Flying camera"]).linear().col(2),
                           convert(frame.cameras.begin()->second.forward()), 1e-6));
        EXPECT_TRUE(
            isNear(-matrixOf(matrices["Spot \"=1\""]).linear().col(1), convert(frame.lights.back().direction), 1e-6));
        EXPECT_NEAR(file["frames"][1]["cameras"]["Tracking camera"]["focal_length"].toDouble(), 32, 1e-6);
        // The last mesh is a box, whose triangles must still wind the way of their normals.
        const QJsonValue box = file["meshes"].toArray().last();
        const auto corner = [&](const char* field, int index) {
            const int first = 3 * box["triangles"][index].toInt();
            return Vec3(box[field][first].toDouble(), box[field][first + 1].toDouble(),
                        box[field][first + 2].toDouble());
        };
        EXPECT_TRUE(isNear((corner("positions", 1) - corner("positions", 0))
                               .cross(corner("positions", 2) - corner("positions", 0))
                               .normalized(),
                           corner("normals", 0), 1e-5));
    }
}

TEST(Matrices, MemoryDoesNotGrowWithTheFrames) {
    const Scratch scratch;
    const auto peakKilobytes = [&](int frames) {
        Scene scene = exampleScene("walk");
        scene.settings.frames = frames;
        return runProgram("/usr/bin/time",
                          {"-f", "%M", MAREY_PROGRAM, "convert", exported(scene, scratch.path("a.marey")),
                           scratch.path("a.json")},
                          {"ASAN_OPTIONS=quarantine_size_mb=1"})
            .err.toInt();
    };
    const int brief = peakKilobytes(1000);
    EXPECT_TRUE(brief > 0 && peakKilobytes(15'000) < brief + 8000);
    EXPECT_GT(QFileInfo(scratch.path("a.json")).size(), 30'000'000);
}

TEST(Exporting, ACancelledOneLeavesNoFile) {
    const Scratch scratch;
    for (const char* name : {"a.glb", "a.json", "a.bvh", "a.amc"}) {
        const std::stop_source stop;
        Warnings warnings;
        EXPECT_THROW(writeScene(exampleScene("walk"), scratch.path(name), {}, warnings,
                                {stop.get_token(), [&](double /*part*/) { stop.request_stop(); }}),
                     Cancelled);
    }
    EXPECT_EQ(scratch.files(), QStringList());
}

} // namespace

} // namespace marey
