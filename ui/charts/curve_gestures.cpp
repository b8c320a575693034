#include "ui/charts/curve_canvas.h"

#include <QMouseEvent>

namespace marey {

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
            consider(keyPixel(curve, *view, key), Gesture::Keys, curve, key);
    }
    return best;
}

void CurveCanvas::mousePressEvent(QMouseEvent* event) {
    if (drag_ || event->button() == Qt::RightButton)
        return;
    Drag drag = event->button() == Qt::MiddleButton ? Drag{Gesture::Pan, event->position()} : dragAt(event->position());
    if (drag.gesture == Gesture::Keys) {
        const LaneSelection clicked{{drag.curve.address, {drag.key}}};
        const LaneSelection selected = document_.selection().items;
        const bool isSelected = without(clicked, selected).empty();
        active_ = drag.curve;
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            document_.selectItems(isSelected ? without(selected, clicked) : united(selected, clicked));
        else if (!isSelected)
            document_.selectItems(clicked);
        Q_EMIT activeCurveChanged();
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
        document_.beginGesture(drag_->gesture == Gesture::Keys ? Tr::tr("Move Keys") : Tr::tr("Move Handle"));
    continueDrag(*drag_, event->modifiers());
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
        // Ctrl keeps the drag to the direction in which it has gone further.
        const bool sideways = std::abs(drag.to.x() - drag.from.x()) > std::abs(drag.to.y() - drag.from.y());
        const bool locked = modifiers.testFlag(Qt::ControlModifier);
        const LaneEdit shifted = shiftItems(before, document_.itemsBeforeGesture(), locked && !sideways ? 0 : seconds);
        document_.updateGesture(raiseKeys(shifted, drag.curve, locked && sideways ? 0 : rise(sideOf(drag.curve))));
    } else if (const std::optional<TrackView> view = findTrack(before, drag.curve.address);
               view && drag.gesture != Gesture::Box && document_.inGesture()) {
        const bool leaving = drag.gesture == Gesture::HandleOut;
        const QPointF key = keyPixel(drag.curve, *view, drag.key);
        const double x = leaving ? std::max(drag.to.x(), key.x() + 1) : std::min(drag.to.x(), key.x() - 1);
        const double slope =
            (valueAtPixel(sideOf(drag.curve), drag.to.y()) - valueAtPixel(sideOf(drag.curve), key.y())) /
            (timeAt(x) - timeAt(key.x()));
        document_.updateGesture(setCurveSlope(before, drag.curve, drag.key, leaving, slope,
                                              modifiers.testAnyFlags(Qt::AltModifier | Qt::ControlModifier)));
    }
    viewport()->update();
}

LaneSelection CurveCanvas::itemsInBox(const QRectF& box) const {
    LaneSelection keys;
    for (const CurveChannel& curve : curves_) {
        const std::optional<TrackView> view = findTrack(document_.scene(), curve.address);
        KeyIndices inside;
        for (int key = 0; view && key < view->track->size(); ++key)
            if (box.contains(keyPixel(curve, *view, key)))
                inside.push_back(key);
        if (!inside.empty())
            keys = united(std::move(keys), {{curve.address, inside}});
    }
    return keys;
}

void CurveCanvas::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag =
        event->buttons() == Qt::NoButton ? std::exchange(drag_, std::nullopt) : std::nullopt;
    if (!drag)
        return;
    const bool extends = event->modifiers().testFlag(Qt::ShiftModifier);
    if (drag->gesture == Gesture::Box)
        document_.selectItems(united(extends ? document_.selection().items : LaneSelection(),
                                     itemsInBox(QRectF(drag->from, drag->to).normalized())));
    else if (drag->gesture == Gesture::Keys && !drag->started && !extends)
        document_.selectItems({{drag->curve.address, {drag->key}}});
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
    document_.apply(Tr::tr("Add Key"), addCurveKey(document_.scene(), nearest, time,
                                                   valueAtPixel(sideOf(nearest), event->position().y())));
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
