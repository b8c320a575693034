#include "tests/support/fixtures.h"

#include <QDir>
#include <QImage>

namespace marey {

namespace {

class InterpolationCommands : public testing::Test {
protected:
    void SetUp() override { SKIP_WITHOUT_MOCAP(); }

    Scratch scratch;
    QString run = mocapPath("acclaim/09_06-run.amc");
};

TEST_F(InterpolationCommands, WhatIsWrittenHasTheErrorThatPlays) {
    ASSERT_EQ(runMarey({"interpolate", run, scratch.path("out.amc"), "--method", "linear", "--rotation", "quaternion",
                        "--every", "20"})
                  .status,
              0);
    const ProgramRun compared = runMarey({"compare", run, scratch.path("out.amc"), "--joint", "lfemur", "--axis", "x",
                                          "--plot", scratch.path("graph.png")});
    EXPECT_NEAR(compared.json()["mean_error_mm"].toDouble(), 31.01, 0.05);
    EXPECT_EQ(QImage(scratch.path("graph.png")).width(), 1920);
    EXPECT_EQ(runMarey({"interpolate", run, scratch.path("out.amc")}).status, 2);
}

TEST_F(InterpolationCommands, AFileOfKeysIsPlacedBySpacingGapsOrFrames) {
    const QString keysOnly = scratch.path("keys.amc");
    ASSERT_EQ(runMarey({"convert", run, keysOnly, "--frames", "0:60", "--fps", "6"}).status, 0);
    const auto rebuilt = [&](const QString& in, const QStringList& options) {
        EXPECT_EQ(runMarey(QStringList{"interpolate", in, scratch.path("out.bvh"), "--method", "bezier", "--input-fps",
                                       "120", "--length", "70"} +
                           options)
                      .json()["frames"],
                  70);
        return loadTake(scratch.path("out.bvh"));
    };
    const QString frames = scratch.write("frames.txt", "1\n21\n41\n61\n");
    const Take picked = rebuilt(run, {"--key-frames", frames});
    for (const QStringList& options : {QStringList{"--spacing", "20"},
                                       {"--key-frames", frames},
                                       {"--gaps", scratch.write("gaps.txt", "20\n20\n20\n")}})
        EXPECT_LT(worstDistance(picked, rebuilt(keysOnly, options)), 1e-7);
    EXPECT_TRUE(isNear(jointPosition(picked, "head", 69), jointPosition(loadTake(run), "head", 60), 1e-6));
    EXPECT_TRUE(mentions(runMarey({"compare", run, scratch.path("out.bvh")}).err, "unequal lengths"));
}

TEST_F(InterpolationCommands, AReportHasSixTakesFourGraphsAndAPage) {
    const ProgramRun report =
        runMarey({"report", run, run, scratch.path("report"), "--every", "20", "--spline", "catmull-rom"});
    ASSERT_EQ(report.status, 0) << report.err.toStdString();
    const QDir folder(scratch.path("report"));
    EXPECT_EQ(folder.entryList({"*.amc"}).size(), 6);
    EXPECT_EQ(folder.entryList({"*.svg"}).size(), 4);
    EXPECT_EQ(loadTake(folder.filePath("bezier-euler.amc")).frameCount(), loadTake(run).frameCount());
    EXPECT_TRUE(mentions(readTextFile(folder.filePath("index.html")), "<td>31.0"));
    EXPECT_TRUE(mentions(readTextFile(folder.filePath("linear-euler_vs_catmull-rom-euler.svg")), "counted from 1"));
}

} // namespace

} // namespace marey
