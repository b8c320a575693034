#include "ui/charts/curve_canvas.h"
#include "ui/widgets/colours.h"

#include <QMouseEvent>

namespace marey {

namespace {

LaneSelection itemsOf(const CurveChannel& curve, KeyIndices keys) {
    return {{curve.address, {std::move(keys), curve.axes()}}};
}

} // namespace

CurveCanvas::Drag CurveCanvas::dragAt(QPointF position) const {
    if (position.y() < chart()->plotArea().top() - 3)
        return {Gesture::Scrub, position};
    constexpr double reach = 7;
    Drag best{Gesture::Box, position};
    double nearest = reach;
    const auto consider = [&](std::optional<QPointF> pixel, Gesture gesture, const CurveChannel& curve, int key) {
        if (pixel && QLineF(*pixel, position).length() < nearest) {
            nearest = QLineF(*pixel, position).length();
            best = {.gesture = gesture, .from = position, .curve = curve, .key = key};
        }
    };
    for (const CurveChannel& curve : curves_) {
        const std::optional<TrackView> view = findTrack(document_.scene(), curve.address);
        if (!view)
            continue;
        for (const int key : keysWithHandles(curve)) {
            consider(handlePixel(curve, *view, key, false), Gesture::HandleIn, curve, key);
            consider(handlePixel(curve, *view, key, true), Gesture::HandleOut, curve, key);
        }
        const int end = view->track->firstKeyAfter(view->clock.toLocal(timeAt(position.x() + reach)));
        for (int key = view->track->firstKeyFrom(view->clock.toLocal(timeAt(position.x() - reach))); key < end; ++key)
            if (view->track->hasKey(key, curve.channel))
                consider(keyPixel(curve, *view, key), Gesture::Keys, curve, key);
    }
    if (const std::optional<TrackView> view = findTrack(document_.scene(), best.curve.address);
        view && best.gesture > Gesture::Keys) {
        const QPointF key = keyPixel(best.curve, *view, best.key);
        const bool leaving = best.gesture == Gesture::HandleOut;
        const auto lengthTo = [&](std::optional<QPointF> end) {
            return std::max(QLineF(key, end.value_or(key)).length(), 1e-6);
        };
        best.magnified = lengthTo(handlePixel(best.curve, *view, best.key, leaving)) /
                         lengthTo(handleEnd(best.curve, *view, best.key, leaving));
    }
    return best.gesture == Gesture::Box ? scalingAt(position).value_or(best) : best;
}

std::optional<CurveCanvas::Drag> CurveCanvas::scalingAt(QPointF position) const {
    const std::optional<QRectF> box = scaleBox();
    if (!box)
        return std::nullopt;
    for (const QPointF& side : gripSides) {
        const QPointF toKeys = gripOf(*box, side) - boxMargin * side - box->center();
        if (QLineF(gripOf(*box, side), position).length() < 9 && toKeys.manhattanLength() > 0.5)
            return Drag{.gesture = side.x() != 0 ? Gesture::ScaleTime : Gesture::ScaleValue,
                        .from = position,
                        .lever = {box->center() - toKeys, box->center() + toKeys}};
    }
    return std::nullopt;
}

void CurveCanvas::selectKey(const CurveChannel& curve, int key, bool toggles) {
    const LaneSelection clicked = itemsOf(curve, {key});
    const LaneSelection& selected = document_.selection().items;
    const bool isSelected = std::ranges::binary_search(selectedKeysOf(curve), key);
    active_ = curve;
    if (toggles)
        document_.selectItems(isSelected ? existingItems(document_.scene(), without(selected, clicked))
                                         : united(selected, clicked));
    else if (!isSelected)
        document_.selectItems(clicked);
    Q_EMIT activeCurveChanged();
}

void CurveCanvas::mousePressEvent(QMouseEvent* event) {
    if (drag_ || event->button() == Qt::RightButton)
        return;
    Drag drag = event->button() == Qt::MiddleButton ? Drag{Gesture::Pan, event->position()} : dragAt(event->position());
    if (drag.gesture == Gesture::Keys) {
        selectKey(drag.curve, drag.key, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (drag.gesture == Gesture::Scrub) {
        continueDrag(drag, {});
    }
    drag_ = std::move(drag);
}

void CurveCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_ || (!drag_->started && (event->position() - drag_->from).manhattanLength() < 3))
        return;
    drag_->to = event->position();
    if (!std::exchange(drag_->started, true) && drag_->gesture >= Gesture::Keys)
        document_.beginGesture(drag_->gesture == Gesture::Keys        ? Tr::tr("Move Keys")
                               : drag_->gesture >= Gesture::ScaleTime ? Tr::tr("Scale Keys")
                                                                      : Tr::tr("Move Handle"));
    continueDrag(*drag_, event->modifiers());
}

LaneEdit CurveCanvas::draggedKeys(const Drag& drag, bool locked) const {
    // Locked, it keeps to the direction in which it has gone further.
    const bool sideways = std::abs(drag.to.x() - drag.from.x()) > std::abs(drag.to.y() - drag.from.y());
    LaneEdit edit{document_.sceneBeforeGesture(), document_.itemsBeforeGesture()};
    if (!locked || !sideways)
        for (const CurveChannel& curve : curves_)
            edit = raiseKeys(edit, curve, curveValueAt(curve, drag.to.y()) - curveValueAt(curve, drag.from.y()));
    return shiftItems(edit.scene, edit.items, locked && !sideways ? 0 : timeAt(drag.to.x()) - timeAt(drag.from.x()));
}

LaneEdit CurveCanvas::scaledKeys(const Drag& drag) const {
    const QPointF way = drag.to - drag.from;
    LaneEdit edit{document_.sceneBeforeGesture(), document_.itemsBeforeGesture()};
    if (drag.gesture == Gesture::ScaleTime)
        return scaleItems(edit.scene, edit.items, timeAt(drag.lever.x1()), 1 + way.x() / drag.lever.dx());
    for (const CurveChannel& curve : curves_)
        if (!selectedKeysOf(curve).empty())
            edit = scaleCurveKeys(edit, curve, curveValueAt(curve, drag.lever.y1()), 1 + way.y() / drag.lever.dy());
    return edit;
}

void CurveCanvas::continueDrag(Drag& drag, Qt::KeyboardModifiers modifiers) {
    const Scene& before = document_.sceneBeforeGesture();
    const auto rise = [&](int side) { return valueAtPixel(side, drag.to.y()) - valueAtPixel(side, drag.from.y()); };
    const double seconds = timeAt(drag.to.x()) - timeAt(drag.from.x());
    if (drag.gesture == Gesture::Scrub) {
        playback_.setPlaying(false);
        document_.setFrame(before.settings.frameAt(timeAt(drag.to.x())));
    } else if (drag.gesture == Gesture::Pan) {
        visible_ = {visible_.start - seconds, visible_.end - seconds};
        for (const int side : {0, 1})
            ranges_[side] = {ranges_[side].min - rise(side), ranges_[side].max - rise(side)};
        drag.from = drag.to;
        steered_ = true;
        redraw();
    } else if (drag.gesture == Gesture::Keys) {
        document_.updateGesture(draggedKeys(drag, modifiers.testFlag(Qt::ControlModifier)));
    } else if (drag.gesture >= Gesture::ScaleTime) {
        document_.updateGesture(scaledKeys(drag));
    } else if (const std::optional<TrackView> view = findTrack(before, drag.curve.address);
               view && drag.gesture != Gesture::Box && document_.inGesture()) {
        const bool leaving = drag.gesture == Gesture::HandleOut;
        const QPointF key = keyPixel(drag.curve, *view, drag.key);
        const double x = leaving ? std::max(drag.to.x(), key.x() + 1) : std::min(drag.to.x(), key.x() - 1);
        const Vec2 end(timeAt(x) - timeAt(key.x()),
                       curveValueAt(drag.curve, drag.to.y()) - curveValueAt(drag.curve, key.y()));
        document_.updateGesture(setCurveHandle(before, drag.curve, drag.key, leaving, end / drag.magnified,
                                               modifiers.testAnyFlags(Qt::AltModifier | Qt::ControlModifier)));
    }
    viewport()->update();
}

void CurveCanvas::selectInBox(const QRectF& box, bool extends) {
    LaneSelection keys = extends ? document_.selection().items : LaneSelection();
    for (const CurveChannel& curve : curves_) {
        const std::optional<TrackView> view = findTrack(document_.scene(), curve.address);
        KeyIndices inside;
        for (int key = 0; view && key < view->track->size(); ++key)
            if (view->track->hasKey(key, curve.channel) && box.contains(keyPixel(curve, *view, key)))
                inside.push_back(key);
        if (!inside.empty())
            keys = united(std::move(keys), itemsOf(curve, std::move(inside)));
    }
    document_.selectItems(std::move(keys));
}

void CurveCanvas::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag =
        event->buttons() == Qt::NoButton ? std::exchange(drag_, std::nullopt) : std::nullopt;
    if (!drag)
        return;
    const bool extends = event->modifiers().testFlag(Qt::ShiftModifier);
    if (drag->gesture == Gesture::Box)
        selectInBox(QRectF(drag->from, drag->to).normalized(), extends);
    else if (drag->gesture == Gesture::Keys && !drag->started && !extends)
        document_.selectItems(itemsOf(drag->curve, {drag->key}));
    else if (drag->gesture >= Gesture::Keys)
        document_.commitGesture();
    viewport()->update();
}

void CurveCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || dragAt(event->position()).gesture != Gesture::Box || curves_.empty())
        return mousePressEvent(event);
    drag_.reset();
    const double time = std::max(timeAt(event->position().x()), 0.0);
    const CurveChannel nearest = std::ranges::min(curves_, {}, [&](const CurveChannel& curve) {
        const std::optional<TrackView> view = findTrack(document_.scene(), curve.address);
        const double value = view ? valueAt(*view->track, view->clock.toLocal(time))[curve.channel] * curve.scale : 0;
        return std::abs(pixelOf(curve, time, value).y() - event->position().y());
    });
    active_ = nearest;
    document_.apply(Tr::tr("Add Key"),
                    addCurveKey(document_.scene(), nearest, time, curveValueAt(nearest, event->position().y())));
}

void CurveCanvas::wheelEvent(QWheelEvent* event) {
    const double factor = std::pow(0.8, event->angleDelta().y() / 120.0);
    const auto zoom = [&](double& min, double& max, double held, double least) {
        if (const double size = (max - min) * factor; size > least && size < 10 * limits::time)
            std::tie(min, max) = std::pair(std::lerp(held, min, factor), std::lerp(held, max, factor));
    };
    if (event->modifiers().testFlag(Qt::ControlModifier))
        for (const int side : {0, 1})
            zoom(ranges_[side].min, ranges_[side].max, valueAtPixel(side, event->position().y()), 1e-4);
    else
        zoom(visible_.start, visible_.end, timeAt(event->position().x()), 0.02);
    steered_ = true;
    redraw();
}

} // namespace marey
