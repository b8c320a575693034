#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/evaluate/evaluator.h"
#include "core/io/shot/shot_range.h"

namespace marey {

/// Writes the scene as one glTF animation, in one file: binary for .glb, and otherwise text with its buffer embedded.
void writeGltf(const Scene& scene, const Caches& caches, const ShotRange& range, const QString& path,
               Warnings& warnings, const Progress& progress);

} // namespace marey
