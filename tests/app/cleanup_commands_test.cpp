#include "tests/support/fixtures.h"

namespace marey {

namespace {

TEST(CleanupCommands, CleanKeepsItsOwnOrderAndReduceWritesWhatItMeasured) {
    SKIP_WITHOUT_MOCAP();
    const Scratch scratch;
    const QString run = mocapPath("acclaim/09_06-run.amc");
    EXPECT_EQ(runMarey({"clean", run, scratch.path("a.amc"), "--smooth", "8", "--despike", "--trim", "10:99"})
                  .json()["frames"],
              90);
    ASSERT_EQ(runMarey({"clean", run, scratch.path("b.amc"), "--trim", "10:99", "--despike", "--smooth", "8"}).status,
              0);
    EXPECT_EQ(readTextFile(scratch.path("a.amc")), readTextFile(scratch.path("b.amc")));
    EXPECT_EQ(runMarey({"clean", run, scratch.path("c.amc"), "--smooth", "60"}).status, 1);
    EXPECT_FALSE(QFileInfo::exists(scratch.path("c.amc")));
    const QJsonObject reduced = runMarey({"reduce", run, scratch.path("d.bvh"), "--tolerance", "10"}).json();
    EXPECT_NEAR(reduced["max_error_mm"].toDouble(),
                1000 * worstDistance(loadTake(run), loadTake(scratch.path("d.bvh"))), 1e-3);
}

TEST(CleanupCommands, CleanReportsHealthAndLockingMendsIt) {
    SKIP_WITHOUT_MOCAP();
    const QString walk = mocapPath("acclaim/07_05-walk.amc");
    EXPECT_TRUE(mentions(runMarey({"clean", walk}).out, "sliding"));
    const ProgramRun locked = runMarey({"clean", walk, "--lock-feet", "--floor"});
    EXPECT_TRUE(locked.status == 0 && !locked.out.contains("sliding"));
    const ProgramRun footless = runMarey({"clean", mocapPath("bvh/fairmotion_sinusoidal.bvh"), "--lock-feet"});
    EXPECT_TRUE(footless.status == 1 && mentions(footless.err, "No feet"));
}

TEST(CleanupCommands, RenamedJointsReadBackEvenWhereAsfNeedsItsRoot) {
    SKIP_WITHOUT_MOCAP();
    const Scratch scratch;
    const ProgramRun run = runMarey({"clean", mocapPath("acclaim/09_06-run.amc"), scratch.path("a.amc"), "--rename",
                                     "root=Hips", "--rename", "ltoes=Ball"});
    EXPECT_TRUE(mentions(run.err, "Hips → root") && loadTake(scratch.path("a.amc")).skeleton->find("Ball_end"));
}

TEST(CleanupCommands, RetargetSavesAMapThatCanBeEdited) {
    SKIP_WITHOUT_MOCAP();
    const Scratch scratch;
    const QStringList common{"retarget", mocapPath("acclaim/09_06-run.amc"), mocapPath("bvh/cmu-daz_11_01.bvh"),
                             scratch.path("out.bvh")};
    EXPECT_EQ(runMarey(common + QStringList{"--save-map", scratch.path("map.json")}).json()["map"].toObject()["lShin"],
              "ltibia");
    EXPECT_EQ(loadTake(scratch.path("out.bvh")).frameCount(), 141);
    const QString wrong =
        scratch.write("wrong.json", QString(readTextFile(scratch.path("map.json"))).replace("ltibia", "shank"));
    EXPECT_TRUE(mentions(runMarey(common + QStringList{"--map", wrong}).err, "shank"));
}

} // namespace

} // namespace marey
