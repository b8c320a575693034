#include "tests/support/fixtures.h"

#include <QImage>

namespace marey {

namespace {

class CommandLine : public testing::Test {
protected:
    void SetUp() override { ASSERT_EQ(runMarey({"example", walk, "--name", "walk"}).status, 0); }

    Scratch scratch;
    QString walk = scratch.path("walk.BVH");
};

TEST_F(CommandLine, InfoShowsGuessesAndTakesOverrides) {
    const QJsonObject info = runMarey({"info", walk}).json();
    EXPECT_EQ(info["frames"], 241);
    EXPECT_EQ(info["fps"], 24);
    EXPECT_EQ(info["joints"][0], "Hips");
    EXPECT_EQ(info["metres_per_unit"], 1);
    EXPECT_EQ(info["up_axis"], "y");
    const QJsonObject overridden =
        runMarey({"info", walk, "--input-fps", "60", "--input-unit", "cm", "--input-up", "z"}).json();
    EXPECT_EQ(overridden["frames"], 241);
    EXPECT_EQ(overridden["fps"], 60);
    EXPECT_EQ(overridden["metres_per_unit"], 0.01);
    EXPECT_EQ(overridden["up_axis"], "z");
}

TEST_F(CommandLine, PositionsAreATakesOwnOrAProjectsMetres) {
    const QString centimetres = scratch.path("cm.bvh");
    ASSERT_EQ(runMarey({"convert", walk, centimetres, "--unit", "cm", "--axes", "z-up"}).status, 0);
    ASSERT_EQ(runMarey({"convert", centimetres, scratch.path("a.marey")}).status, 0);
    EXPECT_TRUE(mentions(runMarey({"positions", centimetres, "--frames", "24:24"}).out,
                         "frame,joint,x,y,z\n24,Hips,0.000000,-125.000000,97."));
    EXPECT_TRUE(mentions(runMarey({"positions", scratch.path("a.marey"), "--frames", "24:24"}).out,
                         "\n24,cm/Hips,0.000000,0.97"));
}

TEST_F(CommandLine, ExitStatusTellsBadInputFromBadUsage) {
    for (const QStringList& words : {QStringList{"info"},
                                     {"info", walk, "--what"},
                                     {"positions", walk, "--frames", "5:2"},
                                     {"render", walk, "a_#.png", "--size", "99999x1"},
                                     {"nonsense"}})
        EXPECT_EQ(runMarey(words).status, 2) << words.join(' ').toStdString();
    for (const QStringList& words : {QStringList{"info", scratch.path("none.bvh")},
                                     {"positions", walk, "--frames", "0:999"},
                                     {"convert", walk, scratch.path("a.txt")},
                                     {walk}})
        EXPECT_EQ(runMarey(words).status, 1) << words.join(' ').toStdString();
    for (const char* command : {"info", "positions", "convert", "render"})
        EXPECT_TRUE(mentions(runMarey({command, "--help"}).out, "--skeleton"));
}

TEST_F(CommandLine, AGermanLocaleGivesTheSameBytes) {
    ASSERT_EQ(runMarey({"convert", walk, scratch.path("c.amc")}).status, 0);
    ASSERT_EQ(runMarey({"convert", walk, scratch.path("de.amc")}, {"LC_ALL=de_DE.UTF-8"}).status, 0);
    EXPECT_EQ(readTextFile(scratch.path("c.amc")), readTextFile(scratch.path("de.amc")));
}

TEST_F(CommandLine, RenderNeedsNoDisplay) {
    const ProgramRun run =
        runMarey({"render", walk, scratch.path("shot_###.png"), "--frames", "99:100", "--size", "321x201"});
    ASSERT_EQ(run.status, 0) << run.err.toStdString();
    EXPECT_EQ(scratch.files(), QStringList({"shot_099.png", "shot_100.png", "walk.BVH"}));
    const QImage picture(scratch.path("shot_100.png"));
    EXPECT_EQ(picture.size(), QSize(321, 201));
    EXPECT_NE(picture, QImage(scratch.path("shot_099.png")));
}

TEST_F(CommandLine, RenderSaysSoWithoutOpenGl33) {
    const ProgramRun run = runMarey({"render", walk, scratch.path("a_#.png")}, {"MESA_GL_VERSION_OVERRIDE=2.1"});
    EXPECT_EQ(run.status, 1);
    EXPECT_TRUE(mentions(run.err, "OpenGL 3.3"));
}

} // namespace

} // namespace marey
