#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/evaluate/bodies.h"
#include "core/library/catalogue.h"
#include "core/math/colour.h"
#include "core/scene/kinds/swarm_presets.h"
#include "core/skeleton/walker.h"
#include "tests/support/models.h"
#include "tests/support/sightings.h"

#include <QRegularExpression>

// tests/check-usd holds these files to OpenUSD itself. The tests here need nothing but their text.

namespace marey {

namespace {

QString usdOf(const Scene& scene, const WriteOptions& options = {}) {
    const Scratch scratch;
    return readTextFile(exported(scene, scratch.path("a.usda"), options));
}

/// Of the first attribute of this name that follows `after`: on a frame, or its only value.
std::vector<double> usdNumbers(const QString& text, const QString& after, const QString& name, int frame = 0) {
    const QString rest =
        text.mid(text.indexOf(QRegularExpression(' ' + name + "[ .]"), text.indexOf(after)) + 1 + name.size());
    const QString value = rest.startsWith(".timeSamples") ? rest.section(QString(" %1:").arg(frame), 1, 1) : rest;
    std::vector<double> numbers;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(R"(-?\d[\d.e+-]*)").globalMatch(value.section('\n', 0, 0)))
        numbers.push_back(match.captured().toDouble());
    return numbers;
}

TEST(UsdWriter, AnInstancerHasEachBoidsPlaceColourAndVelocity) {
    Scene scene;
    const NodeRef birds = put(scene, fewBirds());
    scene = editObject(scene, birds.object, [](Object& object) {
        std::get<Swarm>(object.data).boids = {{.boid = 1, .hidden = true},
                                              {.boid = 2, .recoloured = true, .colour = {1, 0, 0}}};
    });
    const QString text = usdOf(scene, {.frames = FrameRange{10, 20}, .metresPerUnit = 0.01, .axes = Axes::ZUp});
    const QString body = R"(def PointInstancer "body")";
    const CachedScene cached = baked(scene);
    const auto placeOf = [&](int boid, int frame) {
        const Vec3 place = cached.at(frame / 24.0).positionOf({birds.object, boid});
        return Vec3(100 * Vec3(place.x(), -place.z(), place.y()));
    };
    const std::vector<double> ids = usdNumbers(text, body, "ids");
    ASSERT_EQ(countOf(ids), nodeCount(scene.at(birds.object)));
    for (const int boid : {0, 2}) {
        EXPECT_EQ(ids[boid], boid);
        EXPECT_TRUE(isNear(Vec3(&usdNumbers(text, body, "positions", 15)[3 * boid]), placeOf(boid, 15), 1e-2));
        for (const int frame : {15, 20})
            EXPECT_TRUE(isNear(Vec3(&usdNumbers(text, body, "velocities", frame)[3 * boid]),
                               24 * (placeOf(boid, frame + 1) - placeOf(boid, frame)), 0.1));
    }
    EXPECT_EQ(usdNumbers(text, body, "invisibleIds"), std::vector{1.0});
    const Vec3 red(&usdNumbers(text, body, "primvars:displayColor")[6]);
    EXPECT_TRUE(red.x() > 0.5 && red.tail<2>().isZero());
    EXPECT_TRUE(text.contains(R"(upAxis = "Z")") && text.contains("metersPerUnit = 0.01") &&
                text.contains("startTimeCode = 10"));
}

TEST(UsdWriter, WalkersShareOneMeshAndHaveTheirOwnColours) {
    Object crowd = presetSwarm("crowd");
    crowd.name = "Crowd";
    assignStaticValues(crowd, {{"count", 5}});
    const QString text = usdOf(addObject({}, crowd), {.frames = FrameRange{0, 3}});
    EXPECT_EQ(text.count("def SkelRoot"), 5);
    EXPECT_EQ(text.count("point3f[] points"), 2) << "The clothes, and what is bare.";
    EXPECT_EQ(text.count("bindTransforms"), 1);
    EXPECT_NE(usdNumbers(text, "Crowd.1", "primvars:displayColor"),
              usdNumbers(text, "Crowd.2", "primvars:displayColor"));
}

TEST(UsdWriter, ALensIsInTenthsOfTheUnitAndAHoldHasTwoSamples) {
    Scene scene;
    const NodeRef camera = put(scene, {.name = "Camera", .data = Camera{.focalLength = 50}});
    scene = keyValue(keyValue(scene, camera, keys::focalLength, 50, 5), camera, keys::focalLength, 80, 5.125);
    const QString text = usdOf(scene);
    EXPECT_EQ(usdNumbers(text, "def Camera", "focalLength", 120), std::vector{0.5});
    EXPECT_EQ(usdNumbers(text, "def Camera", "verticalAperture"), std::vector{0.24});
    EXPECT_EQ(text.count(QRegularExpression(R"(\n +\d+: )")), 5);
    EXPECT_EQ(usdNumbers(usdOf(scene, {.metresPerUnit = 0.01}), "def Camera", "focalLength", 123), std::vector{80.0});
}

TEST(UsdWriter, NamesBecomeIdentifiersAndStayText) {
    Scene scene;
    for (const char* name : {"1 Zoë", "1_Zoe", "a\"\n) def \\"})
        put(scene, {.name = name, .data = Marker{}});
    const QString text = usdOf(scene);
    for (const char* line : {R"(def Xform "_1_Zoe" ()", R"(displayName = "1 Zoë")", R"(def Xform "_1_Zoe_2")"})
        EXPECT_TRUE(mentions(text, line));
    EXPECT_TRUE(text.contains(QRegularExpression(R"re(displayName = "a\\"(\\x0a| )\) def \\\\"\n)re")));
}

TEST(UsdWriter, TexturesLieBesideItAndLeftHandedAxesAreRefusedAloud) {
    const Scratch scratch;
    Warnings warnings;
    const Object textured = propOfModel(readModel(assimpModel("glTF2/BoxTextured-glTF/BoxTextured.gltf"), warnings));
    writeScene(addObject({}, textured), scratch.path("my @shot.usda"), {.axes = Axes::ZUpLeft}, warnings);
    const QString text = readTextFile(scratch.path("my @shot.usda"));
    EXPECT_EQ(readBinaryFile(scratch.path(text.section('@', 1, 1))),
              textured.as<Prop>()->imported->parts.front().mesh->texture);
    EXPECT_TRUE(mentions(warnings.join(' '), "right-handed"));
    EXPECT_TRUE(mentions(text, R"(upAxis = "Z")"));
}

TEST(UsdWriter, MemoryDoesNotGrowWithTheFrames) {
    const Scratch scratch;
    const auto peakKilobytes = [&](int frames) {
        Scene scene = exampleScene("walk");
        scene = editObject(scene, scene.characters().front(),
                           [](Object& walker) { std::get<Character>(walker.data).ending = Ending::Loop; });
        scene.settings.frames = frames;
        return peakKilobytesOf({"convert", exported(scene, scratch.path("a.marey")), scratch.path("a.usda")});
    };
    const int brief = peakKilobytes(1000);
    EXPECT_TRUE(brief > 0 && peakKilobytes(30'000) < brief + 6000);
    EXPECT_GT(QFileInfo(scratch.path("a.usda")).size(), 30'000'000);
}

} // namespace

} // namespace marey
