#include "core/edit/edits.h"
#include "core/io/project/project.h"
#include "core/library/catalogue.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

TEST(ToolsOnProjects, ChangeTheChosenCharacterAndKeepAllElseAndABackup) {
    const Scratch scratch;
    const Scene square = exampleScene("square");
    const Scene before = duplicateObjects(square, {square.characters().front()});
    const ObjectId chosen = before.characters().back();
    const QString take = scratch.path("take.bvh");
    ASSERT_EQ(runMarey({"example", take, "--name", "walk"}).status, 0);
    const QString path = scratch.path("p.marey");
    for (const QStringList& command : {QStringList{"clean", path, path, "--smooth", "5"},
                                       {"reduce", path, path, "--tolerance", "30"},
                                       {"interpolate", path, path, "--every", "10"},
                                       {"retarget", path, take, path},
                                       {"retarget", take, path, path}}) {
        writeFile(path, viewOf(projectText(before)));
        const ProgramRun run = runMarey(command + QStringList{"--object", before.at(chosen).name});
        ASSERT_EQ(run.status, 0) << run.err.toStdString();
        const Scene after = parseProject(readTextFile(path), path);
        EXPECT_NE(after, before) << command[0].toStdString();
        EXPECT_EQ(withObject(after, before.at(chosen)), before) << command[0].toStdString();
        EXPECT_EQ(parseProject(readTextFile(path + ".bak"), {}), before);
    }
    EXPECT_TRUE(mentions(runMarey({"clean", path, path, "--object", "Tower"}).err, "“Tower” is not a character"));
}

TEST(SecondOutputs, NeverReplaceAnInputOrTheMainOutput) {
    const Scratch scratch;
    const QString take = scratch.path("linear-euler.amc");
    const QString skeleton = scratch.path("linear-euler.asf");
    const QString out = scratch.path("out.bvh");
    ASSERT_EQ(runMarey({"example", take, "--name", "walk"}).status, 0);
    ASSERT_TRUE(QFile::link(take, scratch.path("link.csv")));
    const QByteArray contents = readTextFile(take) + readTextFile(skeleton);
    for (const QStringList& command : {QStringList{"retarget", take, take, out, "--save-map", take},
                                       {"retarget", take, take, out, "--save-map", skeleton},
                                       {"retarget", take, take, out, "--save-map", scratch.path("./out.bvh")},
                                       {"compare", take, take, "--plot", scratch.path("link.csv")},
                                       {"report", take, take, scratch.path({}), "--every", "10"}}) {
        const ProgramRun run = runMarey(command);
        EXPECT_TRUE(run.status == 1 && mentions(run.err, "would be replaced")) << run.err.toStdString();
    }
    EXPECT_EQ(readTextFile(take) + readTextFile(skeleton), contents);
    EXPECT_EQ(scratch.files().size(), 3);
}

TEST(ToolsOnProjects, ExportOnlyTheirCharacterAndHeedItsLock) {
    const Scratch scratch;
    const QString project = scratch.path("a.marey");
    ASSERT_EQ(runMarey({"edit", "new", project, "--add", "Walker=character", "--add", "Crate=box", "--set",
                        "Walker.locked=true"})
                  .status,
              0);
    EXPECT_TRUE(mentions(runMarey({"clean", project, project, "--mirror"}).err, "is locked"));
    ASSERT_EQ(runMarey({"clean", project, scratch.path("a.gltf"), "--mirror"}).status, 0);
    EXPECT_FALSE(readTextFile(scratch.path("a.gltf")).contains("Crate"));
}

} // namespace

} // namespace marey
