#include "tests/support/window_test.h"
#include "ui/properties/properties_panel.h"

namespace marey {

namespace {

using PropertiesWindow = WindowTest;

TEST_F(PropertiesWindow, SurvivesHearingOfAnotherChangeBeforeItsObjectsDeletion) {
    Scene withBox;
    const NodeRef box = put(withBox, {.name = "Box", .data = Prop{}});
    Document own;
    own.reset(withBox);
    own.selectNodes({box});
    QObject::connect(&own, &Document::changed, [&](Change change) {
        if (change.structure)
            own.setFrame(5);
    });
    const PropertiesPanel panel(own);
    EXPECT_EQ(errorOf([&] { own.apply({}, Scene{}); }), "");
    EXPECT_EQ(own.frame(), 5);
}

} // namespace

} // namespace marey
