#include "core/edit/edits.h"
#include "ui/timeline/timeline.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace marey {

namespace {

bool includes(const KeySelection& keys, const KeySelection& some) {
    return !some.empty() && without(some, keys).empty();
}

/// The scene time of the scope's key that is nearest to `time`, if one is within `reach` seconds.
std::optional<double> nearestKey(const Scene& scene, const TrackScope& scope, double time, double reach) {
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
    const QPointF position = event->position();
    if (drag_)
        return;
    if (event->button() == Qt::MiddleButton)
        drag_ = Drag{Gesture::Pan, position};
    else if (event->button() != Qt::LeftButton)
        return;
    else if (position.x() < TimelineLayout::labelWidth)
        clickLabel(*event);
    else
        drag_ = position.y() < TimelineLayout::headerHeight ? dragInHeader(position) : dragInRows(*event);
    if (drag_ && drag_->gesture == Gesture::Scrub)
        continueDrag(*drag_);
}

void Timeline::clickLabel(const QMouseEvent& event) {
    const int row = layout_.rowAt(event.position().y());
    if (!layout_.hasRow(row) || event.position().y() < TimelineLayout::headerHeight)
        return;
    const TimelineRow line = layout_.rows[row];
    if (line.opens && (event.position().x() < 20 || event.type() == QEvent::MouseButtonDblClick)) {
        if (layout_.open.erase(line.scope.object) == 0)
            layout_.open.insert(line.scope.object);
        return updateRows();
    }
    std::vector<NodeRef> nodes =
        event.modifiers().testFlag(Qt::ShiftModifier) ? document_.selection().nodes : std::vector<NodeRef>();
    if (std::erase(nodes, line.node()) == 0)
        nodes.push_back(line.node());
    document_.selectNodes(std::move(nodes));
}

Timeline::Drag Timeline::dragInHeader(QPointF position) const {
    const std::optional<TimeSpan> span = spanOf(document_.scene(), document_.selection().keys);
    if (!span || span->length() < timeTolerance || position.y() < TimelineLayout::rulerHeight)
        return {Gesture::Scrub, position};
    const double toStart = std::abs(layout_.xOf(span->start) - position.x());
    const double toEnd = std::abs(layout_.xOf(span->end) - position.x());
    if (std::min(toStart, toEnd) <= TimelineLayout::keyRadius)
        return {.gesture = Gesture::ScaleKeys,
                .from = position,
                .clicked = document_.selection().keys,
                .lever = toEnd <= toStart ? *span : TimeSpan{span->end, span->start}};
    return {.gesture = span->contains(layout_.timeAt(position.x())) ? Gesture::MoveKeys : Gesture::Scrub,
            .from = position,
            .clicked = document_.selection().keys};
}

Timeline::Drag Timeline::dragInRows(const QMouseEvent& event) {
    Drag drag{
        .gesture = Gesture::Box, .from = event.position(), .extends = event.modifiers().testFlag(Qt::ShiftModifier)};
    const int row = layout_.rowAt(drag.from.y());
    if (!layout_.hasRow(row) || event.modifiers().testFlag(Qt::ControlModifier))
        return drag;
    const Scene& scene = document_.scene();
    const TimelineRow line = layout_.rows[row];
    if (line.foot)
        return dragOnContacts(event, line.scope.object, *line.foot);
    const double time = layout_.timeAt(drag.from.x());
    const double reach = TimelineLayout::keyRadius / layout_.pixelsPerSecond;
    const bool levelWithKeys = std::abs(drag.from.y() - layout_.rowTop(row) - TimelineLayout::rowHeight / 2.0) <=
                               TimelineLayout::keyRadius + 1;
    if (const std::optional<double> key = levelWithKeys ? nearestKey(scene, line.scope, time, reach) : std::nullopt)
        drag.clicked = keysIn(scene, line.scope, {*key, *key});
    if (drag.extends)
        return drag;

    const bool selected = includes(document_.selection().keys, drag.clicked);
    const bool onBar = std::ranges::any_of(layout_.marks(scene, row), [&](const TimeSpan& mark) {
        return mark.length() > timeTolerance && mark.contains(time);
    });
    const std::optional<TimeSpan> take = line.isObject() ? takeSpan(scene.at(line.scope.object)) : std::nullopt;
    if (selected || (!drag.clicked.empty() && !onBar)) {
        drag.gesture = Gesture::MoveKeys;
        if (!selected)
            document_.select({{drag.clicked.size() == 1 && line.scope.object == ObjectId::None
                                   ? NodeRef{drag.clicked.begin()->first.object}
                                   : line.node()},
                              drag.clicked});
    } else if (take && take->contains(time)) {
        drag.gesture = Gesture::ShiftTake;
        drag.object = line.scope.object;
        document_.selectNodes({line.node()});
    }
    return drag;
}

Timeline::Drag Timeline::dragOnContacts(const QMouseEvent& event, ObjectId character, FootPoint point) {
    const double time = layout_.timeAt(event.position().x());
    const double reach = 4 / layout_.pixelsPerSecond;
    Drag drag{.gesture = Gesture::EditContact,
              .from = event.position(),
              .object = character,
              .others = sceneContacts(document_.scene().at(character)),
              .held = {point, {time, time}}};
    const auto under = std::ranges::find_if(drag.others, [&](const Contact& contact) {
        return contact.point == point && TimeSpan{contact.span.start - reach, contact.span.end + reach}.contains(time);
    });
    if (under == drag.others.end())
        return drag;
    const TimeSpan span = under->span;
    drag.held.span = time - span.start < span.end - time ? TimeSpan{span.end, span.start} : span;
    drag.movesWhole = std::abs(drag.held.span.end - time) > reach;
    drag.others.erase(under);
    if (event.type() == QEvent::MouseButtonDblClick)
        document_.apply(Tr::tr("Remove Contact"),
                        withObject(document_.scene(), withSceneContacts(document_.scene().at(character), drag.others)));
    return drag;
}

void Timeline::dragContact(const Drag& drag, double seconds) {
    if (!document_.inGesture())
        return;
    Contacts contacts = drag.others;
    contacts.push_back(
        {drag.held.point, {drag.held.span.start + (drag.movesWhole ? seconds : 0), drag.held.span.end + seconds}});
    const Scene& before = document_.sceneBeforeGesture();
    document_.updateGesture(withObject(before, withSceneContacts(before.at(drag.object), contacts)));
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_)
        return;
    drag_->to = event->position();
    if (!drag_->started) {
        if ((drag_->to - drag_->from).manhattanLength() < 3 && drag_->gesture != Gesture::Scrub)
            return;
        drag_->started = true;
        if (drag_->gesture >= Gesture::MoveKeys)
            document_.beginGesture(drag_->gesture == Gesture::MoveKeys    ? Tr::tr("Move Keys")
                                   : drag_->gesture == Gesture::ScaleKeys ? Tr::tr("Scale Keys")
                                   : drag_->gesture == Gesture::ShiftTake ? Tr::tr("Shift Take")
                                                                          : Tr::tr("Change Contact"));
    }
    continueDrag(*drag_);
}

