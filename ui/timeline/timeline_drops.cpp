#include "ui/timeline/timeline.h"
#include "ui/widgets/dragged_clip.h"

#include <QDropEvent>

namespace marey {

PartRef Timeline::layerAt(QPointF position) const {
    const int row = layout_.rowAt(position.y());
    return layout_.hasRow(row) && position.y() >= TimelineLayout::headerHeight
               ? layout_.rows[row].layer(document_.scene())
               : PartRef{};
}

void Timeline::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(dynamic_cast<const DraggedClip*>(event->mimeData()) ||
                       !droppedFiles(*event->mimeData()).empty());
}

void Timeline::dragMoveEvent(QDragMoveEvent* event) {
    hovering_ = layerAt(event->position()) ? std::optional(event->position()) : std::nullopt;
    event->setAccepted(hovering_ || event->mimeData()->hasUrls());
    viewport()->update();
}

void Timeline::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    hovering_.reset();
    viewport()->update();
}

void Timeline::dropEvent(QDropEvent* event) {
    dragLeaveEvent(nullptr);
    const PartRef layer = layerAt(event->position());
    double time = layout_.timeAt(event->position().x());
    // On a row's name, it goes after the last strip, or on an empty layer to the playhead.
    if (const Lane lane = laneAt(document_.scene(), stripsLane(layer.object, layer.layer));
        event->position().x() < TimelineLayout::labelWidth)
        time = lane.size() > 0 ? lane.spanOf(lane.size() - 1).end : document_.playhead();
    const auto* dragged = dynamic_cast<const DraggedClip*>(event->mimeData());
    if (dragged && layer)
        Q_EMIT clipDropped(layer, time, dragged->clip);
    else if (layer)
        Q_EMIT filesDropped(layer, time, droppedFiles(*event->mimeData()));
    else
        Q_EMIT filesMissed(droppedFiles(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace marey
