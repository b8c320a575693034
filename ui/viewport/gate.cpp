#include "ui/viewport/gate.h"

#include "ui/widgets/colours.h"

namespace marey {

namespace {

QRectF centredOn(const QRectF& outer, const QSizeF& size) {
    QRectF inner({}, size);
    inner.moveCenter(outer.center());
    return inner;
}

void darkenAround(QPainter& painter, const QRect& outer, const QRect& inner, int opacity) {
    for (const QRect& outside : QRegion(outer).subtracted(inner))
        painter.fillRect(outside, QColor(0, 0, 0, opacity));
}

} // namespace

QRectF gateWithin(const QRect& viewport, const SceneSettings& settings) {
    return centredOn(
        viewport, QSizeF(settings.width, settings.height).scaled(0.94 * QSizeF(viewport.size()), Qt::KeepAspectRatio));
}

void paintGate(QPainter& painter, const QRect& viewport, const SceneSettings& settings, const Object& camera,
               bool overlays) {
    const QRectF gate = gateWithin(viewport, settings);
    const QRectF shown = settings.aspectMask > 0
                             ? centredOn(gate, QSizeF(settings.aspectMask, 1).scaled(gate.size(), Qt::KeepAspectRatio))
                             : gate;
    const bool locked = cameraOf(camera).navigationLock;
    darkenAround(painter, viewport, gate.toRect(), 150);
    darkenAround(painter, gate.toRect(), shown.toRect(), 215);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QColor(255, 255, 255, 170));
    painter.drawRect(gate.toRect());
    painter.drawText(gate.adjusted(0, 4, locked ? -28 : -8, 0), Qt::AlignRight | Qt::AlignTop, camera.name);
    if (locked)
        iconNamed("locked").paint(&painter, QRect(gate.topRight().toPoint() + QPoint(-24, 4), QSize(16, 16)));
    if (!overlays)
        return;
    painter.setPen(QColor(255, 255, 255, 110));
    for (int third = 1; third < 3 && settings.thirds; ++third) {
        const QPointF at = shown.topLeft() + QPointF(shown.width(), shown.height()) * third / 3;
        painter.drawLine(QPointF(at.x(), shown.top()), QPointF(at.x(), shown.bottom()));
        painter.drawLine(QPointF(shown.left(), at.y()), QPointF(shown.right(), at.y()));
    }
    // For action, and for titles.
    painter.setPen(QPen(QColor(255, 255, 255, 130), 1, Qt::DashLine));
    for (const double share : {0.93, 0.9})
        if (settings.safeAreas)
            painter.drawRect(centredOn(shown, share * shown.size()));
}

} // namespace marey
