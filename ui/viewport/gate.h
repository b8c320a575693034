#pragma once

#include "core/scene/scene.h"

#include <QPainter>

namespace marey {

/// The part of a viewport that a camera's picture fills.
QRectF gateWithin(const QRect& viewport, const SceneSettings& settings);

/// Darkens what lies outside the gate and its mask, and names the camera. With `overlays`, it draws the guides.
void paintGate(QPainter& painter, const QRect& viewport, const SceneSettings& settings, const Object& camera,
               bool overlays);

} // namespace marey
