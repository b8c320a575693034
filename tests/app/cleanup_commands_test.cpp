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

} // namespace

} // namespace marey
