#pragma once

#include "core/io/formats.h"

namespace marey {

/// Those warnings of the writers below that can be told beforehand.
Warnings omissionsFrom(const Scene& scene, const WriteOptions& options);

/// The writers of whole scenes, for the table of formats. Each bakes what its frames need.
void writeGltfFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                   const Progress& progress);
void writeFbxFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                  const Progress& progress);
void writeUsdFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                  const Progress& progress);
void writeMatricesFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                       const Progress& progress);

} // namespace marey
