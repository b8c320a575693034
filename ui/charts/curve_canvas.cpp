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

void CurveCanvas::setNormalised(bool on) {
    normalised_ = on;
    setCurves(curves_);
}

CurveCanvas::ValueRange CurveCanvas::unitOf(const CurveChannel& curve) const {
    const auto place = std::ranges::find(curves_, curve) - curves_.begin();
    return place < countOf(units_) ? units_[place] : ValueRange{};
}

double CurveCanvas::plotted(const CurveChannel& curve, double value) const {
    const auto [min, max] = unitOf(curve);
    return units_.empty() ? value : (2 * value - min - max) / (max - min);
}

double CurveCanvas::curveValueAt(const CurveChannel& curve, double y) const {
    const auto [min, max] = unitOf(curve);
    return std::lerp(min, max, (valueAtPixel(sideOf(curve), y) + 1) / 2);
}

std::vector<Vec2> CurveCanvas::pointsOf(const CurveChannel& curve, const Scene& scene) const {
    const std::optional<TrackView> view = findTrack(scene, curve.address);
    if (!view)
        return {};
    const TimeSpan local{view->clock.toLocal(visible_.start), view->clock.toLocal(visible_.end)};
    std::vector<Vec2> points = curvePoints(*view->track, curve.channel, local, std::max(width(), 50));
    for (Vec2& point : points)
        point = {view->clock.toScene(point.x()) * scene.settings.rate, plotted(curve, point.y() * curve.scale)};
    return points;
}

void CurveCanvas::fit() {
    const SceneSettings& settings = document_.scene().settings;
    const double length = std::max(settings.endTime(), settings.timeOf(1));
    visible_ = {-0.015 * length, 1.015 * length};
    steered_ = false;
    const auto extentOf = [&](const CurveChannel& curve) {
        Eigen::AlignedBox2d extent;
        for (const Vec2& point : pointsOf(curve, document_.scene()))
            extent.extend(point);
        return extent;
    };
    units_.clear();
    std::vector<ValueRange> units;
    for (const CurveChannel& curve : normalised_ ? curves_ : std::vector<CurveChannel>()) {
        const Eigen::AlignedBox2d extent = extentOf(curve);
        const double middle = extent.isEmpty() ? 0 : extent.center().y();
        const double half = extent.isEmpty() || extent.sizes().y() < 1e-9 ? 1 : extent.sizes().y() / 2;
        units.push_back({middle - half, middle + half});
    }
    units_ = std::move(units);
    std::array<Eigen::AlignedBox2d, 2> extents;
    for (const CurveChannel& curve : curves_)
        extents[sideOf(curve)].extend(extentOf(curve));
    fitValues(extents);
}

void CurveCanvas::frameKeys() {
    const bool anySelected =
        std::ranges::any_of(curves_, [&](const CurveChannel& curve) { return !selectedKeysOf(curve).empty(); });
    std::array<Eigen::AlignedBox2d, 2> extents;
    for (const CurveChannel& curve : curves_) {
        const std::optional<TrackView> view = findTrack(document_.scene(), curve.address);
        const KeyIndices selected = selectedKeysOf(curve);
        for (int key = 0; view && key < view->track->size(); ++key)
            if (anySelected ? std::ranges::binary_search(selected, key) : view->track->hasKey(key, curve.channel))
                extents[sideOf(curve)].extend(
                    Vec2(view->clock.toScene(view->track->time(key)),
                         plotted(curve, view->track->value(key)[curve.channel] * curve.scale)));
    }
    const Eigen::AlignedBox2d all = extents[0].merged(extents[1]);
    if (all.isEmpty())
        return fit();
    const double margin = std::max(0.06 * all.sizes().x(), document_.scene().settings.timeOf(2));
    visible_ = {all.min().x() - margin, all.max().x() + margin};
    steered_ = true;
    fitValues(extents);
}

