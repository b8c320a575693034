#pragma once

#include "core/base/progress.h"
#include "core/io/shot/footage.h"

namespace marey {

/// Writes a .usda file, and its textures into a folder beside it. The footage's axes must be right-handed. The memory
/// that it takes does not grow with the frames.
void writeUsd(const Footage& footage, const QString& path, Warnings& warnings, const Progress& progress);

} // namespace marey
