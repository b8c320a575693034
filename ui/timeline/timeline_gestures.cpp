#include "core/edit/character/layer_edits.h"
#include "core/edit/marker_edits.h"
#include "ui/timeline/timeline.h"

#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace marey {

namespace {

/// What the first of the items refers to, such as a cut's camera; none if it refers to nothing.
NodeRef referredNode(const Scene& scene, const LaneSelection& items) {
    const auto& [lane, indices] = *items.begin();
    const LaneItem item = laneTypeOf(lane.kind).read(scene, lane)[indices.front()];
    return std::holds_alternative<NodeRef>(item.payload) ? std::get<NodeRef>(item.payload) : NodeRef{};
}

/// The scene time of the scope's key that is nearest to `time`, if one is within `reach` seconds.
std::optional<double> nearestKey(const Scene& scene, const LaneScope& scope, double time, double reach) {
    std::optional<double> nearest;
    for (const int direction : {-1, 1}) {
        const std::optional<double> key =
            neighbouringKey(scene, scope, time - direction * 2 * timeTolerance, direction);
        if (key && std::abs(*key - time) <= reach) {
            reach = std::abs(*key - time);
            nearest = key;
        }
    }
    return nearest;
}

} // namespace

void Timeline::mousePressEvent(QMouseEvent* event) {
    const QScopedValueRollback pressed(pressing_, true);
    const QPointF position = event->position();
    if (drag_)
        return;
    if (event->button() == Qt::MiddleButton)
        drag_ = Drag{Gesture::Pan, position};
    else if (event->button() != Qt::LeftButton)
        selectForMenu(*event);
    else if (position.x() < TimelineLayout::labelWidth)
        clickLabel(*event);
    else
        drag_ = position.y() < TimelineLayout::headerHeight ? dragInHeader(position) : dragInRows(*event);
    if (drag_ && drag_->gesture == Gesture::Scrub)
        continueDrag(*drag_);
}

void Timeline::selectForMenu(const QMouseEvent& event) {
    const int row = layout_.rowAt(event.position().y());
    if (event.button() != Qt::RightButton || !layout_.hasRow(row) ||
        event.position().y() < TimelineLayout::headerHeight)
        return;
    const TimelineRow line = layout_.rows[row];
    const Scene& scene = document_.scene();
    const double time = layout_.timeAt(event.position().x());
    const double reach = TimelineLayout::keyRadius / layout_.pixelsPerSecond;
    LaneSelection under;
    if (const std::optional<int> item = line.lane ? laneAt(scene, *line.lane).itemAt(time, reach) : std::nullopt)
        under[*line.lane] = {*item};
    else if (const std::optional<double> key = nearestKey(scene, line.scope, time, reach))
        under = itemsIn(scene, line.scope, {*key, *key});
    if (event.position().x() >= TimelineLayout::labelWidth && !under.empty() &&
        !includes(document_.selection().items, under))
        document_.selectItems(std::move(under));
}

void Timeline::clickLabel(const QMouseEvent& event) {
    const int row = layout_.rowAt(event.position().y());
    if (!layout_.hasRow(row) || event.position().y() < TimelineLayout::headerHeight)
        return;
    const TimelineRow line = layout_.rows[row];
    if (line.opens && (event.position().x() < 20 || !line.isObject() || event.type() == QEvent::MouseButtonDblClick)) {
        if (layout_.open.erase(line.fold()) == 0)
            layout_.open.insert(line.fold());
        return updateRows();
    }
    if (const PartRef layer = line.layer(document_.scene());
        layer && line.lane && !document_.scene().isLocked(layer.object)) {
        const bool isChosen = document_.selection().current().object == layer.object;
        return document_.apply(Tr::tr("Choose Layer"), withActiveLayer(document_.scene(), layer),
                               {isChosen ? document_.selection().nodes : std::vector{line.node()}});
    }
    std::vector<NodeRef> nodes =
        event.modifiers().testFlag(Qt::ShiftModifier) ? document_.selection().nodes : std::vector<NodeRef>();
    if (std::erase(nodes, line.node()) == 0)
        nodes.push_back(line.node());
    document_.selectNodes(std::move(nodes));
}

Timeline::Drag Timeline::dragInHeader(QPointF position) const {
    const std::optional<TimeSpan> span = spanOf(document_.scene(), document_.selection().items);
    if (!span || span->length() < timeTolerance || position.y() < TimelineLayout::rulerHeight)
        return {Gesture::Scrub, position};
    const double toStart = std::abs(layout_.xOf(span->start) - position.x());
    const double toEnd = std::abs(layout_.xOf(span->end) - position.x());
    if (std::min(toStart, toEnd) <= TimelineLayout::keyRadius)
        return {.gesture = Gesture::ScaleKeys,
                .from = position,
                .clicked = document_.selection().items,
                .lever = toEnd <= toStart ? *span : TimeSpan{span->end, span->start}};
    return {.gesture = span->contains(layout_.timeAt(position.x())) ? Gesture::MoveKeys : Gesture::Scrub,
            .from = position,
            .clicked = document_.selection().items};
}

