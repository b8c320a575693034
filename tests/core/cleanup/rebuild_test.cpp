#include "core/cleanup/study.h"
#include "core/io/text/number_list.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

TEST(Rebuilding, MeetsTheIndependentFigures) {
    SKIP_WITHOUT_MOCAP();
    const std::map<QString, Vec2> figures{{"07_05-walk", {7.11, 4.39}},
                                          {"09_06-run", {31.01, 21.64}},
                                          {"131_04-dance", {15.65, 11.44}},
                                          {"11_01", {11.20, 6.92}}};
    for (const auto& [name, figure] : figures) {
        const Take take = loadTake(mocapPath("acclaim/" + name + ".amc"));
        const Study study = studyInterpolation(take, everyNthFrame(take.frameCount(), 20), take);
        EXPECT_NEAR(study.results[3].errors.meanMm, figure[0], 0.05);
        EXPECT_LT(study.results[4].errors.meanMm, 1.05 * figure[1]);
        EXPECT_LT(study.results[5].errors.meanMm, 1.05 * figure[1]);
    }
}

TEST(Rebuilding, KeyListsAreReadOrRefusedByLine) {
    const auto list = [](const char* text) { return parseNumberList(text, "keys.txt"); };
    EXPECT_EQ(listedFrames(9, list("frame\r\n1\r\n\r\n4 # note\r\n9")).sourceFrames, std::vector({0, 3, 8}));
    EXPECT_EQ(listedFrames(3, list("1\n40\n90\n")).sourceFrames, std::vector({0, 1, 2}));
    EXPECT_EQ(gappedFrames(3, list("5\n7\n")).keyFrames, std::vector({0, 5, 12}));
    EXPECT_TRUE(mentions(errorOf([&] { listedFrames(9, list("1\n5\n4\n")); }), "keys.txt:3: Frame 4 follows"));
    EXPECT_TRUE(mentions(errorOf([&] { listedFrames(9, list("1\n50\n")); }), "keys.txt:2: Frame 50 is out of range"));
    EXPECT_TRUE(mentions(errorOf([&] { listedFrames(9, list("1\n")); }), "keys.txt:1: The list is too short"));
    EXPECT_TRUE(mentions(errorOf([&] { gappedFrames(9, list("1\n2\n")); }), "keys.txt:2: The list has 2 gaps"));
    EXPECT_TRUE(mentions(errorOf([&] { list("1\n2.5\n"); }), "keys.txt:2:"));
}

} // namespace

} // namespace marey
