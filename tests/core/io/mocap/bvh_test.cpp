#include "core/io/mocap/bvh.h"
#include "core/keys/key_edits.h"
#include "core/skeleton/stature.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

const QString armHierarchy = R"(HIERARCHY
ROOT Hip
{
  OFFSET 0 0 0
  CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT Arm
  {
    OFFSET 0 10 0
    CHANNELS 3 Zrotation Xrotation Yrotation
    End Site
    {
      OFFSET 0 5 0
    }
  }
}
MOTION
Frames: 3
Frame Time: 0.04
)";
const QString armRows = "1 2 3 0 0 0 0 0 0\n1 2 3 90 0 0 0 90 0\n0.00001 2 3 0 0 0 0 0 0\n";

QString armWith(const QString& from, const QString& to) {
    return QString(armHierarchy + armRows).replace(from, to);
}

class Bvh : public testing::Test {
protected:
    Take read(const QString& text) { return readTake(scratch.write("in.bvh", text), {}, warnings); }

    void expectBothRoundTrips(const Take& take) {
        for (const char* name : {"out.bvh", "out.amc"}) {
            writeTake(take, scratch.path(name), {.force = true}, warnings);
            const Take copy = loadTake(scratch.path(name));
            EXPECT_EQ(copy.frameCount(), take.frameCount()) << name;
            EXPECT_LT(worstDistance(take, copy), 1e-7) << name;
        }
    }

    Scratch scratch;
    Warnings warnings;
};

TEST_F(Bvh, RotationsMultiplyAsListed) {
    EXPECT_TRUE(isNear(jointPosition(read(armHierarchy + armRows), "Arm_end", 1), {-9, 2, 8}));
    EXPECT_TRUE(warnings.isEmpty());
}

TEST_F(Bvh, WaysOfTypingGiveTheSameTake) {
    const QString text = armHierarchy + armRows;
    const Take clean = read(text);
    for (const QString& variant :
         {armWith("\n", "\r\n"), armWith("\n", "\r"), armWith("\n", " \n\n"), armWith(" ", "\t"), QChar(0xfeff) + text,
          text.trimmed(), armWith("Arm\n", "Arm "), armWith("Hip\n", "Hip"),
          armWith("OFFSET", "offset").replace("End Site", "END SITE").replace("Xrot", "xROT"),
          armWith("0.00001", "1e-005"), armWith("90", "+90.0"), armWith("Frames:", "frames :")})
        EXPECT_TRUE(read(variant) == clean) << variant.toStdString();
    EXPECT_TRUE(warnings.isEmpty());
}

TEST_F(Bvh, NamesAreKeptWhole) {
    for (const QString name : {"Left Upper Arm", "mixamorig:Arm.L-1", "Épaule", "左腕", "End Effector", "ArmEnd"}) {
        const Take take = read(armWith("Arm", name));
        EXPECT_EQ(take.skeleton->names(), QStringList({"Hip", name, name + "_end"}));
        writeTake(take, scratch.path("out.bvh"), {}, warnings);
        EXPECT_TRUE(loadTake(scratch.path("out.bvh")) == take);
    }
}

TEST_F(Bvh, TwoJointsOfOneNameAreBothKept) {
    EXPECT_EQ(read(armWith("Arm", "Hip")).skeleton->names(), QStringList({"Hip", "Hip_2", "Hip_2_end"}));
    EXPECT_TRUE(mentions(warnings.join(' '), "in.bvh:6: A second joint"));
}

TEST_F(Bvh, ChildPositionsReplaceTheOffsetUnlessAlwaysZero) {
    const QString sixChannels =
        QString(armHierarchy).replace("3 Zrotation", "6 Xposition Yposition Zposition Zrotation");
    const auto rows = [](const char* position) { return QString("0 0 0 0 0 0 %1 0 0 0\n").arg(position).repeated(3); };
    for (const QString& text : {sixChannels + rows("0 10 0"), sixChannels + rows("0 0 0"),
                                QString(sixChannels).replace("0 10 0", "0 0 0") + rows("0 10 0")}) {
        const Take take = read(text);
        EXPECT_TRUE(isNear(jointPosition(take, "Arm_end", 2), {0, 15, 0}));
        EXPECT_NEAR(figureHeight(*take.skeleton, take.tracks) * take.metresPerUnit, 1.4, 0.5);
        expectBothRoundTrips(take);
    }
}

TEST_F(Bvh, AnEditedAllZeroPositionIsWrittenAsItPlays) {
    Take take = read(QString(armHierarchy)
                         .replace("3 Zrotation Xrotation Yrotation\n    End", "3 Xposition Yposition Zposition\n End") +
                     QString("0 0 0 0 0 0 0 0 0\n").repeated(3));
    Track& track = take.tracks.at({1, keys::position});
    track = setKey(track, 0.04, {1, 0, 0});
    EXPECT_TRUE(isNear(jointPosition(take, "Arm", 1), {1, 10, 0}));
    expectBothRoundTrips(take);
}

