#include "core/io/mocap/acclaim.h"
#include "core/skeleton/walker.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

const QString legAsf = R"(# A leg
:units
  length 0.45
  angle deg
:root
  order TX TY TZ RX RY RZ
  axis XYZ
  position 0 0 0
  orientation 0 0 0
:bonedata
  begin
    name shin
    direction 0 -1 0
    length 4
    axis 0 0 0 XYZ
    dof rz
    limits (-10, 10)
  end
  begin
    name thigh
    direction 0 -1 0
    length 5
    axis 0 90 0 XYZ
    dof rx rz
  end
:hierarchy
  begin
    root thigh
    thigh shin
  end
)";
const QString legAmc =
    ":FULLY-SPECIFIED\n:DEGREES\n1\nroot 0 9 0 0 0 0\nthigh 0 0\nshin 90\n2\nroot 0 9 0 0 0 0\nthigh 90 0\nshin 0\n";

class Acclaim : public testing::Test {
protected:
    Take read(const QString& asf, const QString& amc) {
        scratch.write("leg.asf", asf);
        return readTake(scratch.write("leg.amc", amc), {}, warnings);
    }

    Scratch scratch;
    Warnings warnings;
};

TEST_F(Acclaim, BonesTurnAboutTheirAxesAndLimitsDoNotClip) {
    const Take take = read(legAsf, legAmc);
    EXPECT_TRUE(isNear(jointPosition(take, "shin_end", 0), {4, 4, 0}));
    EXPECT_TRUE(isNear(jointPosition(take, "shin_end", 1), {-9, 9, 0}));
    EXPECT_DOUBLE_EQ(take.metresPerUnit, 0.0254 / 0.45);
    EXPECT_TRUE(isNear(jointPosition(loadTake(scratch.path("leg.asf")), "shin_end", 0), {0, -9, 0}));
}

TEST_F(Acclaim, RadiansCaseAndSpacedNamesAreRead) {
    const Take clean = read(legAsf, legAmc);
    const QString quarter = QString::number(pi / 2, 'f', 15);
    EXPECT_LT(worstDistance(clean, read(legAsf, QString(legAmc).replace("DEGREES", "RADIANS").replace("90", quarter))),
              1e-9);
    EXPECT_LT(worstDistance(clean, read(QString(legAsf).replace("deg", "rad").replace("90", quarter),
                                        QString(legAmc).remove(":DEGREES").replace("90", quarter))),
              1e-9);
    EXPECT_TRUE(read(legAsf, legAmc.toUpper().replace('\n', " # note\r")) == clean);
    EXPECT_TRUE(isNear(
        jointPosition(read(QString(legAsf).replace("shin", "thigh low"), QString(legAmc).replace("shin", "thigh low")),
                      "thigh low_end", 0),
        {4, 4, 0}));
}

TEST_F(Acclaim, TranslationsAndLengthsMoveBonesAndConvert) {
    const Take take = read(QString(legAsf).replace("dof rx rz", "dof tx l").replace("dof rz", "dof l"),
                           "1\nroot 0 9 0 0 0 0\nthigh 2 7\nshin 1\n");
    EXPECT_TRUE(isNear(jointPosition(take, "thigh", 0), {0, 9, -2}));
    EXPECT_TRUE(isNear(jointPosition(take, "shin_end", 0), {0, 1, -2}));
    for (const char* name : {"out.bvh", "out.amc"}) {
        writeTake(take, scratch.path(name), {}, warnings);
        EXPECT_LT(worstDistance(take, loadTake(scratch.path(name))), 1e-9);
    }
}

TEST_F(Acclaim, ForcedThreeDofListsOwnChannelsFirst) {
    const Take take = read(legAsf, ":FORCE-ALL-JOINTS-BE-3DOF\n1\nroot 0 9 0 0 0 0\nthigh 1 3 2\nshin 6 4 5\n");
    EXPECT_TRUE(isNear(take.tracks.at({1, keys::rotation}).value(0), {1, 2, 3}));
    EXPECT_TRUE(isNear(take.tracks.at({2, keys::rotation}).value(0), {4, 5, 6}));
    writeTake(take, scratch.path("out.amc"), {}, warnings);
    EXPECT_LT(worstDistance(take, loadTake(scratch.path("out.amc"))), 1e-9);
}

TEST_F(Acclaim, AWrongOrMissingSkeletonIsNamed) {
    EXPECT_TRUE(mentions(errorOf([&] { loadTake(scratch.write("alone.amc", legAmc)); }), "skeleton is missing"));
    EXPECT_TRUE(mentions(errorOf([&] { read(legAsf, QString(legAmc).replace("shin", "tail")); }),
                         "leg.amc:6: The skeleton has no bone “tail”"));
    EXPECT_TRUE(mentions(errorOf([&] { read(legAsf, QString(legAmc).replace("thigh 0 0", "thigh 0,5 0")); }),
                         "leg.amc:5: The bone “thigh” has 3 values"));
    EXPECT_TRUE(
        mentions(errorOf([&] { read(QString(legAsf).replace("length 4", "length 4,5"), legAmc); }), "leg.asf:14:"));
    EXPECT_TRUE(
        mentions(errorOf([&] { read(QString(legAsf).replace("thigh shin", "thigh shin\nshin thigh"), legAmc); }),
                 "more than one parent"));
}

TEST_F(Acclaim, AFileCutAnywhereInItsLastFrameKeepsTheFramesBefore) {
    for (qsizetype length = legAmc.indexOf("\n2\n") + 2; length < legAmc.size() - 1; ++length) {
        warnings.clear();
        EXPECT_EQ(read(legAsf, legAmc.left(length)).frameCount(), 1) << length;
        EXPECT_TRUE(mentions(warnings.join(' '), "cut short"));
    }
}

TEST_F(Acclaim, TheSkeletonIsFoundByStemNumberPrefixOrAlone) {
    const auto found = [&](const char* amc) { return QFileInfo(findSkeletonBeside(scratch.path(amc))).fileName(); };
    scratch.write("13.ASF", "");
    EXPECT_EQ(found("anything.amc"), "13.ASF");
    for (const char* name : {"131-dance.asf", "HDM_tr.asf", "HDM_bd.asf", "13_02.asf"})
        scratch.write(name, "");
    EXPECT_EQ(found("13_01.amc"), "13.ASF");
    EXPECT_EQ(found("13_02.amc"), "13_02.asf");
    EXPECT_EQ(found("131_04-dance.amc"), "131-dance.asf");
    EXPECT_EQ(found("HDM_tr_throw.amc"), "HDM_tr.asf");
    EXPECT_EQ(found("anything.amc"), "");
}

TEST_F(Acclaim, WritingAnAmcWritesOrProtectsItsSkeleton) {
    writeTake(read(legAsf, legAmc), scratch.path("leg_2.amc"), {}, warnings);
    EXPECT_EQ(scratch.files(), QStringList({"leg.amc", "leg.asf", "leg_2.amc"}));
    const Take other = walkingTake(1, 8, 24);
    EXPECT_TRUE(mentions(errorOf([&] { writeTake(other, scratch.path("leg.amc"), {}, warnings); }), "--force"));
    EXPECT_EQ(QString(readTextFile(scratch.path("leg.amc"))), legAmc);
    writeTake(other, scratch.path("leg.amc"), {.force = true}, warnings);
    EXPECT_DOUBLE_EQ(loadTake(scratch.path("leg.amc")).rate, 24);
    EXPECT_LT(worstDistance(other, loadTake(scratch.path("leg.amc"))), 1e-7);
}

} // namespace

} // namespace marey
