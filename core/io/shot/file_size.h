#pragma once

#include "core/io/shot/footage.h"

namespace marey {

/// Roughly, the bytes that a format of keyed nodes spends on each of these.
struct FileCosts {
    double node;
    /// A translation or a rotation that has keys, and each of those keys.
    double track;
    double key;
    /// Each vertex of each walker.
    double skinVertex;
};

/// Throws if a file of so many bytes is too large for a format that counts them in 32 bits.
void checkFileSize(double bytes);

/// The same for what the footage's swarms and characters are likely to take. It needs no caches, so that a refusal
/// does not wait for a bake.
void checkFileSize(const Footage& footage, const FileCosts& costs);

} // namespace marey
