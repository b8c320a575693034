#include "core/edit/parenting.h"
#include "tests/support/window_test.h"
#include "ui/properties/properties_panel.h"
#include "ui/widgets/number_field.h"

#include <QLabel>
#include <QUndoView>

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

TEST_F(PropertiesWindow, ItListsAttachmentsAsTheyComeAndGo) {
    openExample();
    choose("add.box");
    const ObjectId box = document().currentObject()->id;
    document().apply("Attach", attach(scene(), box, {scene().characters().front(), 0}, {10, 50}));
    EXPECT_EQ(find<QLabel>("attachments").text(), "To Walker/Hips, from frame 10 to 50");
    document().apply("Put down", putDown(scene(), box, 30));
    EXPECT_TRUE(find<QLabel>("attachments").text().endsWith("10 to 30"));
    document().undoStack().setIndex(1);
    EXPECT_THROW(find<QLabel>("attachments"), std::runtime_error);
}

TEST_F(PropertiesWindow, AStripsTimesAreTypedInFrames) {
    openExample();
    type("start", "36");
    EXPECT_EQ(characterOf(*scene().objects[0]).start, 1.5);
    press("Shift+S");
    type("length", "120");
    EXPECT_EQ(takeSpan(*scene().objects[0]), (TimeSpan{1.5, 6.5}));
    EXPECT_EQ(find<NumberField>("start").value(), 36);
}

TEST_F(PropertiesWindow, HistoryShowsTheCurrentStepOfMany) {
    openExample();
    for (int step = 1; step < 60; ++step)
        document().setValues("Move", {{{scene().objects[0]->id}, keys::position, Vec3(step, 0, 0)}});
    choose("window.history");
    auto& list = find<QUndoView>();
    EXPECT_TRUE(QTest::qWaitFor(
        [&] { return list.viewport()->rect().contains(list.visualRect(list.model()->index(59, 0)).center()); }));
}

} // namespace

} // namespace marey