Timeline::Drag Timeline::dragInRows(const QMouseEvent& event) {
    Drag drag{
        .gesture = Gesture::Box, .from = event.position(), .extends = event.modifiers().testFlag(Qt::ShiftModifier)};
    const int row = layout_.rowAt(drag.from.y());
    if (!layout_.hasRow(row) || event.modifiers().testFlag(Qt::ControlModifier))
        return drag;
    const Scene& scene = document_.scene();
    const TimelineRow line = layout_.rows[row];

    const double time = layout_.timeAt(drag.from.x());
    const double reach = TimelineLayout::keyRadius / layout_.pixelsPerSecond;
    const bool levelWithKeys = std::abs(drag.from.y() - layout_.rowTop(row) - TimelineLayout::rowHeight / 2.0) <=
                               TimelineLayout::keyRadius + 1;
    if (const std::optional<double> key = levelWithKeys ? nearestKey(scene, line.scope, time, reach) : std::nullopt)
        drag.clicked = itemsIn(scene, line.scope, {*key, *key});
    if (event.type() == QEvent::MouseButtonDblClick && drag.clicked.contains(markersLane)) {
        Q_EMIT markerOpened(drag.clicked.at(markersLane).front());
        return drag;
    }
    if (drag.clicked.empty() && line.lane && laneTypeOf(line.lane->kind).hasLengths)
        return dragOnBars(event, drag, *line.lane);
    if (drag.extends)
        return drag;

    const bool selected = includes(document_.selection().items, drag.clicked);
    const bool onBar = std::ranges::any_of(layout_.marks(scene, row), [&](const TimeSpan& mark) {
        return mark.length() > timeTolerance && mark.contains(time);
    });

    if (selected || (!drag.clicked.empty() && !onBar)) {
        drag.gesture = Gesture::MoveKeys;
        if (!selected)
            document_.select({{line.node() ? line.node() : referredNode(scene, drag.clicked)}, drag.clicked});
    } else if (line.isObject()) {
        return dragOnTake(drag, line);
    }
    return drag;
}

Timeline::Drag Timeline::dragOnTake(Drag drag, const TimelineRow& line) {
    const double time = layout_.timeAt(drag.from.x());
    const double grip = TimelineLayout::takeGrip / layout_.pixelsPerSecond;
    const std::optional<TimeSpan> take = takeSpan(document_.scene().at(line.scope.object));
    if (!take || time < take->start - grip || time > take->end + grip)
        return drag;
    drag.gesture = take->contains(time) ? Gesture::ShiftTake : Gesture::Resize;
    drag.object = line.scope.object;
    drag.lane = stripsLane(drag.object, LayerId::Base);
    const Lane lane = laneAt(document_.scene(), drag.lane);
    const int item = time > take->end ? lane.size() - 1 : 0;
    drag.item = item;
    drag.lever = time > take->end ? lane.spanOf(item) : TimeSpan{lane.spanOf(item).end, lane.spanOf(item).start};
    document_.selectNodes({line.node()});
    return drag;
}

Timeline::Drag Timeline::dragOnBars(const QMouseEvent& event, Drag drag, const LaneAddress& address) {
    const double time = layout_.timeAt(drag.from.x());
    const double reach = 4 / layout_.pixelsPerSecond;
    const Lane lane = laneAt(document_.scene(), address);
    drag.lane = address;
    drag.item = lane.itemAt(time, reach);
    // Where bars overlap, an end lies within the other bar, and must be found first.
    for (int item = 0; item < lane.size() && laneTypeOf(address.kind).resize; ++item)
        if (const TimeSpan span = lane.spanOf(item);
            (time >= span.start && time - span.start <= reach) || std::abs(span.end - time) <= reach)
            drag.item = item;
    drag.lever = {time, time};
    if (!drag.item) {
        drag.gesture = laneTypeOf(address.kind).drawable && !drag.extends ? Gesture::Resize : Gesture::Box;
        return drag;
    }
    const LaneSelection clicked{{address, {*drag.item}}};
    const bool hasRows = laneTypeOf(address.kind).hasRows;
    if (event.type() == QEvent::MouseButtonDblClick && !hasRows) {
        document_.apply(Tr::tr("Delete"), deleteItems(document_.scene(), clicked));
        return drag;
    }
    drag.clicked = clicked;
    if (drag.extends)
        return drag;
    const TimeSpan span = lane.spanOf(*drag.item);
    drag.lever = time - span.start < span.end - time ? TimeSpan{span.end, span.start} : span;
    drag.gesture = std::abs(drag.lever.end - time) > reach ? Gesture::MoveKeys : Gesture::Resize;
    if (!includes(document_.selection().items, clicked))
        document_.select({hasRows ? std::vector<NodeRef>{{address.object}} : document_.selection().nodes, clicked});
    return drag;
}

