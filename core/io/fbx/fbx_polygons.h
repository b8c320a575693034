#pragma once

#include "core/io/fbx/fbx_tree.h"

namespace marey {

/// A corner of a polygon: its place among all corners, its polygon, and the point that it lies on.
struct FbxCorner {
    std::size_t index;
    std::size_t polygon;
    std::size_t point;
};

/// Throws for a corner that is on none of the geometry's `points`.
std::vector<std::vector<FbxCorner>> polygonsOf(const FbxRecord& geometry, std::size_t points);

/// Normals, coordinates, colours or materials: values for each corner, point or polygon, or one for all.
class FbxLayer {
public:
    FbxLayer(const FbxRecord& record, const char* values, const char* indices, std::size_t width);

    /// Null where it has none.
    const double* at(const FbxCorner& corner) const;

private:
    std::span<const double> values_;
    std::span<const double> indices_;
    std::size_t width_;
    QByteArray mapping_;
};

/// The layer of texture coordinates with this name, or else the first.
const FbxRecord& coordinatesNamed(const FbxRecord& geometry, const QByteArray& name);

/// Throws unless a stored index is below `count`.
std::size_t checkedIndex(double index, std::size_t count);

} // namespace marey
