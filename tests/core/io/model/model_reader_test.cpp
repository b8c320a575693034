#include "core/evaluate/evaluate.h"
#include "core/io/model_files.h"
#include "core/io/project/project.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

QString assimpModel(const QString& name) {
    return "/usr/share/assimp/models/" + name;
}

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

TEST(Models, OneThatCannotBeReadGivesAssimpsReason) {
    Warnings warnings;
    EXPECT_TRUE(mentions(errorOf([&] { readModel(assimpModel("glTF2/MissingBin/BoxTextured.gltf"), warnings); }),
                         "BoxTextured0.bin"));
    EXPECT_TRUE(mentions(
        errorOf([&] { readModel(assimpModel("glTF2/BoxWithInfinites-glTF-Binary/BoxWithInfinites.glb"), warnings); }),
        "infinite"));
}

} // namespace

} // namespace marey
