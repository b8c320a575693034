#include "ui/charts/curve_canvas.h"

#include "core/keys/curve.h"
#include "ui/charts/chart_style.h"
#include "ui/widgets/colours.h"

#include <QLineSeries>

namespace marey {

QColor curveColour(const CurveChannel& curve) {
    if (curve.axis < 0)
        return {210, 160, 240};
    return curve.isAngle() ? axisColours[curve.axis] : axisColours[curve.axis].lighter(140);
}

CurveCanvas::CurveCanvas(Document& document, Playback& playback)
    : QChartView(makeChart(QPalette())), document_(document), playback_(playback),
      frameAxis_(addAxis(*chart(), Qt::AlignTop, palette())),
      valueAxes_{addAxis(*chart(), Qt::AlignLeft, palette()), addAxis(*chart(), Qt::AlignRight, palette())} {
    setObjectName("curveCanvas");
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setContextMenuPolicy(Qt::NoContextMenu);
    setMinimumHeight(90);
    chart()->legend()->hide();
    chart()->setMargins({2, 0, 2, 4});
    connect(&document, &Document::changed, this, [this](Change change) {
        steered_ = steered_ && !change.replaced;
        // An edit between the press and the drag may have removed what was pressed.
        if (change.scene && drag_ && !drag_->started && drag_->gesture >= Gesture::Keys)
            drag_.reset();
        if (change.scene || change.previews)
            redraw();
        viewport()->update();
    });
}

void CurveCanvas::setCurves(std::vector<CurveChannel> curves) {
    curves_ = std::move(curves);
    const TimeSpan kept = visible_;
    const bool keep = steered_;
    fit();
    if (keep) {
        visible_ = kept;
        steered_ = true;
        redraw();
    }
}

std::vector<Vec2> CurveCanvas::pointsOf(const CurveChannel& curve, const Scene& scene) const {
    const std::optional<TrackView> view = findTrack(scene, curve.address);
    if (!view)
        return {};
    const TimeSpan local{view->clock.toLocal(visible_.start), view->clock.toLocal(visible_.end)};
    std::vector<Vec2> points = curvePoints(*view->track, curve.channel, local, std::max(width(), 50));
    for (Vec2& point : points)
        point = {view->clock.toScene(point.x()) * scene.settings.rate, point.y() * curve.scale};
    return points;
}

void CurveCanvas::fit() {
    const SceneSettings& settings = document_.scene().settings;
    const double length = std::max(settings.endTime(), settings.timeOf(1));
    visible_ = {-0.015 * length, 1.015 * length};
    steered_ = false;
    std::array<Eigen::AlignedBox2d, 2> extents;
    for (const CurveChannel& curve : curves_)
        for (const Vec2& point : pointsOf(curve, document_.scene()))
            extents[sideOf(curve)].extend(point);
    for (const int side : {0, 1}) {
        const double margin = std::max(0.1 * extents[side].sizes().y(), side == 0 ? 1 : 0.01);
        ranges_[side] = extents[side].isEmpty()
                            ? ValueRange{}
                            : ValueRange{extents[side].min().y() - margin, extents[side].max().y() + margin};
    }
    redraw();
}

void CurveCanvas::drawCurve(std::size_t slot, const CurveChannel& curve, const Scene& scene, const QColor& colour) {
    if (slot == lines_.size()) {
        chart()->addSeries(lines_.emplace_back(new QLineSeries));
        lines_.back()->attachAxis(frameAxis_);
    }
    QLineSeries& line = *lines_[slot];
    if (QValueAxis* axis = valueAxes_[sideOf(curve)]; !line.attachedAxes().contains(axis)) {
        if (line.attachedAxes().size() > 1)
            line.detachAxis(valueAxes_[1 - sideOf(curve)]);
        line.attachAxis(axis);
    }
    QList<QPointF> points;
    for (const Vec2& point : pointsOf(curve, scene))
        points << toPoint(point);
    // One device pixel wide: Qt strokes that many times faster than any other width.
    line.setPen(QPen(colour, 0));
    line.replace(points);
}

void CurveCanvas::redraw() {
    if (!isVisible())
        return;
    std::size_t used = 0;
    std::array<QStringList, 2> units;
    for (const CurveChannel& curve : curves_) {
        drawCurve(used++, curve, document_.scene(), curveColour(curve));
        for (const Preview& preview : document_.previews())
            if (preview.object == curve.address.object)
                drawCurve(used++, curve, preview.scene, translucent(toQColor(preview.tint), 190));
        units[sideOf(curve)] << (curve.isAngle()     ? Tr::tr("degrees")
                                 : curve.unit == "m" ? Tr::tr("metres")
                                                     : curve.unit);
    }
    for (; used < lines_.size(); ++used)
        lines_[used]->clear();
    const double rate = document_.scene().settings.rate;
    setRoundRange(*frameAxis_, visible_.start * rate, visible_.end * rate, width() / 70.0, 1);
    for (const int side : {0, 1}) {
        units[side].removeDuplicates();
        valueAxes_[side]->setVisible(!units[side].isEmpty());
        valueAxes_[side]->setTitleText(units[side].join(", "));
        valueAxes_[side]->setGridLineVisible(!units[side].isEmpty() && (side == 0 || units[0].isEmpty()));
        setRoundRange(*valueAxes_[side], ranges_[side].min, ranges_[side].max, height() / 26.0);
    }
    viewport()->update();
}

void CurveCanvas::showEvent(QShowEvent* event) {
    QChartView::showEvent(event);
    redraw();
}

void CurveCanvas::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    redraw();
}

