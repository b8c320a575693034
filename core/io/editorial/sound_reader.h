#pragma once

#include "core/scene/scene.h"

namespace marey {

/// Whatever ffmpeg decodes, as a scene that lasts as long. Of a video, only the sound is kept.
Scene readSound(const QString& path, Warnings& warnings, const Progress& progress = {});

} // namespace marey
