#include "ui/render/axis_widget.h"

#include "ui/widgets/colours.h"

#include <QPainter>

#include <algorithm>

namespace marey {

QPointF axisWidgetPixel(const Viewpoint& viewpoint, int height, const Vec3& direction) {
    constexpr double reach = 26;
    const Vec3 seen = viewpoint.rotation.conjugate() * direction;
    return QPointF(44, height - 44) + reach * QPointF(seen.x(), -seen.y());
}

void paintAxisWidget(QPainter& painter, const Viewpoint& viewpoint, int height) {
    const QPointF centre = axisWidgetPixel(viewpoint, height, Vec3::Zero());
    const Mat3 toView = viewpoint.rotation.conjugate().toRotationMatrix();
    std::array axes{0, 1, 2};
    std::ranges::sort(axes, {}, [&](int axis) { return toView(2, axis); });
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = painter.font();
    font.setPixelSize(10);
    font.setBold(true);
    painter.setFont(font);
    for (const int axis : axes) {
        painter.setPen(QPen(translucent(axisColours[axis], 170), 1.2));
        painter.setBrush(translucent(axisColours[axis], 50));
        painter.drawEllipse(axisWidgetPixel(viewpoint, height, -Vec3::Unit(axis)), 5.5, 5.5);
    }
    for (const int axis : axes) {
        const QPointF end = axisWidgetPixel(viewpoint, height, Vec3::Unit(axis));
        painter.setPen(QPen(axisColours[axis], 2));
        painter.setBrush(axisColours[axis]);
        painter.drawLine(centre, end);
        painter.drawEllipse(end, 7, 7);
        painter.setPen(QColor(20, 22, 26));
        painter.drawText(QRectF(end - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter, QChar('X' + axis));
    }
    painter.restore();
}

} // namespace marey
