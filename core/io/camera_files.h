#pragma once

#include "core/io/formats.h"

namespace marey {

/// The readers and writers of single cameras, for the table of formats.
Scene readChanFile(const QString& path, const ReadOptions& options, Warnings& warnings);
Scene readBryceFile(const QString& path, const ReadOptions& options, Warnings& warnings);
void writeChanFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                   const Progress& progress);
void writeBryceFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                    const Progress& progress);

} // namespace marey