void CurveCanvas::fitValues(const std::array<Eigen::AlignedBox2d, 2>& extents) {
    for (const int side : {0, 1}) {
        const double margin = std::max(0.14 * extents[side].sizes().y(), side == 0 && !normalised_ ? 1 : 0.01);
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
        units[sideOf(curve)] << (normalised_         ? Tr::tr("normalised")
                                 : curve.isAngle()   ? Tr::tr("degrees")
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
            area.bottom() - (plotted(curve, value) - range.min) / (range.max - range.min) * area.height()};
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

std::optional<QPointF> CurveCanvas::handleEnd(const CurveChannel& curve, const TrackView& view, int key,
                                              bool leaving) const {
    const std::optional<Vec2> end = curveHandle(*view.track, curve, key, leaving);
    if (!end)
        return std::nullopt;
    return pixelOf(curve, view.clock.toScene(view.track->time(key) + end->x()),
                   view.track->value(key)[curve.channel] * curve.scale + end->y());
}

std::optional<QPointF> CurveCanvas::handlePixel(const CurveChannel& curve, const TrackView& view, int key,
                                                bool leaving) const {
    const std::optional<QPointF> end = handleEnd(curve, view, key, leaving);
    if (!end)
        return std::nullopt;
    const QPointF from = keyPixel(curve, view, key);
    const Vec2 arm = toVec2(*end - from);
    // A short one is drawn long enough to take hold of.
    return from + toPoint(arm.normalized() * std::max(arm.norm(), 14.0));
}

KeyIndices CurveCanvas::selectedKeysOf(const CurveChannel& curve) const {
    const Selection& selection = document_.selection();
    const auto chosen = selection.items.find(curve.address);
    const std::optional<TrackView> view = findTrack(document_.scene(), curve.address);
    KeyIndices keys;
    if (view && chosen != selection.items.end())
        std::ranges::copy_if(chosen->second.on(curve.axes()), std::back_inserter(keys),
                             [&](int key) { return view->track->hasKey(key, curve.channel); });
    return keys;
}

KeyIndices CurveCanvas::keysWithHandles(const CurveChannel& curve) const {
    KeyIndices keys = selectedKeysOf(curve);
    return keys.size() <= 40 ? keys : KeyIndices();
}

std::optional<QRectF> CurveCanvas::scaleBox() const {
    Eigen::AlignedBox2d box;
    for (const CurveChannel& curve : curves_)
        if (const std::optional<TrackView> view = findTrack(document_.scene(), curve.address))
            for (const int key : selectedKeysOf(curve))
                box.extend(toVec2(keyPixel(curve, *view, key)));
    if (box.isEmpty() || box.sizes().x() < 1)
        return std::nullopt;
    return QRectF(toPoint(box.min()), toPoint(box.max())).adjusted(-boxMargin, -boxMargin, boxMargin, boxMargin);
}

std::optional<CurveCanvas::ActiveKey> CurveCanvas::activeKey() const {
    std::optional<ActiveKey> found;
    for (const CurveChannel& curve : curves_) {
        const KeyIndices chosen = selectedKeysOf(curve);
        const std::optional<TrackView> view = findTrack(document_.scene(), curve.address);
        if (view && !chosen.empty() && (!found || curve == active_))
            found = ActiveKey{curve, view->clock.toScene(view->track->time(chosen.front())),
                              view->track->value(chosen.front())[curve.channel] * curve.scale};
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
        if (view.track->hasKey(key, curve.channel))
            painter.drawEllipse(keyPixel(curve, view, key), 2.4, 2.4);

    painter.setBrush(keyColour);
    const KeyIndices chosen = selectedKeysOf(curve);
    const std::span<const int> keys(std::ranges::lower_bound(chosen, first), std::ranges::lower_bound(chosen, end));
    for (int index = 0; index < countOf(keys); index += countOf(keys) / std::max(room, 1) + 1)
        painter.drawEllipse(keyPixel(curve, view, keys[index]), 3.4, 3.4);
    painter.setPen(keyColour);
    for (const int key : keysWithHandles(curve)) {
        painter.setBrush(view.track->handle(key, curve.channel).isManual() ? keyColour : palette().base());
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
    if (const std::optional<QRectF> box = scaleBox()) {
        painter->setPen(QPen(translucent(keyColour, 110), 1, Qt::DashLine));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(*box);
        for (const QPointF& side : gripSides) {
            const QPointF grip = gripOf(*box, side);
            const QPointF half = side.x() != 0 ? QPointF(2, 7) : QPointF(7, 2);
            painter->fillRect(QRectF(grip - half, grip + half), keyColour);
        }
    }
    if (drag_ && drag_->gesture == Gesture::Box && drag_->started)
        paintSelectionBox(*painter, drag_->from, drag_->to);
}

} // namespace marey