void Timeline::continueDrag(Drag& drag) {
    const Scene& before = document_.sceneBeforeGesture();
    const double seconds = (drag.to.x() - drag.from.x()) / layout_.pixelsPerSecond;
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
        return document_.updateGesture(shiftKeys(before, document_.keysBeforeGesture(), seconds));
    case Gesture::ScaleKeys:
        return document_.updateGesture(
            scaleKeys(before, document_.keysBeforeGesture(), drag.lever.start,
                      (std::max(drag.lever.end + seconds, 0.0) - drag.lever.start) / drag.lever.length()));
    case Gesture::EditContact:
        return dragContact(drag, seconds);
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
    viewport()->update();
}

void Timeline::finishDrag(const Drag& drag) {
    if (drag.gesture == Gesture::Scrub || drag.gesture == Gesture::Pan)
        return;
    if (drag.gesture == Gesture::EditContact || (drag.started && drag.gesture != Gesture::Box))
        return document_.commitGesture();

    const KeySelection keys = drag.started ? keysInBox(QRectF(drag.from, drag.to).normalized()) : drag.clicked;
    const KeySelection& selected = document_.selection().keys;
    if (!drag.extends)
        document_.selectKeys(keys);
    else
        document_.selectKeys(!drag.started && includes(selected, keys) ? without(selected, keys)
                                                                       : united(selected, keys));
}

KeySelection Timeline::keysInBox(const QRectF& box) const {
    KeySelection keys;
    for (int row = std::max(layout_.rowAt(box.top()), 0); row <= layout_.rowAt(box.bottom()) && layout_.hasRow(row);
         ++row)
        keys = united(std::move(keys), keysIn(document_.scene(), layout_.rows[row].scope,
                                              {layout_.timeAt(box.left()), layout_.timeAt(box.right())}));
    return keys;
}

} // namespace marey
