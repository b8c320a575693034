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

/// The take as it is meant by a file whose roots' position channels add to their OFFSET.
Take withRootOffsetAdded(Take take);
/// Whether the figure is far under the floor, and that reading would put it on it.
bool seemsToLackRootOffset(const Take& take);
QString rootOffsetAdvice();

/// The take on plain joints, after one more frame on which no joint is turned, and the figure stands where it then
/// begins.
Take withRestFrame(const Take& take);

} // namespace marey
