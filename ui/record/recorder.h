#pragma once

#include "core/view/composer.h"
#include "ui/record/recording.h"

class QOffscreenSurface;

namespace marey {

/// Draws on the calling thread, and encodes on another. Each file appears whole or not at all.
Warnings record(ViewSnapshot snapshot, const Recording& recording, QOffscreenSurface& surface,
                const Progress& progress = {});

} // namespace marey
