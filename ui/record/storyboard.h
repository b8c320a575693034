#pragma once

#include "core/scene/shots.h"
#include "ui/render/offscreen.h"

namespace marey {

/// Its middle frame, clean and through its camera, for a picture of this size.
Picture pictureOfShot(ViewSnapshot snapshot, const Shot& shot, QSize size);

/// A PDF with a picture, the lens, the length and the notes of each shot of the edit, and then a plan of the cameras.
Warnings writeStoryboard(ViewSnapshot snapshot, const QString& path, QOffscreenSurface& surface,
                         const Progress& progress = {});

} // namespace marey
