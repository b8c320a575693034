#pragma once

#include "core/base/progress.h"
#include "core/io/shot/file_size.h"

namespace marey {

constexpr FileCosts fbxCosts{.node = 700, .track = 1400, .key = 20, .skinVertex = 50};

/// Writes a binary FBX 7.4 with a take for each footage. They must all hold the same objects, at one rate and in one
/// unit and axes.
void writeFbx(std::span<const Footage> takes, const QString& path, Warnings& warnings, const Progress& progress);

} // namespace marey
