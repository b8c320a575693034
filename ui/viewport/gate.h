#pragma once

#include "core/view/view_snapshot.h"

#include <QPainter>

namespace marey {

/// The part of a viewport that a camera's picture fills.
QRectF gateWithin(const QRect& viewport, const SceneSettings& settings);

/// What an aspect mask leaves of the gate.
QRectF maskedGate(const QRectF& gate, const ViewSettings& view);

/// Darkens what lies outside, and draws the guides.
void paintGate(QPainter& painter, const QRect& viewport, const QRectF& gate, const ViewSettings& view,
               const QString& cameraName);

} // namespace marey
