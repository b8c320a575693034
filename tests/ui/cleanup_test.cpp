#include "tests/support/window_test.h"
#include "ui/dialogs/form_dialog.h"

#include <QLabel>

namespace marey {

namespace {

using CleanupWindow = WindowTest;

TEST_F(CleanupWindow, AToolPreviewsSaysWhyItCannotAndAppliesAsOneStep) {
    openExample();
    const Scene before = scene();
    const auto noteSays = [&](const char* text) {
        return QTest::qWaitFor([&] { return find<QLabel>("note").text().contains(text); }, 60'000);
    };
    choose("clean.smooth");
    type("cut_off", "50", &find<FormDialog>());
    EXPECT_TRUE(noteSays("half the take's rate") && document().previews().empty());
    clickButton("Cancel");

    choose("clean.reduce");
    type("keys", "41", &find<FormDialog>());
    ASSERT_TRUE(noteSays("41 keys for 241 frames"));
    EXPECT_TRUE(document().previews().size() == 1 && scene() == before);
    clickButton("Apply");
    EXPECT_EQ(scene().objects[0]->tracks.begin()->second.size(), 41);
    EXPECT_TRUE(document().previews().empty() && undoSteps() == 1);
}

} // namespace

} // namespace marey
