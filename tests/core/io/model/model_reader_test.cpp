#include "core/evaluate/evaluate.h"
#include "core/io/model_files.h"
#include "core/io/project/project.h"
#include "core/io/text/files.h"
#include "core/mesh/polygon.h"
#include "core/mesh/texture.h"
#include "tests/support/fixtures.h"
#include "tests/support/models.h"

#include <QImage>

namespace marey {

namespace {

TEST(Models, KeepTheirPartsColoursAndPlaces) {
    const Scratch scratch;
    scratch.write("two.mtl", "newmtl red\nKd 1 0 0\n");
    Warnings warnings;
    const Shared<Model> model = readModel(
        scratch.write(
            "two.obj",
            "mtllib two.mtl\no hull\nv 0 0 0\nv 2 0 0\nv 0 1 0\nf 1 2 3\no sail\nusemtl red\nv 0 0 3\nf 1 3 4\n"),
        warnings);
    ASSERT_EQ(model->parts.size(), 2U);
    EXPECT_EQ(model->skeleton.joints[model->parts[1].joint].name, "sail");
    EXPECT_TRUE(isNear(model->parts[1].mesh->vertices[0].colour.cast<double>(), {1, 0, 0}, 1e-6));
    EXPECT_TRUE(
        isNear(evaluate({readScene(scratch.path("two.obj"), {}, warnings), 0}).bounds().max(), {2, 1, 3}, 1e-6));
}

TEST(Models, AProjectEmbedsTexturesAndSkins) {
    Warnings warnings;
    const Scene box = readScene(assimpModel("glTF2/BoxTextured-glTF/BoxTextured.gltf"), {}, warnings);
    EXPECT_TRUE(box.objects[0]->as<Prop>()->imported->parts[0].mesh->texture.startsWith("\x89PNG"));
    EXPECT_EQ(parseProject(projectText(box), {}), box);
    const Scene skinned = readScene(assimpModel("FBX/huesitos.fbx"), {}, warnings);
    EXPECT_TRUE(isCharacter(*skinned.objects[0]) &&
                skinned.objects[0]->as<Character>()->skin->parts[0].joint == ModelPart::skinned);
    EXPECT_EQ(parseProject(projectText(skinned), {}), skinned);
}

TEST(Models, OneThatCannotBeReadSaysWhy) {
    Warnings warnings;
    EXPECT_TRUE(mentions(errorOf([&] { readModel(assimpModel("glTF2/MissingBin/BoxTextured.gltf"), warnings); }),
                         "BoxTextured0.bin"));
    EXPECT_TRUE(mentions(
        errorOf([&] { readModel(assimpModel("glTF2/BoxWithInfinites-glTF-Binary/BoxWithInfinites.glb"), warnings); }),
        "infinite"));
}

/// A triangle whose material has these lines.
Imported objWith(const Scratch& scratch, const QString& material) {
    scratch.write("a.mtl", "newmtl m\n" + material);
    return Imported(
        scratch.write("a.obj", "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n"));
}

TEST(Models, TexturesComeInEveryUsualFormat) {
    const Scratch scratch;
    QImage red(4, 2, QImage::Format_RGB32);
    red.fill(Qt::red);
    ASSERT_TRUE(red.save(scratch.path("a.tiff")) && red.save(scratch.path("a.webp"), nullptr, 100));
    // Run-length coded and without a footer: one run of eight pixels, stored as blue, green and red.
    writeFile(scratch.path("a.tga"), std::string("\0\0\x0a\0\0\0\0\0\0\0\0\0\4\0\2\0\x18\0\x87\0\0\xff", 22));
    for (const QString name : {"a.tiff", "a.webp", "a.tga", R"(C:\elsewhere\a.tga)"}) {
        const Imported file = objWith(scratch, "map_Kd " + name);
        EXPECT_EQ(file.warnings, "");
        EXPECT_TRUE(file.firstMesh().texture.startsWith("\x89PNG"));
        EXPECT_EQ(textureImage(file.firstMesh().texture).pixelColor(3, 1), QColor(Qt::red)) << name.toStdString();
    }
    scratch.write("b.png", "no picture");
    EXPECT_TRUE(mentions(objWith(scratch, "map_Kd b.png").warnings, "cannot be read, and were left out: b.png"));
    EXPECT_TRUE(mentions(objWith(scratch, "map_Kd c.png").warnings, "not found, and were left out: c.png"));
    EXPECT_TRUE(mentions(objWith(scratch, "map_Ks shine.png").warnings, "left out: shine.png"));
}

TEST(Models, TheLargestTextureIsKeptWhole) {
    const Scratch scratch;
    QImage large(limits::imageSide, limits::imageSide, QImage::Format_ARGB32);
    large.fill(Qt::green);
    ASSERT_TRUE(large.save(scratch.path("a.png"), nullptr, 85));
    EXPECT_EQ(textureImage(objWith(scratch, "map_Kd a.png").firstMesh().texture).size(), large.size());
}

TEST(Models, AMaskBecomesTheTexturesOpacityAndIsSaved) {
    const Scratch scratch;
    QImage picture(2, 1, QImage::Format_RGB32);
    picture.fill(Qt::white);
    ASSERT_TRUE(picture.save(scratch.path("colour.png")));
    picture.setPixelColor(0, 0, Qt::black);
    ASSERT_TRUE(picture.save(scratch.path("mask.png")));
    const Imported file = objWith(scratch, "map_Kd colour.png\nmap_d mask.png");
    const QImage texture = textureImage(file.firstMesh().texture);
    EXPECT_TRUE(file.firstMesh().cutOff == 0.5 && texture.pixelColor(0, 0).alpha() == 0 &&
                texture.pixelColor(1, 0) == Qt::white);
    EXPECT_EQ(parseProject(projectText(file.scene), {}), file.scene);
}

TEST(Polygons, TrianglesFillAStarAndNothingBesideIt) {
    Dice dice(15);
    for (int trial = 0; trial < 200; ++trial) {
        const Quat tilt = fromEuler(dice.vector(180), EulerOrder::XYZ);
        std::vector<Vec3> corners(dice.integer(3, 14));
        for (int corner = 0; corner < countOf(corners); ++corner)
            corners[corner] = tilt * axisRotation(2, 360.0 * corner / countOf(corners)) * Vec3(dice.real(0.1, 1), 0, 0);
        double wanted = 0;
        for (std::size_t corner = 0; corner < corners.size(); ++corner)
            wanted += corners[corner].cross(corners[(corner + 1) % corners.size()]).norm();
        double covered = 0;
        for (const auto& [a, b, c] : triangulated(corners))
            covered += (corners[b] - corners[a]).cross(corners[c] - corners[a]).norm();
        ASSERT_NEAR(covered, wanted, 1e-9) << trial;
    }
}

} // namespace

} // namespace marey
