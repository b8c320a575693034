#include "core/io/formats.h"
#include "core/io/text/route_csv.h"
#include "tests/support/models.h"
#include "tests/support/performance.h"

#include <QJsonArray>

namespace marey {

namespace {

Vec3 floorPlaceIn(const QString& path, const QString& joint, double time) {
    Warnings warnings;
    return placeOf(readScene(path, {}, warnings), joint, time).cwiseProduct(Vec3(1, 0, 1));
}

TEST(WalkCommand, EveryOutputKeepsTheRoutesTimes) {
    SKIP_WITHOUT_LOCOMOTION();
    const Scratch scratch;
    const QString route = scratch.write("route.csv", "x,z,time,wait\n1,1,,\n1,4,3,1.5\n3,6,,\n6,6,11,\n");
    for (const char* name : {"out.marey", "out.bvh", "out.amc", "out.glb"}) {
        const QString out = scratch.path(name);
        const ProgramRun run =
            runMarey({"walk", out, locomotionPath("walk"), locomotionPath("walk-stop"), "--route", route});
        ASSERT_EQ(run.status, 0) << run.err.toStdString();
        EXPECT_NEAR(run.json()["seconds"].toDouble(), 11, 0.01);
        EXPECT_NEAR(run.json()["points"].toArray().at(1)["departure"].toDouble(), 4.5, 1e-6);
        for (const auto& [time, place] : {std::pair{0.0, Vec3(1, 0, 1)}, {3.0, Vec3(1, 0, 4)}, {11.0, Vec3(6, 0, 6)}})
            EXPECT_TRUE(isNear(floorPlaceIn(out, "root", time), place, 0.05)) << name << " at " << time;
    }
}

TEST(WalkCommand, WithoutATakeOurOwnFigureGoesAndWhatCannotBeIsSaid) {
    const Scratch scratch;
    const QString out = scratch.path("out.marey");
    const auto walk = [&](const QString& text) {
        return runMarey({"walk", out, "--route", scratch.write("r.csv", text)});
    };
    for (const auto& [text, cause] :
         {std::pair{"x,z,time\n0,0,\n0,3,5\n0,6,4\n", "r.csv:4: The times are out of order"},
          {"x,y\n0,0\n", "headings x and z"},
          {"x,z\n", "no points"},
          {"x,z\n0,north\n", "r.csv:2: z must be a number"},
          {"x,z\n0,0\n#N/A,3\n", "r.csv:3: x must be a number"},
          {"x (cm),z (cm)\n0,0\n", "in metres"},
          {"x,z\n0,0\n0,90000\n", "at most"}}) {
        const ProgramRun run = walk(text);
        EXPECT_EQ(run.status, 1) << text;
        EXPECT_TRUE(mentions(run.err, cause));
        EXPECT_FALSE(QFileInfo::exists(out));
    }
    EXPECT_TRUE(mentions(walk("x,z,time\n0,0,\n0,40,2\n").err, "would need 20.0 m/s"));
    EXPECT_TRUE(isNear(floorPlaceIn(out, "Hips", 2), {0, 0, 40}, 0.05));
    EXPECT_TRUE(mentions(walk("x,z\n2,3\n").err, "stands there"));
    EXPECT_TRUE(isNear(floorPlaceIn(out, "Hips", 0.5), {2, 0, 3}, 0.05));
}

TEST(WalkCommand, AGiantThatWalksOnTheSpotTravelsAndKeepsItsLooseFeetOn) {
    SKIP_WITHOUT_CHARACTERS();
    const Scratch scratch;
    const QString out = scratch.path("out.marey");
    const ProgramRun run = runMarey({"walk", out, characterPath("RobotExpressive.glb"), "--animation", "Walking",
                                     "--route", scratch.write("r.csv", "x,z,wait\n0,0\n0,4,2\n9,9\n")});
    ASSERT_EQ(run.status, 0) << run.err.toStdString();
    EXPECT_FALSE(mentions(run.err, "would need"));
    Warnings warnings;
    const Scene scene = readScene(out, {}, warnings);
    for (int frame = 0; frame < scene.settings.frames; frame += 5) {
        const double time = scene.settings.timeOf(frame);
        EXPECT_TRUE(isNear(placeOf(scene, "Foot.R", time), placeOf(scene, "LowerLeg.R_end", time), 0.17)) << frame;
    }
    EXPECT_TRUE(isNear(floorPlaceIn(out, "Body", scene.settings.endTime()), {9, 0, 9}, 0.05));
}

TEST(WalkCommand, ARouteReadsAsSpreadsheetsSaveIt) {
    Warnings warnings;
    const std::vector<RoutePoint> wanted{{Vec3(0, 0, -1.5)}, {Vec3(2, 0, 3), false, true, 4.5, 1}};
    for (const char* text :
         {"x,z,time,wait\n0,-1.5,,\n2,3,4.5,1\n", "sep=;\r\nZ;X;Wait;Time\r\n-1,5;0\r\n3;2;1;4,5\r\n;;;\r\n",
          "# x,z,time,wait,corner\n0,-1.5,,,0.0\n#1,1\n2,3,4.5,1,0.0\n",
          "# Hall\n\"x (m)\"\tz [m]\ttime_s\twait\n0\t−1.5\n\n 2\t3\t\"4.5\"\t1"})
        EXPECT_EQ(parseRouteCsv(text, {}, warnings), wanted) << text;
    EXPECT_TRUE(warnings.isEmpty());
    parseRouteCsv("The hall\nx,z,note\n0,0,door\n", {}, warnings);
    EXPECT_TRUE(mentions(warnings.join(' '), "above the headings"));
    EXPECT_TRUE(mentions(warnings.join(' '), "note"));
}

TEST(WalkCommand, ADanceIsNoGait) {
    SKIP_WITHOUT_MOCAP();
    const Scratch scratch;
    EXPECT_TRUE(mentions(runMarey({"walk", scratch.path("out.marey"), mocapPath("bvh/rokoko_jesse_dance.bvh"),
                                   "--route", scratch.write("r.csv", "x,z\n0,0\n0,4\n")})
                             .err,
                         "takes a few steps"));
}

TEST(EditCommand, ARouteAfterATakeStillPassesItsFirstPoint) {
    const Scratch scratch;
    const QString out = scratch.path("out.marey");
    const ProgramRun run = runMarey({"edit", "new", out, "--add", "W=character", "--frame", "48", "--route",
                                     "W=" + scratch.write("r.csv", "x,z,time\n5,5,6\n5,9,\n")});
    EXPECT_TRUE(mentions(run.err, "so that is point 2"));
    EXPECT_TRUE(isNear(floorPlaceIn(out, "Hips", 8), {5, 0, 5}, 0.4));
}

TEST(EditCommand, PutsACharacterAndACameraOnRoutes) {
    const Scratch scratch;
    const QString route = scratch.write("route.csv", "x,z,time\n0,0,\n4,3,5\n");
    const QString walk = scratch.path("walk.bvh");
    const QString out = scratch.path("out.marey");
    ASSERT_EQ(runMarey({"example", walk}).status, 0);
    const ProgramRun run =
        runMarey({"edit", walk, out, "--route", "walk=" + route, "--add", "Eye=camera", "--route", "Eye=" + route});
    ASSERT_EQ(run.status, 0) << run.err.toStdString();
    EXPECT_TRUE(isNear(floorPlaceIn(out, "Hips", 5), {4, 0, 3}, 0.05));
    Warnings warnings;
    const Scene scene = readScene(out, {}, warnings);
    EXPECT_TRUE(isNear(Evaluator(scene, 5).positionOf({ObjectId{2}}).cwiseProduct(Vec3(1, 0, 1)), {4, 0, 3}, 1e-6));
}

} // namespace

} // namespace marey
