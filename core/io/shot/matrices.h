#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/io/shot/footage.h"

namespace marey {

/// Streams rigid meshes, and a world matrix a frame for every object and part, as docs/export.md describes.
void writeMatrices(const Footage& footage, const QString& path, Warnings& warnings, const Progress& progress);

} // namespace marey
