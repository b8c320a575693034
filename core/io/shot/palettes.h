#pragma once

#include "core/evaluate/export_source.h"

namespace marey {

/// The distinct colours of many things, in sRGB.
struct Palette {
    std::vector<Vec3> colours;
    /// For each thing.
    std::vector<int> indices;

    /// Over the things.
    Vec3 mean() const;
};

/// Of its vertices.
Palette paletteOf(const Mesh& mesh);

/// Of its items, for a format in which each colour costs a material. Those of a large flock are merged, with a warning.
Palette paletteOf(const ExportSource& source, Warnings& warnings);

} // namespace marey