QString Timeline::labelOf(const Drag& drag) {
    switch (drag.gesture) {
    case Gesture::ScaleKeys:
        return Tr::tr("Scale Keys");
    case Gesture::ShiftTake:
        return Tr::tr("Shift Take");
    case Gesture::Resize:
        return Tr::tr("Change Length");
    default:
        if (drag.lane.kind == LaneKind::Sounds)
            return Tr::tr("Move Sound");
        return drag.lane.kind == LaneKind::Strips ? Tr::tr("Move Strips") : Tr::tr("Move Keys");
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_)
        return;
    drag_->to = event->position();
    drag_->snaps = !event->modifiers().testFlag(Qt::ControlModifier);
    if (!drag_->started) {
        if ((drag_->to - drag_->from).manhattanLength() < 3 && drag_->gesture != Gesture::Scrub)
            return;
        drag_->started = true;
        if (drag_->gesture >= Gesture::MoveKeys)
            document_.beginGesture(labelOf(*drag_));
    }
    continueDrag(*drag_);
}

double Timeline::secondsOf(const Drag& drag) const {
    constexpr double snapPixels = 7;
    const Scene& before = document_.sceneBeforeGesture();
    std::vector<double> held;
    const auto hold = [&](std::optional<TimeSpan> span) {
        if (span)
            held.insert(held.end(), {span->start, span->end});
    };
    if (drag.gesture == Gesture::MoveKeys && !document_.itemsBeforeGesture().contains(markersLane)) {
        hold(spanOf(before, drag.clicked));
        hold(spanOf(before, document_.itemsBeforeGesture()));
    } else if (drag.gesture == Gesture::ShiftTake && before.find(drag.object)) {
        hold(takeSpan(before.at(drag.object)));
    } else if (drag.gesture == Gesture::Resize ||
               (drag.gesture == Gesture::ScaleKeys && !drag.clicked.contains(markersLane))) {
        held = {drag.lever.end};
    }
    return snappedToMarkers(before, held, (drag.to.x() - drag.from.x()) / layout_.pixelsPerSecond,
                            drag.snaps ? snapPixels / layout_.pixelsPerSecond : 0);
}

void Timeline::continueDrag(Drag& drag) {
    const Scene& before = document_.sceneBeforeGesture();
    const double seconds = secondsOf(drag);
    switch (drag.gesture) {
    case Gesture::Scrub:
        playback_.setPlaying(false);
        return document_.setFrame(before.settings.frameAt(layout_.timeAt(drag.to.x())));
    case Gesture::Pan:
        layout_.start -= seconds;
        verticalScrollBar()->setValue(layout_.scroll - roundToInt(drag.to.y() - drag.from.y()));
        drag.from = drag.to;
        return zoom(1, 0);
    case Gesture::Box:
        return viewport()->update();
    case Gesture::MoveKeys:
        return document_.updateGesture(shiftItems(before, document_.itemsBeforeGesture(), seconds));
    case Gesture::ScaleKeys:
        return document_.updateGesture(
            scaleItems(before, document_.itemsBeforeGesture(), drag.lever.start,
                       (std::max(drag.lever.end + seconds, 0.0) - drag.lever.start) / drag.lever.length()));
    case Gesture::Resize:
        if (document_.inGesture())
            document_.updateGesture(
                resizeItem(before, drag.lane, drag.item, {drag.lever.start, drag.lever.end + seconds}));
        return;
    case Gesture::ShiftTake:
        if (document_.inGesture())
            document_.updateGesture(shiftTake(before, drag.object, seconds));
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton)
        return;
    if (const std::optional<Drag> drag = std::exchange(drag_, std::nullopt))
        finishDrag(*drag);
    // The drag may have made the scene longer.
    if (fitted_)
        fit();
    viewport()->update();
}

void Timeline::finishDrag(const Drag& drag) {
    if (drag.gesture == Gesture::Scrub || drag.gesture == Gesture::Pan)
        return;
    if (drag.started && drag.gesture != Gesture::Box)
        return document_.commitGesture();

    const LaneSelection keys = drag.started ? itemsInBox(QRectF(drag.from, drag.to).normalized()) : drag.clicked;
    const LaneSelection& selected = document_.selection().items;
    if (!drag.extends)
        document_.selectItems(keys);
    else
        document_.selectItems(!drag.started && includes(selected, keys) ? without(selected, keys)
                                                                        : united(selected, keys));
}

LaneSelection Timeline::itemsInBox(const QRectF& box) const {
    LaneSelection keys;
    for (int row = std::max(layout_.rowAt(box.top()), 0); row <= layout_.rowAt(box.bottom()) && layout_.hasRow(row);
         ++row)
        keys = united(std::move(keys), itemsIn(document_.scene(), layout_.rows[row].scope,
                                               {layout_.timeAt(box.left()), layout_.timeAt(box.right())}));
    return keys;
}

} // namespace marey
