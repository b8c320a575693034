#include "core/edit/values.h"
#include "tests/support/window_test.h"
#include "ui/timeline/timeline.h"

namespace marey {

namespace {

/// The walk example has a key on every third frame, from 0 to 240.
class TimelineWindow : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        if (IsSkipped())
            return;
        openExample();
        timeline = &find<Timeline>();
        click(rows(), {10, at(0, 0).y()});
    }

    QWidget& rows() { return *timeline->viewport(); }

    QPointF at(double frame, double row) const {
        const TimelineLayout& layout = timeline->timelineLayout();
        return {layout.xOf(frame / 24), layout.rowTop(0) + (row + 0.5) * TimelineLayout::rowHeight};
    }

    bool hasKey(int joint, int frame) {
        return scene().objects[0]->tracks.at({joint, keys::rotation}).keyAt(frame / 24.0).has_value();
    }

    TimeSpan selectedFrames() {
        const TimeSpan span = spanOf(scene(), document().selection().items).value();
        return {std::round(span.start * 24), std::round(span.end * 24)};
    }

    Timeline* timeline = nullptr;
};

TEST_F(TimelineWindow, DraggingASummaryKeyMovesAllUnderItLiveAsOneStep) {
    const Scene before = scene();
    mouseDown(rows(), at(30, 0));
    mouseTo(rows(), at(32, 0));
    EXPECT_TRUE(hasKey(1, 32));
    mouseTo(rows(), at(31, 0));
    mouseUp(rows(), at(31, 0));
    EXPECT_TRUE(hasKey(1, 31) && hasKey(4, 31) && !hasKey(1, 30));
    EXPECT_EQ(undoSteps(), 1);
    press("Ctrl+Z");
    EXPECT_TRUE(scene() == before);
}

TEST_F(TimelineWindow, AJointsKeyMovesAloneAndEscapeCancels) {
    drag(rows(), at(30, 2), at(35, 2));
    EXPECT_TRUE(hasKey(1, 35) && !hasKey(1, 30) && hasKey(2, 30));
    const Scene before = scene();
    mouseDown(rows(), at(60, 2));
    mouseTo(rows(), at(70, 2));
    press("Esc");
    mouseTo(rows(), at(80, 2));
    mouseUp(rows(), at(80, 2));
    EXPECT_TRUE(scene() == before);
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(TimelineWindow, KeysAreSelectedScaledCopiedAndDeleted) {
    click(rows(), at(30, 2));
    click(rows(), at(60, 2), Qt::LeftButton, Qt::ShiftModifier);
    EXPECT_EQ(document().selection().items.begin()->second, KeyIndices({10, 20}));
    drag(rows(), at(10.5, 1.6), at(19.5, 2.4));
    EXPECT_TRUE(selectedFrames() == TimeSpan({12, 18}));
    const double grips = TimelineLayout::rulerHeight + 5;
    drag(rows(), {at(18, 0).x(), grips}, {at(26, 0).x(), grips});
    EXPECT_TRUE(hasKey(1, 19) && hasKey(1, 26) && !hasKey(1, 15));
    press("Ctrl+C");
    click(rows(), {at(100, 0).x(), 10});
    EXPECT_EQ(document().frame(), 100);
    press("Ctrl+V");
    EXPECT_TRUE(selectedFrames() == TimeSpan({100, 114}));
    press("Ctrl+D");
    EXPECT_TRUE(selectedFrames() == TimeSpan({115, 129}));
    press("Del");
    EXPECT_TRUE(hasKey(1, 107) && !hasKey(1, 115));
    EXPECT_EQ(undoSteps(), 4);
}

TEST_F(TimelineWindow, DraggingTheBarShiftsTheTake) {
    drag(rows(), at(30, -0.37), at(54, -0.37));
    EXPECT_DOUBLE_EQ(takeStart(*scene().objects[0]), 1);
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(TimelineWindow, DeletingWhatIsPressedEndsTheDrag) {
    mouseDown(rows(), at(30, -0.37));
    press("Del");
    mouseTo(rows(), at(60, 0));
    mouseUp(rows(), at(60, 0));
    EXPECT_TRUE(scene().objects.empty() && undoSteps() == 1);
}

TEST_F(TimelineWindow, TransportStepsToKeysAndTypedFrames) {
    type("frame", "40");
    press("Ctrl+Right");
    EXPECT_EQ(document().frame(), 42);
    press("Left");
    press("Ctrl+Left");
    EXPECT_EQ(document().frame(), 39);
    type("loop_last", "60");
    press("End");
    EXPECT_EQ(document().frame(), 60);
}

} // namespace

} // namespace marey