TEST_F(Bvh, OddChannelSetsScaleAndSeveralRootsAreRead) {
    const Take take = read(R"(HIERARCHY
ROOT A { OFFSET 1 0 0 CHANNELS 2 Yrotation Zrotation
  JOINT B { OFFSET 0 2 0 CHANNELS 0
    JOINT C { OFFSET 0 1 0 CHANNELS 4 Xrotation Xscale Yscale Zscale
      JOINT D { OFFSET 0 1 1 CHANNELS 2 Zposition Zrotation
        End Site { OFFSET 1 0 0 } } } } }
ROOT E { OFFSET 0 0 7 CHANNELS 1 Xposition }
MOTION
Frames: 2
Frame Time: 0.008
0 90 0 1 2 3 2 90 5
30 20 40 2 1 0.5 1 35 6
)");
    EXPECT_DOUBLE_EQ(take.rate, 125);
    EXPECT_TRUE(isNear(jointPosition(take, "D_end", 0), {-6, 0, 6}));
    EXPECT_TRUE(isNear(jointPosition(take, "E", 0), {5, 0, 7}));
    expectBothRoundTrips(take);
    EXPECT_TRUE(mentions(warnings.join(' '), "cannot hold scale"));
}

TEST_F(Bvh, WholeRowsWinOverTheHeader) {
    for (const QString& text : {armWith("Frames: 3", "Frames: 2"), armWith("Frames: 3", "Frames: 99999999999"),
                                armHierarchy + armRows + "1 2 3 4", armHierarchy + armRows + "1 2 -"}) {
        warnings.clear();
        EXPECT_EQ(read(text).frameCount(), 3);
        EXPECT_EQ(warnings.size(), 1);
    }
}

TEST_F(Bvh, BadRowsNameTheLineAndTheCause) {
    const std::map<QString, QString> causes{{"", "8 values"},        {"1 1", "10 values"}, {"0.0-7.5", "run together"},
                                            {"nan", "not a number"}, {"1,5", "commas"},    {"1e300", "limit"}};
    for (const auto& [replacement, cause] : causes) {
        const QString bad = armWith("3 90", "3 " + replacement);
        const QString message = errorOf([&] { read(bad); });
        EXPECT_TRUE(mentions(message, "in.bvh:20:"));
        EXPECT_TRUE(mentions(message, cause));
    }
    EXPECT_TRUE(mentions(errorOf([&] { read(armHierarchy.left(100)); }), "in.bvh:5:"));
    EXPECT_TRUE(mentions(errorOf([&] { read("HIERARCHY\nROOT a {\n" + QString("JOINT b {\n").repeated(9999)); }),
                         "deeper than the limit"));
}

TEST_F(Bvh, NoFramesAndOneFrameOpenSaveAndExport) {
    for (const int frames : {0, 1}) {
        const Take take = read(armHierarchy + armRows.left(18 * frames));
        EXPECT_EQ(take.frameCount(), frames);
        expectBothRoundTrips(take);
        writeTake(take, scratch.path("out.marey"), {}, warnings);
        EXPECT_TRUE(loadTake(scratch.path("out.marey")) == take);
    }
}

TEST_F(Bvh, WrapsAndFlipsDoNotSpinAndAreWrittenAsRead) {
    const Take take =
        read(armHierarchy + "0 0 0 179 0 0 10 90 20\n0 0 0 -179 0 0 190 90 -160\n0 0 0 542 0 0 30 90 0\n");
    for (const double frame : {0.5, 1.5})
        EXPECT_TRUE(isNear(jointPosition(take, "Arm_end", frame), jointPosition(take, "Arm_end", 1), 0.2));
    writeTake(take, scratch.path("out.bvh"), {}, warnings);
    EXPECT_TRUE(mentions(readTextFile(scratch.path("out.bvh")), "0 0 0 -179 0 0 190 90 -160\n0 0 0 542 "));
}

TEST_F(Bvh, RoundedFrameTimesMeanTheirCustomaryRate) {
    const std::map<QString, double> rates{{".0083333", 120},         {"0.008", 125},   {"0.033", 30},
                                          {"0.0333667", 30 / 1.001}, {"0.041667", 24}, {"0.0166666666", 60},
                                          {"0.3", 1 / 0.3}};
    for (const auto& [time, rate] : rates)
        EXPECT_DOUBLE_EQ(read(armWith("0.04", time)).rate, rate) << time.toStdString();
}

TEST_F(Bvh, ExportsConvertAxesUnitAndRate) {
    const Take take = read(armHierarchy + armRows);
    writeTake(take, scratch.path("out.bvh"), {.rate = 50, .metresPerUnit = take.metresPerUnit / 10, .axes = Axes::ZUp},
              warnings);
    const Take copy = loadTake(scratch.path("out.bvh"));
    EXPECT_EQ(copy.frameCount(), 5);
    EXPECT_TRUE(isNear(jointPosition(copy, "Arm_end", 2), {-90, -80, 20}, 1e-6));
}

} // namespace

} // namespace marey
