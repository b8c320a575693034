#include "core/edit/edits.h"
#include "core/io/project/project.h"
#include "core/skeleton/stature.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

struct RealTake {
    const char* file;
    double rate;
    double metresPerUnit;
    Axes axes = Axes::YUp;
};

constexpr double cmuUnit = 0.0254 / 0.45;
/// Stands for the unit of a figure that is not a person, where there is nothing to guess from.
constexpr double anyUnit = 0;

std::ostream& operator<<(std::ostream& out, const RealTake& take) {
    return out << take.file;
}

class RealTakes : public testing::TestWithParam<RealTake> {
protected:
    void SetUp() override {
        SKIP_WITHOUT_MOCAP();
        take = loadTake(mocapPath(GetParam().file));
    }

    Take throughFile(const Take& source, const QString& name) const {
        Warnings warnings;
        writeTake(source, scratch.path(name), {}, warnings);
        return loadTake(scratch.path(name));
    }

    Take take;
    Scratch scratch;
};

TEST_P(RealTakes, MatchTheExpectedPositions) {
    const QStringList rows =
        QString(readTextFile(mocapPath("expected/" + QFileInfo(GetParam().file).baseName() + ".csv")))
            .split('\n', Qt::SkipEmptyParts)
            .mid(1);
    EXPECT_EQ(rows.size(), std::min(4, take.frameCount()) * take.skeleton->size());
    EXPECT_EQ(rows.back().section(',', 0, 0).toInt(), take.frameCount() - 1);
    for (const QString& row : rows) {
        const QStringList cells = row.trimmed().split(',');
        EXPECT_TRUE(isNear(jointPosition(take, cells[1], cells[0].toInt()),
                           {cells[2].toDouble(), cells[3].toDouble(), cells[4].toDouble()}, 1e-4))
            << row.toStdString();
    }
}

TEST_P(RealTakes, HaveTheirRateUnitAndUpAxisGuessed) {
    EXPECT_DOUBLE_EQ(take.rate, GetParam().rate);
    EXPECT_EQ(take.axes, GetParam().axes);
    EXPECT_TRUE(GetParam().metresPerUnit == anyUnit || std::abs(take.metresPerUnit - GetParam().metresPerUnit) < 1e-9)
        << take.metresPerUnit;
}

TEST_P(RealTakes, SurviveBothRoundTrips) {
    const double tolerance = 1e-6 * figureHeight(*take.skeleton, take.tracks) * take.metresPerUnit;
    const Take acclaim = throughFile(take, "a.amc");
    const Take biovision = throughFile(take, "b.bvh");
    for (const Take& copy : {acclaim, biovision, throughFile(acclaim, "c.bvh"), throughFile(biovision, "d.amc")}) {
        EXPECT_EQ(copy.frameCount(), take.frameCount());
        EXPECT_DOUBLE_EQ(copy.rate, take.rate);
        EXPECT_EQ(copy.axes, take.axes);
        EXPECT_LT(worstDistance(take, copy), tolerance);
    }
}

TEST_P(RealTakes, KeepTheirChannelsAndValuesInTheirOwnFormat) {
    const Take copy = throughFile(take, "copy." + QFileInfo(GetParam().file).suffix());
    EXPECT_TRUE(copy.skeleton == take.skeleton);
    EXPECT_TRUE(copy.tracks == take.tracks);
}

TEST_P(RealTakes, ReopenEqualFromAProject) {
    const Scene scene = sceneOfTake("Take", take);
    EXPECT_TRUE(parseProject(projectText(scene), {}) == scene);
}

INSTANTIATE_TEST_SUITE_P(
    Shared, RealTakes,
    testing::Values(RealTake{"acclaim/07_05-walk.amc", 120, cmuUnit}, RealTake{"acclaim/09_06-run.amc", 120, cmuUnit},
                    RealTake{"acclaim/11_01.amc", 120, cmuUnit}, RealTake{"acclaim/131_04-dance.amc", 120, cmuUnit},
                    RealTake{"acclaim/HDM_tr_throwBasketball_012_120.amc", 120, cmuUnit},
                    RealTake{"bvh/cmu-cgspeed_12_01.bvh", 120, cmuUnit}, RealTake{"bvh/cmu-daz_11_01.bvh", 120, 0.01},
                    RealTake{"bvh/cmu-mixedorder_jumping_jacks.bvh", 30, cmuUnit},
                    RealTake{"bvh/fairmotion_sinusoidal.bvh", 60, anyUnit}, RealTake{"bvh/kinect_openni.bvh", 30, 0.01},
                    RealTake{"bvh/makehuman_tpose.bvh", 24, 0.1, Axes::ZUp},
                    RealTake{"bvh/pybvh_rotation_first_root.bvh", 25, anyUnit},
                    RealTake{"bvh/pybvh_test3.bvh", 120, 0.0254, Axes::ZUp},
                    RealTake{"bvh/rokoko_jesse_dance.bvh", 100, 0.01},
                    RealTake{"bvh/xsens_pybvh_test2.bvh", 120, 0.01}),
    [](const auto& info) { return QFileInfo(info.param.file).baseName().replace('-', '_').toStdString(); });

} // namespace

} // namespace marey