QPointF CurveCanvas::pixelOf(const CurveChannel& curve, double time, double value) const {
    const QRectF area = chart()->plotArea();
    const ValueRange& range = ranges_[sideOf(curve)];
    return {area.left() + (time - visible_.start) / visible_.length() * area.width(),
            area.bottom() - (value - range.min) / (range.max - range.min) * area.height()};
}

double CurveCanvas::timeAt(double x) const {
    return visible_.start +
           (x - chart()->plotArea().left()) / std::max(chart()->plotArea().width(), 1.0) * visible_.length();
}

double CurveCanvas::valueAtPixel(int side, double y) const {
    return std::lerp(ranges_[side].min, ranges_[side].max,
                     (chart()->plotArea().bottom() - y) / std::max(chart()->plotArea().height(), 1.0));
}

QPointF CurveCanvas::keyPixel(const CurveChannel& curve, const TrackView& view, int key) const {
    return pixelOf(curve, view.clock.toScene(view.track->time(key)),
                   view.track->value(key)[curve.channel] * curve.scale);
}

std::optional<QPointF> CurveCanvas::handlePixel(const CurveChannel& curve, const TrackView& view, int key,
                                                bool leaving) const {
    const Track& track = *view.track;
    const int neighbour = key + (leaving ? 1 : -1);
    if (track.interpolation != Interpolation::Bezier || neighbour < 0 || neighbour >= track.size())
        return std::nullopt;
    const double reach = (track.time(neighbour) - track.time(key)) / 3;
    const Slopes slopes = slopesAt(track, key);
    const double value = track.value(key)[curve.channel] + reach * (leaving ? slopes.out : slopes.in)[curve.channel];
    const QPointF from = keyPixel(curve, view, key);
    const Vec2 arm = toVec2(pixelOf(curve, view.clock.toScene(track.time(key) + reach), value * curve.scale) - from);
    // Only a handle's slope counts, so a short one is drawn long enough to take hold of.
    return from + toPoint(arm.normalized() * std::max(arm.norm(), 22.0));
}

std::span<const int> CurveCanvas::keysWithHandles(const CurveChannel& curve) const {
    const LaneSelection& keys = document_.selection().items;
    const auto chosen = keys.find(curve.address);
    return chosen != keys.end() && chosen->second.size() <= 40 ? std::span<const int>(chosen->second)
                                                               : std::span<const int>();
}

std::optional<CurveCanvas::ActiveKey> CurveCanvas::activeKey() const {
    std::optional<ActiveKey> found;
    for (const CurveChannel& curve : curves_) {
        const auto chosen = document_.selection().items.find(curve.address);
        const std::optional<TrackView> view = findTrack(document_.scene(), curve.address);
        if (view && chosen != document_.selection().items.end() && (!found || curve == active_))
            found = ActiveKey{curve, view->clock.toScene(view->track->time(chosen->second.front())),
                              view->track->value(chosen->second.front())[curve.channel] * curve.scale};
    }
    return found;
}

void CurveCanvas::paintKeys(QPainter& painter, const CurveChannel& curve, const TrackView& view) const {
    const int first = view.track->firstKeyFrom(view.clock.toLocal(visible_.start));
    const int end = view.track->firstKeyAfter(view.clock.toLocal(visible_.end));
    const int room = width() / 4;
    painter.setPen(Qt::NoPen);
    painter.setBrush(curveColour(curve));
    for (int key = first; key < end && end - first <= room; ++key)
        painter.drawEllipse(keyPixel(curve, view, key), 2.4, 2.4);

    painter.setBrush(keyColour);
    if (const auto chosen = document_.selection().items.find(curve.address);
        chosen != document_.selection().items.end()) {
        const std::span<const int> keys(std::ranges::lower_bound(chosen->second, first),
                                        std::ranges::lower_bound(chosen->second, end));
        for (int index = 0; index < countOf(keys); index += countOf(keys) / std::max(room, 1) + 1)
            painter.drawEllipse(keyPixel(curve, view, keys[index]), 3.4, 3.4);
    }
    painter.setPen(keyColour);
    for (const int key : keysWithHandles(curve)) {
        painter.setBrush(view.track->handle(key, curve.channel).mode == HandleMode::Automatic ? palette().base()
                                                                                              : keyColour);
        for (const bool leaving : {false, true}) {
            if (const std::optional<QPointF> handle = handlePixel(curve, view, key, leaving)) {
                painter.drawLine(keyPixel(curve, view, key), *handle);
                painter.drawRect(QRectF(*handle - QPointF(2.5, 2.5), QSizeF(5, 5)));
            }
        }
    }
}

void CurveCanvas::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const QRectF area = chart()->plotArea();
    painter->setClipRect(area.adjusted(-4, -area.top(), 4, 4));
    painter->fillRect(QRectF(pixelOf({}, document_.playhead(), 0).x() - 0.75, 0, 1.5, area.bottom()), accentColour);
    painter->setPen(palette().color(QPalette::PlaceholderText));
    if (curves_.empty())
        painter->drawText(area, Qt::AlignCenter, Tr::tr("Select a joint or a keyed object to see its curves."));
    for (const CurveChannel& curve : curves_)
        if (const std::optional<TrackView> view = findTrack(document_.scene(), curve.address))
            paintKeys(*painter, curve, *view);
    if (drag_ && drag_->gesture == Gesture::Box && drag_->started)
        paintSelectionBox(*painter, drag_->from, drag_->to);
}

} // namespace marey
