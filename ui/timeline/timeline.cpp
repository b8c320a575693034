#include "ui/timeline/timeline.h"

#include "ui/timeline/timeline_painter.h"
#include "ui/widgets/colours.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QWheelEvent>

namespace marey {

namespace {
/// Pixels left free at each end of the scene.
constexpr double endMargin = 22;
} // namespace

Timeline::Timeline(Document& document, Playback& playback, QWidget* parent)
    : QAbstractScrollArea(parent), document_(document), playback_(playback) {
    setObjectName("timeline");
    setFocusPolicy(Qt::StrongFocus);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(TimelineLayout::rowHeight);
    connect(&document, &Document::changed, this, &Timeline::onChange);
    connect(&playback, &Playback::changed, viewport(), qOverload<>(&QWidget::update));
    updateRows();
}

void Timeline::onChange(Change change) {
    if (change.replaced) {
        layout_.open.clear();
        fitted_ = true;
    }
    // An edit between the press and the drag may have removed what was pressed.
    if (change.scene && drag_ && !drag_->started && drag_->gesture >= Gesture::Box)
        drag_.reset();
    if (change.structure || change.selection) {
        const ObjectId current = document_.selection().current().object;
        const bool isWatched = std::exchange(revealed_, current) != current || showsRowOf(current);
        updateRows();
        // What is pressed here must stay under the pointer.
        if (isWatched && !showsRowOf(current) && !pressing_ && !drag_)
            reveal(current);
    }
    if (change.scene && fitted_ && !drag_)
        fit();
    if (change.playhead && !drag_ && !layout_.visible().contains(document_.playhead())) {
        layout_.start = document_.playhead() - endMargin / layout_.pixelsPerSecond;
        updateScrollBars();
    }
    viewport()->update();
}

void Timeline::updateRows() {
    layout_.rows = timelineRows(document_.scene(), layout_.open, document_.selection().nodes, selectedOnly_);
    updateScrollBars();
}

bool Timeline::showsRowOf(ObjectId id) const {
    const auto [top, bottom] = layout_.extentOf(id);
    return top < bottom && bottom > TimelineLayout::headerHeight &&
           top + TimelineLayout::rowHeight / 2 <= layout_.size.height();
}

void Timeline::reveal(ObjectId id) {
    if (const auto [top, bottom] = layout_.extentOf(id); id != ObjectId::None && top < bottom)
        verticalScrollBar()->setValue(
            layout_.scroll + std::min(top - TimelineLayout::headerHeight, std::max(bottom - layout_.size.height(), 0)));
}

void Timeline::setRulerUnit(RulerUnit unit) {
    unit_ = unit;
    viewport()->update();
}

void Timeline::setShowsSelectedOnly(bool on) {
    selectedOnly_ = on;
    updateRows();
}

void Timeline::frameKeys() {
    std::optional<TimeSpan> span = spanOf(document_.scene(), document_.selection().items);
    if (!span && document_.selection().current())
        span = spanOf(document_.scene(), scopeOf(document_.selection().current()));
    fit();
    if (!span)
        return;
    const SceneSettings& settings = document_.scene().settings;
    const double length = std::max(span->length(), settings.timeOf(10));
    layout_.pixelsPerSecond *= std::max(settings.endTime(), settings.timeOf(1)) / length;
    layout_.start = span->start - (length - span->length()) / 2 - endMargin / layout_.pixelsPerSecond;
    zoom(1, 0);
}

void Timeline::fit() {
    const SceneSettings& settings = document_.scene().settings;
    const double room = std::max(layout_.size.width() - TimelineLayout::labelWidth - 2 * endMargin, 50.0);
    layout_.pixelsPerSecond = room / std::max(settings.endTime(), settings.timeOf(1));
    layout_.start = -endMargin / layout_.pixelsPerSecond;
    fitted_ = true;
    updateScrollBars();
}

void Timeline::zoom(double factor, double x) {
    const SceneSettings& settings = document_.scene().settings;
    const double held = layout_.timeAt(x);
    const double widest = 50 / settings.timeOf(settings.frames);
    layout_.pixelsPerSecond =
        std::max(widest, std::min(layout_.pixelsPerSecond * factor, 100 * std::max(settings.rate, 120.0)));
    layout_.start += held - layout_.timeAt(x);
    fitted_ = false;
    updateScrollBars();
}

void Timeline::updateScrollBars() {
    const QScopedValueRollback guard(settingScrollBars_, true);
    const int rowsHeight = layout_.size.height() - TimelineLayout::headerHeight;
    verticalScrollBar()->setRange(0, std::max(countOf(layout_.rows) * TimelineLayout::rowHeight - rowsHeight, 0));
    verticalScrollBar()->setPageStep(rowsHeight);
    layout_.scroll = verticalScrollBar()->value();

    const int page = layout_.size.width() - TimelineLayout::labelWidth;
    const int position = roundToInt(layout_.start * layout_.pixelsPerSecond);
    const int last = roundToInt(document_.scene().settings.endTime() * layout_.pixelsPerSecond + endMargin) - page;
    horizontalScrollBar()->setRange(std::min(position, roundToInt(-endMargin)), std::max(position, last));
    horizontalScrollBar()->setPageStep(page);
    horizontalScrollBar()->setSingleStep(40);
    horizontalScrollBar()->setValue(position);
    viewport()->update();
}

void Timeline::scrollContentsBy(int dx, int /*dy*/) {
    if (settingScrollBars_)
        return;
    layout_.scroll = verticalScrollBar()->value();
    if (dx != 0) {
        layout_.start = horizontalScrollBar()->value() / layout_.pixelsPerSecond;
        fitted_ = false;
    }
    viewport()->update();
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
    layout_.size = viewport()->size();
    if (fitted_)
        fit();
    else
        updateScrollBars();
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    TimelinePainter(painter, palette(), layout_, document_).paint(playback_.loop(), unit_);
    if (drag_ && drag_->gesture == Gesture::Box && drag_->started)
        paintSelectionBox(painter, drag_->from, drag_->to);
    if (hovering_) {
        const QRectF row(0, layout_.rowTop(layout_.rowAt(hovering_->y())), layout_.size.width(),
                         TimelineLayout::rowHeight);
        painter.fillRect(row, translucent(accentColour, 50));
        painter.fillRect(QRectF(hovering_->x() - 1, row.top(), 2, row.height()), accentColour);
    }
}

void Timeline::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (turn.x() != 0 || event->modifiers().testFlag(Qt::ShiftModifier)) {
        layout_.start -= (turn.x() + turn.y()) / 2.0 / layout_.pixelsPerSecond;
        zoom(1, 0);
    } else if (event->position().x() < TimelineLayout::labelWidth) {
        QAbstractScrollArea::wheelEvent(event);
    } else {
        zoom(std::pow(1.25, turn.y() / 120.0), event->position().x());
    }
}

} // namespace marey
