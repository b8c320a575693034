#include "ui/properties/warp_editor.h"

#include "core/edit/character/strip_edits.h"
#include "ui/widgets/colours.h"

#include <QMouseEvent>
#include <QPainter>

namespace marey {

namespace {

/// The corners of what a strip plays.
std::pair<WarpPoint, WarpPoint> cornersOf(const Strip& strip) {
    return {
        {strip.offset, strip.clipTimeAt(strip.start)},
        {strip.unwarpedAt(strip.end()), std::max(strip.clipTimeAt(strip.end()), strip.clipTimeAt(strip.start) + 1e-3)}};
}

} // namespace

WarpEditor::WarpEditor(Document& document, PartRef strip) : document_(document), ref_(strip) {
    const ParamSpecs specs = specsOf<Strip>();
    setObjectName("warp");
    setAccessibleName(translated(findSpec(specs, "warp")->label));
    setToolTip(translated(findSpec(specs, "warp")->help));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
}

Strip WarpEditor::strip() const {
    return hasStrip(document_.sceneBeforeGesture(), ref_) ? stripAt(document_.sceneBeforeGesture(), ref_) : Strip();
}

QPointF WarpEditor::pixelOf(WarpPoint point) const {
    const auto [first, last] = cornersOf(strip());
    return {area().left() + area().width() * (point.at - first.at) / (last.at - first.at),
            area().bottom() - area().height() * (point.shows - first.shows) / (last.shows - first.shows)};
}

WarpPoint WarpEditor::pointAt(QPointF pixel) const {
    const auto [first, last] = cornersOf(strip());
    return {std::lerp(first.at, last.at, (pixel.x() - area().left()) / area().width()),
            std::lerp(first.shows, last.shows, (area().bottom() - pixel.y()) / area().height())};
}

std::optional<int> WarpEditor::pointNear(QPointF pixel) const {
    const std::vector<WarpPoint> points = strip().warp;
    for (int index = 1; index + 1 < countOf(points); ++index)
        if ((pixelOf(points[index]) - pixel).manhattanLength() < 10)
            return index;
    return std::nullopt;
}

ValueEdits WarpEditor::editsFor(const std::vector<WarpPoint>& points) const {
    return {{{ref_.object}, "warp", valuesOf(Strip{.warp = points})["warp"], ref_}};
}

void WarpEditor::paintEvent(QPaintEvent* /*event*/) {
    if (!hasStrip(document_.scene(), ref_))
        return;
    const Strip shown = stripAt(document_.scene(), ref_);
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(QPalette::Mid), 1, Qt::DashLine));
    painter.drawLine(area().bottomLeft(), area().topRight());
    const double playhead = pixelOf({shown.unwarpedAt(document_.playhead()), 0}).x();
    painter.setPen(accentColour);
    painter.drawLine(QPointF(playhead, 0), QPointF(playhead, height()));
    QPolygonF curve;
    for (int x = 0; x <= area().width(); x += 3) {
        const double at = pointAt({area().left() + x, 0}).at;
        curve << pixelOf({at, shown.warped(at)});
    }
    painter.setPen(QPen(palette().color(QPalette::Text), 1.6));
    painter.drawPolyline(curve);
    painter.setPen(Qt::NoPen);
    painter.setBrush(keyColour);
    for (int index = 1; index + 1 < countOf(shown.warp); ++index)
        painter.drawEllipse(pixelOf(shown.warp[index]), 4, 4);
}

void WarpEditor::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !hasStrip(document_.scene(), ref_))
        return;
    document_.beginGesture(Tr::tr("Warp Time"));
    points_ = strip().warp;
    held_ = pointNear(event->position());
    if (held_)
        return;
    std::tie(points_, held_) = withWarpPoint(strip(), pointAt(event->position()).at);
    mouseMoveEvent(event);
}

void WarpEditor::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<int> point = pointNear(event->position());
    if (!point)
        return;
    std::vector<WarpPoint> points = strip().warp;
    points.erase(points.begin() + *point);
    if (points.size() == 2 && points[0].at == points[0].shows && points[1].at == points[1].shows)
        points.clear();
    document_.setValues(Tr::tr("Warp Time"), editsFor(points));
}

void WarpEditor::mouseMoveEvent(QMouseEvent* event) {
    if (!held_ || !document_.inGesture())
        return;
    const WarpPoint before = points_[*held_ - 1];
    const WarpPoint after = points_[*held_ + 1];
    const WarpPoint wanted = pointAt(event->position());
    const double margin = (after.at - before.at) / 100;
    points_[*held_] = {std::clamp(wanted.at, before.at + margin, after.at - margin),
                       std::clamp(wanted.shows, before.shows, after.shows)};
    document_.updateGesture(editsFor(points_));
}

void WarpEditor::mouseReleaseEvent(QMouseEvent* /*event*/) {
    held_.reset();
    document_.commitGesture();
}

} // namespace marey
