#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/skeleton/walker.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

TEST(SceneEdits, ANewRateKeepsTimesInSeconds) {
    const SceneSettings faster = withSetting({}, "fps", 60);
    EXPECT_EQ(faster.frames, 600);
    EXPECT_TRUE(mentions(errorOf([] { withSetting({}, "width", 99999); }), "between 1 and 8192"));
}

TEST(SceneEdits, AnEmptySceneAdoptsATakesRateAndLength) {
    const Scene first = importScene({}, sceneOfTake("A", walkingTake(2, 8, 120)));
    EXPECT_EQ(first.settings.rate, 120);
    EXPECT_EQ(first.settings.frames, 241);
    const Scene second = importScene(first, sceneOfTake("A", walkingTake(1, 8, 24)));
    EXPECT_TRUE(second.settings == first.settings);
    EXPECT_EQ(second.objects.back()->name, "A 2");
}

TEST(SceneEdits, ASlowerTakeRateLengthensTheScene) {
    const Scene scene = sceneOfTake("A", walkingTake(1, 8, 120));
    EXPECT_EQ(setValue({scene, 0}, {{scene.objects[0]->id}, "take_fps", 60}).settings.frames, 241);
}

} // namespace

} // namespace marey
