#include "core/cleanup/compare.h"
#include "core/edit/edits.h"
#include "core/edit/parenting.h"
#include "core/edit/values.h"
#include "core/evaluate/baking.h"
#include "core/evaluate/bodies.h"
#include "core/evaluate/evaluate.h"
#include "core/io/model_files.h"
#include "core/io/project/preset_files.h"
#include "core/io/project/project.h"
#include "core/io/text/json_fields.h"
#include "core/library/catalogue.h"
#include "core/math/colour.h"
#include "core/scene/kinds/swarm_presets.h"
#include "core/scene/shots.h"
#include "core/skeleton/walker.h"
#include "tests/support/fixtures.h"
#include "tests/support/models.h"
#include "tests/support/performance.h"
#include "tests/support/sightings.h"

#include <QDir>
#include <QImage>
#include <QStandardPaths>

namespace marey {

namespace {

QJsonObject jsonIn(const QString& path) {
    return parseJsonObject(readTextFile(path), path);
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
    Scene carrying = exampleScene("square");
    addPassengers(carrying);
    carrying = keyValue(carrying, {carrying.findNamed("Set")->id}, keys::visible, false, 1);
    files << exported(carrying, scratch.path("carrying.glb"), {.frames = FrameRange{20, 50}});
    for (const Example& example : examples())
        files << exported(
            example.make(), scratch.path(QString("example-%1.glb").arg(example.key)),
            {.frames = &example == examples().data() ? std::optional(FrameRange{130, 140}) : std::nullopt});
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
    addPassengers(scene);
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

TEST(Gltf, BlenderPlaysStripsLayersAndPlantedFeetAsWeDo) {
    if (QStandardPaths::findExecutable("blender").isEmpty())
        GTEST_SKIP() << "Blender is absent.";
    const Scratch scratch;
    Scene scene = withRow(scenePlaying({ownWalkClip(), {"Stand", standingTake()}}), heroStrip(0), "length", 5);
    scene = keyValue(scene, heroJoint(scene, "LeftArm"), keys::rotation, Vec3(-120, 0, 20), 4.8);
    scene =
        keyValue(keyValue(scene, {hero}, keys::rotation, Vec3(0, 0, 0), 0), {hero}, keys::rotation, Vec3(0, 20, 0), 4);
    scene = withRow(scene, {}, "keep_feet_planted", true);
    scene.settings = withSetting(scene.settings, "fps", 24);
    const ProgramRun run =
        runBlenderOn({exported(scene, scratch.path("a.glb")), "poses", scratch.path("a.json"), "50", "115", "200"});
    ASSERT_EQ(run.status, 0) << run.err.toStdString();
    const QJsonObject theirs = jsonIn(scratch.path("a.json"));
    for (const int frame : {50, 115, 200})
        for (const FrameNode& node : evaluate({scene, frame / 24.0}).nodes)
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

/// Each channel's number of keys, by its node's name and its path.
std::map<QString, int> keyCountsIn(const QJsonObject& file) {
    std::map<QString, int> counts;
    const QJsonValue animation = file["animations"][0];
    for (const auto& entry : animation["channels"].toArray()) {
        const QJsonObject channel = entry.toObject();
        const QJsonValue target = channel["target"];
        counts[file["nodes"][target["node"].toInt()]["name"].toString() + ' ' + target["path"].toString()] =
            file["accessors"][animation["samplers"][channel["sampler"].toInt()]["input"].toInt()]["count"].toInt();
    }
    return counts;
}

TEST(Gltf, SparseTracksStaySparseAndTheRateComesBack) {
    const Scratch scratch;
    Scene scene{.settings = {.rate = 25, .frames = 15'000}};
    const NodeRef box = put(scene, {.name = "Box", .data = Prop{}});
    scene = keyValue(keyValue(scene, box, keys::position, Vec3(0, 0, 0), 100), box, keys::position, Vec3(9, 0, 0), 101);
    const QString path = exported(scene, scratch.path("a.gltf"));
    const std::map<QString, int> counts = keyCountsIn(jsonIn(path));
    EXPECT_TRUE(counts.size() == 1 && counts.at("Box translation") <= 28);
    const Imported back(path);
    EXPECT_EQ(back.scene.settings.rate, 25);
    EXPECT_TRUE(isNear(back.placeOf("Box", 2510), Evaluator(scene, 100.4).positionOf(box), 1e-5));
}

TEST(Gltf, ACrowdKeepsItsColoursAndStandsOnTheGround) {
    const Scratch scratch;
    Object crowd = presetSwarm("crowd");
    crowd.name = "Crowd";
    assignStaticValues(crowd, {{"count", 9}});
    const CachedScene scene = baked(addObject({}, crowd));
    const QJsonObject file =
        jsonIn(exported(scene.scene, scratch.path("a.gltf"), {.frames = FrameRange{0, 1}, .addsGround = true}));
    std::map<QString, Vec3> colours;
    for (const auto& entry : file["nodes"].toArray()) {
        const QJsonObject node = entry.toObject();
        const int material = file["meshes"][node["mesh"].toInt()]["primitives"][0]["material"].toInt();
        const QJsonValue factor = file["materials"][material]["pbrMetallicRoughness"]["baseColorFactor"];
        colours[node["name"].toString()] = toSrgb({factor[0].toDouble(), factor[1].toDouble(), factor[2].toDouble()});
    }
    const FlockBodies bodies(scene.at(0), *scene.scene.objects[0], false);
    for (int boid = 0; boid < 9; ++boid)
        EXPECT_TRUE(isNear(colours.at(QString("Crowd.%1 body").arg(boid)), bodies.colourOf(boid), 0.004));
    EXPECT_TRUE(isNear(colours.at("Ground/body"), Environment{}.groundColour, 1e-4));
}

TEST(Gltf, MemoryStaysUnderThreeTimesTheFile) {
    const Scratch scratch;
    const auto peakFor = [&](int count, const char* frames) {
        Object birds = presetSwarm("benchmark");
        assignStaticValues(birds, {{"count", count}});
        return peakKilobytesOf({"convert", exported(addObject({}, birds), scratch.path("a.marey")),
                                scratch.path("a.glb"), "--frames", frames});
    };
    const int idle = peakFor(1, "0:1");
    for (const auto& [count, frames] : {std::pair{20'000, "0:1"}, {1000, "0:239"}}) {
        const int peak = peakFor(count, frames);
        EXPECT_LT(peak - idle, 3 * QFileInfo(scratch.path("a.glb")).size() / 1024);
    }
}

TEST(Exporting, WhatIsTooLargeIsRefusedBeforeAnyBake) {
    const Scratch scratch;
    Object birds = presetSwarm("birds");
    assignStaticValues(birds, {{"count", 200'000}});
    // A bake would report, and be stopped.
    const std::stop_source stop;
    stop.request_stop();
    for (const char* name : {"a.glb", "a.fbx"}) {
        Warnings warnings;
        EXPECT_TRUE(mentions(errorOf([&] {
                                 writeScene(addObject({}, birds), scratch.path(name), {}, warnings,
                                            {stop.get_token(), {}});
                             }),
                             "Export it as USD"));
    }
    EXPECT_EQ(scratch.files(), QStringList());
}

TEST(Exporting, AShotHasItsFramesAndItsCameraAndASelectionItsObjects) {
    const Scratch scratch;
    const Scene scene = exampleScene("square");
    const QString project = exported(scene, scratch.path("a.marey"));
    const Shot shot = shotsOf(scene).back();
    ASSERT_EQ(runMarey({"convert", project, scratch.path("a.json"), "--shot", shot.slate.name}).status, 0);
    const QJsonArray frames = jsonIn(scratch.path("a.json"))["frames"].toArray();
    EXPECT_TRUE(frames.size() == shot.frames.count() && frames[0]["frame"] == shot.frames.first);
    EXPECT_EQ(frames[0]["cameras"].toObject().keys(), QStringList{scene.at(shot.camera).name});

    ASSERT_EQ(runMarey({"convert", project, scratch.path("a.chan"), "--shot", shot.slate.name}).status, 0);
    EXPECT_EQ(readTextFile(scratch.path("a.chan")).count('\n'), shot.frames.count());
    EXPECT_TRUE(mentions(runMarey({"convert", project, scratch.path("a.bvh"), "--shot", shot.slate.name}).err,
                         "cannot hold one shot"));
    EXPECT_EQ(
        runMarey({"convert", project, scratch.path("a.fbx"), "--shot", shot.slate.name, "--frames", "1:2"}).status, 2);

    ASSERT_EQ(
        runMarey({"convert", project, scratch.path("a.fbx"), "--object", "Walker", "--object", "Flying camera"}).status,
        0);
    const Scene back = Imported(scratch.path("a.fbx")).scene;
    EXPECT_TRUE(back.characters().size() == 1 && back.cameras().size() == 1);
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
        EXPECT_NEAR(file["frames"][1]["cameras"]["Tracking camera"]["focal_length"].toDouble(),
                    30 + 5 * 0.4 * 0.4 * (3 - 2 * 0.4), 1e-6);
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
        return peakKilobytesOf({"convert", exported(scene, scratch.path("a.marey")), scratch.path("a.json")});
    };
    const int brief = peakKilobytes(1000);
    EXPECT_TRUE(brief > 0 && peakKilobytes(15'000) < brief + 8000);
    EXPECT_GT(QFileInfo(scratch.path("a.json")).size(), 30'000'000);
}

TEST(Exporting, ACancelledOneLeavesNoFile) {
    const Scratch scratch;
    for (const char* name : {"a.glb", "a.fbx", "a.usda", "a.json", "a.bvh", "a.amc"}) {
        const std::stop_source stop;
        Warnings warnings;
        EXPECT_THROW(writeScene(exampleScene("walk"), scratch.path(name), {}, warnings,
                                {stop.get_token(), [&](double /*part*/) { stop.request_stop(); }}),
                     Cancelled);
    }
    EXPECT_EQ(scratch.files(), QStringList());
}

TEST(Exporting, ParentsShapeTheNodeTreeAndWhatIsHiddenVanishes) {
    const Scratch scratch;
    Scene scene = exampleScene("square");
    addPassengers(scene);
    scene = keyValue(scene, {scene.findNamed("Table")->id}, keys::visible, false, 2);
    const QJsonArray nodes =
        jsonIn(exported(scene, scratch.path("a.gltf"), {.frames = FrameRange{48, 49}}))["nodes"].toArray();
    std::map<QString, QString> parents;
    std::map<QString, QJsonValue> scales;
    for (const auto& entry : nodes) {
        const QJsonObject node = entry.toObject();
        scales[node["name"].toString()] = node["scale"];
        for (const auto& child : node["children"].toArray())
            parents[nodes[child.toInt()]["name"].toString()] = node["name"].toString();
    }
    EXPECT_EQ((QStringList{parents["Table"], parents["Lamp"], parents["Rider 3"], parents["Rider 4"]}),
              (QStringList{"Set", "Table", "LeftHand", "Birds.3"}));
    EXPECT_EQ(scales["Table"], QJsonArray({0, 0, 0}));

    const QJsonValue frames = jsonIn(exported(scene, scratch.path("a.json"), {.frames = FrameRange{47, 48}}))["frames"];
    EXPECT_TRUE(frames[0]["hidden"].toArray().isEmpty() && frames[1]["hidden"].toArray().contains("Rider"));
    const Vec3 rider = Evaluator(scene, 2, completeCaches(scene)).positionOf({scene.findNamed("Rider 4")->id});
    EXPECT_TRUE(isNear(matrixOf(frames[1]["matrices"]["Rider 4"]).translation(), rider, 1e-6));
}

TEST(Exporting, WhatRidesOnAnAbsentBoidStaysWhereItIs) {
    const Scratch scratch;
    const Scene scene =
        edited("--set Scene.frames=12 --add S=birds --set S.count=4 --set S.pre_roll=0 --add Gate=source "
               "--set Gate.rate=10 --add Eye=camera --set Eye.parent=S.3");
    const CachedScene cached = baked(scene);
    for (const char* name : {"a.glb", "a.fbx"}) {
        const Imported back(exported(scene, scratch.path(name)));
        EXPECT_TRUE(isNear(Evaluator(back.scene, 0.25).positionOf({back.scene.findNamed("Eye")->id}),
                           cached.at(0.25).positionOf({scene.findNamed("Eye")->id}), 1e-4));
    }
}

TEST(Exporting, WingsHaveAKeyOnEveryFrameAtAnyRate) {
    const Scratch scratch;
    const Scene scene = edited("--set Scene.fps=25 --set Scene.frames=11 --add S=birds --set S.count=1");
    int most = 0;
    const QJsonValue file = jsonIn(exported(scene, scratch.path("a.gltf")));
    for (const auto& sampler : file["animations"][0]["samplers"].toArray())
        most = std::max(most, file["accessors"][sampler.toObject()["input"].toInt()]["count"].toInt());
    EXPECT_EQ(most, 21);
}

TEST(Exporting, WhatIsKeyedAndCannotBeIsNamed) {
    const Scratch scratch;
    const Scene scene = edited("--set Scene.frames=9 --add Eye=camera --key Eye.f_stop@0=0 --key Eye.f_stop@6=2 --add "
                               "Lamp=spot --key Lamp.shadows@4=off --add A=character --key A.look@4=body");
    for (const char* name : {"a.glb", "a.fbx"}) {
        Warnings warnings;
        writeScene(scene, scratch.path(name), {}, warnings);
        for (const char* loss : {"depth of field of “Eye”", "“Lamp” has keys for", "“A” has keys for"})
            EXPECT_TRUE(mentions(warnings.join('\n'), loss));
    }
}

TEST(Exporting, AHiddenGroupThatIsAskedForKeepsItsChildrensKeyedVisibility) {
    const Scratch scratch;
    const Scene scene = edited("--set Scene.frames=6 --add G=group --set G.visible=off --add B=box --set B.parent=G "
                               "--key B.visible@0=off --key B.visible@3=on");
    const QJsonValue frames = jsonIn(exported(scene, scratch.path("a.json"), {.selection = {ObjectId{1}}}))["frames"];
    EXPECT_TRUE(frames[2]["hidden"].toArray().contains("B") && frames[3]["hidden"].toArray().isEmpty());
}

} // namespace

} // namespace marey
