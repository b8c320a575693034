#pragma once

#include "core/base/progress.h"
#include "core/skeleton/take.h"

namespace marey {

/// Reads BVH text; `file` is for messages. The unit and the up axis are guessed.
Take parseBvh(std::string_view text, const QString& file, Warnings& warnings);

/// Writes any take. One that came from BVH keeps its channels, orders and values.
void writeBvh(const Take& take, const QString& path, Warnings& warnings, const Progress& progress = {});

/// Whether a child's position channels mean its OFFSET, and not a joint on top of its parent.
bool isAlwaysZero(const Track& positions);

} // namespace marey
