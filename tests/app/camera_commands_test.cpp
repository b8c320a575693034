#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/evaluate/evaluate.h"
#include "core/io/project/project.h"
#include "core/library/catalogue.h"
#include "tests/support/fixtures.h"

#include <QImage>
#include <QStandardPaths>

namespace marey {

namespace {

TEST(CameraCommands, AimAndPathPrintThePublishedExamples) {
    const QJsonObject aimed =
        runMarey({"camera", "aim", "--angle", "0,0", "--origin", "100,0,100", "--to", "-45,0"}).json();
    EXPECT_TRUE(isNear(fromJson({}, aimed["origin"]).toVector(), {100, -70.7107, 70.7107}, 1e-3));
    EXPECT_TRUE(isNear(fromJson({}, aimed["world"]).toVector(), {100, 0, 100}));
    const QStringList path{"camera",  "path", "--from", "4,-68,394,-123,10000", "--to", "4,-68,394,-123,3000",
                           "--count", "10"};
    EXPECT_TRUE(runMarey(path).out.startsWith(
        "id,angle_x,angle_y,origin_x,origin_y,origin_z\n1000,4,-68,394,-123,10000\n1004,4,-68,394,-123,9300\n"));
    EXPECT_TRUE(runMarey(path).out.endsWith("1036,4,-68,394,-123,3700\n"));
    EXPECT_TRUE(runMarey(path + QStringList{"--include-end"}).out.endsWith("1040,4,-68,394,-123,3000\n"));
    EXPECT_EQ(runMarey({"camera", "aim", "--angle", "0,x", "--origin", "1,2,3", "--to", "0,0"}).status, 2);
}

TEST(CameraCommands, BlenderImportsOurChanWithTheSameMatrices) {
    if (QStandardPaths::findExecutable("blender").isEmpty())
        GTEST_SKIP() << "Blender is not installed.";
    const Scratch scratch;
    Scene scene = exampleScene("fly-through");
    const ObjectId camera = scene.cameras().front();
    scene = setValue({scene, 0}, {{camera}, keys::rotation, Vec3(0, 0, 17)});
    const QString project = scratch.write("a.marey", projectText(scene));
    for (const QString order : {"ZXY", "XYZ"}) {
        ASSERT_EQ(runMarey({"convert", project, scratch.path("a.chan"), "--order", order, "--frames", "0:300"}).status,
                  0);
        const ProgramRun blender =
            runProgram("blender",
                       {"-b", "--factory-startup", "-P", QString(MAREY_SOURCE_DIR) + "/tests/data/blender_chan.py",
                        "--", scratch.path("a.chan"), order, "0", "150", "300"},
                       {"PATH=/usr/bin:/bin"});
        const QStringList rows = blender.out.split('\n').filter("matrix ");
        ASSERT_EQ(rows.size(), 3) << blender.err.toStdString();
        for (int row = 0; row < 3; ++row) {
            const Mat4 ours = evaluate({scene, row * 150 / 24.0}).cameras.at(camera).world().matrix();
            const QStringList cells = rows[row].split(' ').mid(1);
            for (int cell = 0; cell < 16; ++cell)
                EXPECT_NEAR(cells[cell].toDouble(), ours(cell / 4, cell % 4), 1e-4);
            EXPECT_NEAR(cells[16].toDouble(), 30, 1e-3);
        }
    }
}

TEST(CameraCommands, RenderUsesTheCutsOrANamedCamera) {
    const Scratch scratch;
    const QString project = scratch.write("a.marey", projectText(exampleScene("fly-through")));
    const auto picture = [&](const QStringList& options) {
        EXPECT_EQ(
            runMarey(QStringList{"render", project, scratch.path("a.png"), "--frames", "300", "--size", "160x90"} +
                     options)
                .status,
            0);
        return QImage(scratch.path("a.png"));
    };
    EXPECT_EQ(picture({}), picture({"--camera", "Tracking camera"}));
    EXPECT_NE(picture({}), picture({"--camera", "Flying camera"}));
}

TEST(CameraCommands, ASpotLightShinesDownInItsColourWithinItsCone) {
    const Scratch scratch;
    Scene scene = addObject({}, {.name = "Camera", .placement = {{0, 10, 0}, {-90, 0, 0}}, .data = Camera{}});
    scene =
        addObject(scene, {.name = "Spot", .placement = {{0, 2, 0}}, .data = Light{LightType::Spot, {1, 0, 0}, 12, 60}});
    ASSERT_EQ(runMarey({"render", scratch.write("a.marey", projectText(scene)), scratch.path("a.png"), "--frames", "0",
                        "--size", "100x100"})
                  .status,
              0);
    const QImage picture(scratch.path("a.png"));
    // The pool of light is 1.15 m in radius, which is 17 pixels.
    EXPECT_GT(qRed(picture.pixel(58, 50)), 2 * qGreen(picture.pixel(58, 50)));
    EXPECT_LT(qRed(picture.pixel(70, 50)), qGreen(picture.pixel(70, 50)));
}

} // namespace

} // namespace marey
