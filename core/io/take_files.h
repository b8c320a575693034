#pragma once

#include "core/io/formats.h"

namespace marey {

/// The readers and writers of takes, for the table of formats.
Scene readBvhFile(const QString& path, const ReadOptions& options, Warnings& warnings);
Scene readAsfFile(const QString& path, const ReadOptions& options, Warnings& warnings);
Scene readAmcFile(const QString& path, const ReadOptions& options, Warnings& warnings);
void writeBvhFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                  const Progress& progress);
void writeAmcFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                  const Progress& progress);
void writeAsfFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                  const Progress& progress);

} // namespace marey
