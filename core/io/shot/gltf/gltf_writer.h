#pragma once

#include "core/base/progress.h"
#include "core/io/shot/file_size.h"

namespace marey {

constexpr FileCosts gltfCosts{.node = 110, .track = 200, .key = 15, .skinVertex = 0};

/// Writes one glTF animation, in one file: binary for .glb, and otherwise text with its buffer embedded. The footage
/// must be in metres with Y up.
void writeGltf(const Footage& footage, const QString& path, Warnings& warnings, const Progress& progress);

} // namespace marey
