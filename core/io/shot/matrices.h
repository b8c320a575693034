#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/evaluate/evaluator.h"
#include "core/io/shot/shot_range.h"

namespace marey {

/// Streams rigid meshes, and a world matrix a frame for every object and part, as docs/export.md describes.
void writeMatrices(const Scene& scene, const Caches& caches, const ShotRange& range, Axes axes, double metresPerUnit,
                   const QString& path, Warnings& warnings, const Progress& progress);

} // namespace marey
