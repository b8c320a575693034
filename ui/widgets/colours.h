#pragma once

#include "core/math/geometry.h"

#include <QColor>
#include <QIcon>
#include <QPainter>

#include <array>

namespace marey {

inline const QColor accentColour(64, 184, 255);
inline const QColor keyColour(236, 196, 92);
/// X, Y and Z.
inline const std::array<QColor, 3> axisColours{QColor(232, 92, 92), QColor(120, 200, 90), QColor(92, 144, 245)};

inline QColor toQColor(const Vec3& colour) {
    const Eigen::Vector3f parts = colour.cast<float>().cwiseMax(0).cwiseMin(1);
    return QColor::fromRgbF(parts.x(), parts.y(), parts.z());
}

inline QColor translucent(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

/// One of our icons, which are drawn for the dark theme and darkened for the light one.
QIcon iconNamed(const QString& name);

inline QPointF toPoint(const Vec2& pixel) {
    return {pixel.x(), pixel.y()};
}

inline Vec2 toVec2(const QPointF& pixel) {
    return {pixel.x(), pixel.y()};
}

/// The rubber band of a box selection.
inline void paintSelectionBox(QPainter& painter, QPointF from, QPointF to) {
    painter.setPen(accentColour);
    painter.setBrush(translucent(accentColour, 40));
    painter.drawRect(QRectF(from, to).normalized());
}

} // namespace marey
