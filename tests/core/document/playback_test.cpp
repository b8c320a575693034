#include "core/document/playback.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

TEST(PlaybackClock, LoopsWithoutLosingTime) {
    const SceneSettings settings{.rate = 10};
    EXPECT_NEAR(loopedTime(settings, {10, 19}, 1.5, 0.2), 1.7, 1e-12);
    EXPECT_NEAR(loopedTime(settings, {10, 19}, 1.5, 3.7), 1.2, 1e-12);
    EXPECT_NEAR(loopedTime(settings, {10, 19}, 5, 0), 1, 1e-12);
}

} // namespace

} // namespace marey
