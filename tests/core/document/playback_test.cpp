#include "core/base/timecode.h"
#include "core/document/playback.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

TEST(Reel, PlaysItsSpansInTurn) {
    const Reel reel{{{5, 6}, {1, 3}}};
    EXPECT_EQ(reel.length(), 3);
    EXPECT_EQ(reel.placeAt(0.5), std::pair(0, 5.5));
    EXPECT_EQ(reel.placeAt(1), std::pair(1, 1.0));
    EXPECT_EQ(reel.placeAt(2.5), std::pair(1, 2.5));
}

TEST(Timecode, DropsTwoNumbersEachMinuteButEveryTenth) {
    const double ntsc = exactRate(29.97);
    EXPECT_TRUE(ntsc == 30000.0 / 1001 && exactRate(23.976) == 24000.0 / 1001 && exactRate(25) == 25 &&
                exactRate(30) == 30);
    EXPECT_EQ(rateText(59.94), "60000/1001");
    EXPECT_EQ(timecodeOf(86'399, 23.976), "00:59:59:23");
    EXPECT_EQ(timecodeOf(3600, 59.94), "00:01:00;04");
    int frame = 0;
    for (int minute = 0; minute <= 60; ++minute)
        for (int number = minute % 10 == 0 ? 0 : 2; number < 1800; ++number)
            ASSERT_EQ(timecodeOf(frame++, ntsc),
                      QString::asprintf("%02d:%02d:%02d;%02d", minute / 60, minute % 60, number / 30, number % 30));
    EXPECT_EQ(timecodeOf(firstHour(ntsc), ntsc), "01:00:00;00");
}

} // namespace

} // namespace marey
