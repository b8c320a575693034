#pragma once

#include "core/camera/viewpoint.h"

#include <QPointF>

class QPainter;

namespace marey {

/// Where the axis widget shows a direction of the scene.
QPointF axisWidgetPixel(const Viewpoint& viewpoint, int height, const Vec3& direction);
/// Paints the axis widget in the lower left corner of a picture `height` pixels high.
void paintAxisWidget(QPainter& painter, const Viewpoint& viewpoint, int height);

} // namespace marey
