#pragma once

#include "core/base/error.h"
#include "core/sound/mix.h"

namespace marey {

/// Writes a reel's mix atomically, as 16-bit stereo. Warns if it clips, and throws if it is too long for the format.
Warnings writeWav(const QString& path, std::span<const Voice> voices, const Reel& reel, const Progress& progress = {});

} // namespace marey
