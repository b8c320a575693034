#include "core/io/text/files.h"
#include "tests/support/models.h"
#include "tests/support/readers.h"

#include <QBuffer>
#include <QImage>
#include <QStandardPaths>

namespace marey {

namespace {

class FbxReading : public testing::Test {
protected:
    Imported read(const QByteArray& bytes, const ReadOptions& options = {}) const {
        writeFile(scratch.path("a.fbx"), viewOf(bytes));
        return Imported(scratch.path("a.fbx"), options);
    }

    Scratch scratch;
};

TEST_F(FbxReading, APreRotationCountsOnceAndAPivotMovesTheJoint) {
    const Imported turned =
        read(textFbx({}, R"(P: "RotationActive", "", "", "", 1 P: "PreRotation", "", "", "", 0, 0, 180)"));
    EXPECT_TRUE(isNear(turned.placeOf("a/Knee", 0), {0.1, 0.55, 0}) &&
                isNear(turned.placeOf("a/Knee", 30), {0.1, 0.95, 0.4}));
    // It turns about a point halfway to the knee.
    const Imported pivoted = read(textFbx({}, R"(P: "RotationPivot", "", "", "", 0, 20, 0)"));
    for (const int frame : {0, 11, 30})
        EXPECT_TRUE(isNear(pivoted.placeOf("a/Knee", frame),
                           Vec3(0.1, 1.15, 0) + axisRotation(0, 3 * frame) * Vec3(0, 0.2, 0), 2e-4));
}

TEST_F(FbxReading, TheRateTheUnitAndTheAxesAreThoseThatItStates) {
    const Imported file = read(textFbx(
        R"(P: "TimeMode", "", "", "", 14 P: "CustomFrameRate", "", "", "", 12.5 P: "UnitScaleFactor", "", "", "", 2.54
                                          P: "UpAxis", "", "", "", 2 P: "FrontAxis", "", "", "", 1 P: "FrontAxisSign", "", "", "", -1)"));
    EXPECT_EQ(file.scene.settings.rate, 12.5);
    EXPECT_TRUE(isNear(file.placeOf("a/Thigh", 0), 0.0254 * Vec3(10, 0, -95)));
    EXPECT_EQ(read(textFbx()).scene.settings.frames, 31);
}

TEST_F(FbxReading, AGeometricOffsetMovesTheSkin) {
    const Imported file = read(textFbx({}, {}, fbxFlag, fbxFlagLinks));
    EXPECT_TRUE(isNear(file.boundsOn(0).min(), {0, 0.5, 0}, 1e-6) &&
                isNear(file.boundsOn(0).max(), {0.2, 1.5, 0}, 1e-6));
    EXPECT_TRUE(isNear(file.verticesOn(30)[2], {0, 0.95, 0.55}, 1e-6));
}

TEST_F(FbxReading, AWholeTurnBetweenTwoKeysIsNotLost) {
    const Imported file = read(textFbx().replace("a: 0, 90", "a: 0, 720"));
    for (int frame = 0; frame <= 30; ++frame)
        EXPECT_TRUE(isNear(file.placeOf("a/Knee", frame),
                           Vec3(0.1, 0.95, 0) + axisRotation(0, 24 * frame) * Vec3(0, 0.4, 0), 1e-4))
            << frame;
}

TEST_F(FbxReading, CurvesAreStraightAsInBlenderUnlessTheyAreAskedFor) {
    const auto withFlags = [](const QByteArray& flags) {
        return textFbx().replace("a: 0, 90 }",
                                 "a: 0, 90 } KeyAttrFlags: *1 { a: " + flags +
                                     " } KeyAttrDataFloat: *4 { a: 0, 0, 0, 0 } KeyAttrRefCount: *1 { a: 2 }");
    };
    const auto degreesOn = [](const Imported& file, int frame) {
        return degreesBetween(file.placeOf("a/Knee", frame) - file.placeOf("a/Thigh", frame), Vec3::UnitY());
    };
    const Imported straight = read(withFlags("8"));
    EXPECT_NEAR(degreesOn(straight, 10), 30, 1e-6);
    EXPECT_TRUE(mentions(straight.warnings, "--input-curves"));
    // Flat at both ends: 90 · (3u² − 2u³).
    const Imported eased = read(withFlags("8"), {.followsCurves = true});
    EXPECT_NEAR(degreesOn(eased, 10), 90 * 7 / 27.0, 1e-3);
    EXPECT_EQ(eased.warnings, "");
    EXPECT_NEAR(degreesOn(read(withFlags("2"), {.followsCurves = true}), 29), 0, 1e-6);
}

TEST_F(FbxReading, AJointCanIgnoreItsParentsScale) {
    const QByteArray scaled =
        R"(Model: 10, "Model::Hips", "LimbNode" { Properties70: { P: "Lcl Scaling", "", "", "", 2, 2, 2 } })";
    EXPECT_TRUE(isNear(read(textFbx({}, {}, scaled)).placeOf("a/Knee", 0), {0.2, 0.7, 0}));
    EXPECT_TRUE(
        isNear(read(textFbx({}, R"(P: "InheritType", "", "", "", 2)", scaled)).placeOf("a/Knee", 0), {0.2, 0.3, 0}));
}

TEST_F(FbxReading, AnEmbeddedTextureIsKeptAndWhatIsLeftOutIsNamed) {
    QByteArray png;
    QBuffer buffer(&png);
    ASSERT_TRUE(QImage(2, 2, QImage::Format_RGB32).save(&buffer, "PNG"));
    const Imported file = read(textFbx(
        {}, {},
        fbxFlag + R"(
        Material: 70, "Material::Cloth", "" { } Texture: 71, "Texture::", "" { FileName: "C:\cloth.png" } Texture: 73, "Texture::", "" { FileName: "bumps.png" }
        Deformer: 62, "Deformer::", "BlendShape" { } Constraint: 80, "Constraint::Look", "Aim" { }
        Video: 72, "Video::", "Clip" { Filename: "C:\cloth.png" Content: , ")" +
            png.toBase64() + "\" }",
        fbxFlagLinks +
            R"( C: "OO", 70, 13 C: "OP", 71, 70, "DiffuseColor" C: "OO", 72, 71 C: "OP", 73, 70, "NormalMap" C: "OO", 62, 50)"));
    EXPECT_EQ(file.firstMesh().texture, png);
    for (const char* part : {"bumps.png", "basic shape: Flag", "Look"})
        EXPECT_TRUE(mentions(file.warnings, part));
}

TEST_F(FbxReading, NamesInAnotherEncodingAreReportedAndCanBeDecoded) {
    const QByteArray bytes = textFbx().replace("Hips", "H\xFC"
                                                       "fte");
    EXPECT_TRUE(mentions(read(bytes).warnings, "not UTF-8"));
    EXPECT_EQ(read(bytes, {.encoding = "latin1"}).scene.objects[0]->skeleton().joints[0].name, "Hüfte");
}

TEST_F(FbxReading, AnOldOrDamagedFileSaysSo) {
    EXPECT_TRUE(mentions(errorOf([&] { read(textFbx().replace("7400", "6100")); }), "FBX 6.1"));
    const QByteArray binary = readBinaryFile(assimpModel("FBX/huesitos.fbx"));
    EXPECT_TRUE(mentions(errorOf([&] { read(binary.first(binary.size() / 2)); }), "cut short"));
    Dice dice(4);
    for (int trial = 0; trial < 300; ++trial) {
        QByteArray damaged = binary;
        damaged[dice.integer(0, countOf(binary) - 1)] = static_cast<char>(dice.integer(0, 255));
        EXPECT_NO_THROW(errorOf([&] { read(damaged); })) << trial;
    }
}

TEST_F(FbxReading, BlendersSceneComesInWhicheverWayIsUp) {
    if (QStandardPaths::findExecutable("blender").isEmpty())
        GTEST_SKIP() << "Blender is absent.";
    const ProgramRun blender =
        runProgram("blender",
                   {"-b", "--factory-startup", "-P", QString(MAREY_SOURCE_DIR) + "/tests/data/blender_scene.py", "--",
                    scratch.path("")},
                   {"PATH=/usr/bin:/bin"});
    ASSERT_TRUE(QFileInfo::exists(scratch.path("a.obj"))) << blender.err.toStdString();
    for (const QString up : {"Y", "Z", "X", "-Y"}) {
        SCOPED_TRACE(up.toStdString());
        const Imported file(scratch.path(up + ".fbx"));
        EXPECT_TRUE(file.scene.characters().size() == 2 && file.scene.objects.size() == 5 && file.warnings.isEmpty())
            << file.objects().toStdString();
        EXPECT_TRUE(isNear(file.placeOf("A/Upper_end", 24), {-1, 1, 1}, 1e-5));
        EXPECT_TRUE(isNear(file.boundsOn(24).max(), {1.5, 1, 1}, 1e-5));
        const Viewpoint shot = Evaluator(file.scene, 0.5).viewpointOf(file.scene.cameras().front());
        EXPECT_TRUE(isSamePose(shot.world(), Affine(Eigen::Translation3d(1, 1, 5)), 1e-5));
        // 50 mm, on a film 36 mm wide, at 16:9.
        EXPECT_NEAR(shot.verticalFov, toDegrees(2 * std::atan(18.0 * 9 / 16 / 50)), 1e-4);
        const Object& lamp = *file.scene.findNamed("Lamp");
        EXPECT_NEAR(lamp.as<Light>()->intensity, 1, 1e-5);
        EXPECT_TRUE(isNear(Evaluator(file.scene, 0).worldOf({lamp.id}).linear().col(1), Vec3::UnitY(), 1e-5));
    }
    for (const char* name : {"Y.fbx", "a.obj"})
        EXPECT_NEAR(Imported(scratch.path(name)).firstMesh().vertices[0].colour.x(), 0.5, 3e-3) << name;
}

TEST_F(FbxReading, AHiddenMeshIsLeftOutAndNamed) {
    const Imported file = read(textFbx(
        {}, {}, QByteArray(fbxFlag).replace("Properties70: {", R"(Properties70: { P: "Visibility", "", "", "", 0)"),
        fbxFlagLinks));
    EXPECT_TRUE(file.verticesOn(0).empty() && mentions(file.warnings, "hidden in the file, and were left out: Flag"));
}

} // namespace

} // namespace marey
