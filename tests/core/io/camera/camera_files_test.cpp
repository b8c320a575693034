#include "core/edit/values.h"
#include "core/io/camera/bryce_table.h"
#include "core/io/camera/chan.h"
#include "core/io/text/files.h"
#include "core/library/catalogue.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

TEST(Bryce, TablesAreReadAsPeopleWriteThem) {
    for (const char* text :
         {"1000,4.5,-68,394,-123,10000", "4.5, -68, 394, -123, 10000\r\n",
          "id;angle_x;angle_y;origin_x;origin_y;origin_z\n1000;4,5;-68;394;-123;10000;\n;;;;;\n",
          "Shot 3\n\nId\tAngle X\tAngle Y\tOrigin X\tOrigin Y\tOrigin Z\n1000\t4,5\t-68\t394\t-123\t10000",
          "1000: 4.5@-68 394@-123@10000", "4.5 @ -68, 394@-123@10000", "\"4,5\",\"-68\",394,-123,10000",
          "origin_x,origin_y,origin_z,note,angle_x,angle_y\n394,-123,10000,wide,4.5,-68"}) {
        const std::vector<BryceCamera> rows = parseBryceTable(text, {});
        ASSERT_EQ(rows.size(), 1U) << text;
        EXPECT_TRUE(rows[0].angle == Vec2(4.5, -68) && rows[0].origin == Vec3(394, -123, 10000)) << text;
    }
    EXPECT_TRUE(mentions(errorOf([] { parseBryceTable("1,2,3,4,5\n1,2,,4,5", "a.csv"); }),
                         "a.csv:2: origin_x must be a number"));
    EXPECT_TRUE(
        mentions(errorOf([] { parseBryceTable("1,2,3,4,5\n1,5,2,3,4,5", "a.csv"); }), "a.csv:2: The row has 6 cells"));
    EXPECT_TRUE(mentions(errorOf([] { parseBryceTable("0,1,2,3,4,5\nTotal,1,2,3,4,5", "a.csv"); }),
                         "a.csv:2: id must be a number"));
    EXPECT_TRUE(mentions(errorOf([] { parseBryceTable("1,2,(3),4,5", "a.csv"); }), "a.csv:1: origin_x"));
    EXPECT_TRUE(mentions(errorOf([] { parseBryceTable("id,angle_x,angle_y,origin_x,origin_y\n0,1,2,3,4", "a.csv"); }),
                         "a.csv:1: The headings lack origin_z"));
    EXPECT_TRUE(mentions(errorOf([] { parseBryceTable("l,2,3,4,5", "a.csv"); }), "a.csv:1: angle_x"));
}

TEST(Chan, ComesBackInEveryOrderAndConvention) {
    const Scratch scratch;
    const Scene scene = exampleScene("fly-through");
    const ObjectId camera = scene.cameras().front();
    Warnings warnings;
    for (int trial = 0; trial < 8; ++trial) {
        const EulerOrder order = trial < 4 ? EulerOrder::ZXY : EulerOrder::XYZ;
        const auto axes = static_cast<Axes>(trial % 4);
        writeScene(scene, scratch.path("a.chan"),
                   {.object = camera, .metresPerUnit = 0.01, .axes = axes, .order = order}, warnings);
        const Scene back =
            readScene(scratch.path("a.chan"), {.metresPerUnit = 0.01, .axes = axes, .order = order}, warnings);
        for (const double time : {0.0, 7.5, 20.0}) {
            EXPECT_TRUE(Evaluator(back, time)
                            .viewpointOf(ObjectId{1})
                            .world()
                            .isApprox(Evaluator(scene, time).viewpointOf(camera).world(), 1e-8));
            EXPECT_NEAR(Evaluator(back, time).viewpointOf(ObjectId{1}).verticalFov,
                        Evaluator(scene, time).viewpointOf(camera).verticalFov, 1e-7);
        }
    }
    EXPECT_TRUE(
        mentions(errorOf([&] { readScene(scratch.write("b.chan", "1 0 0 0 0 0 0\n2 0 0 0 0 0\n"), {}, warnings); }),
                 "b.chan:2: The row has 6 values"));
}

TEST(Chan, IsWrittenBackOnTheFramesThatWereRead) {
    const Scratch scratch;
    const QString rows = "1001 0 1 5 0 0 0 40\n1002 1 1 5 0 0 0 40\n1003 2 1 5 0 0 0 40\n";
    Warnings warnings;
    writeScene(readScene(scratch.write("a.chan", rows), {}, warnings), scratch.path("b.chan"), {}, warnings);
    EXPECT_EQ(QString(readTextFile(scratch.path("b.chan"))), rows);
}

} // namespace

} // namespace marey
