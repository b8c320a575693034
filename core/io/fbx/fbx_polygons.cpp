#include "core/io/fbx/fbx_polygons.h"

#include <algorithm>

namespace marey {

std::vector<std::vector<FbxCorner>> polygonsOf(const FbxRecord& geometry, std::size_t points) {
    std::vector<std::vector<FbxCorner>> polygons;
    const std::span<const double> stored = geometry["PolygonVertexIndex"].array();
    // A polygon's last point is stored as its complement.
    for (std::size_t index = 0; index < stored.size(); ++index) {
        if (index == 0 || stored[index - 1] < 0)
            polygons.emplace_back();
        polygons.back().push_back(
            {index, polygons.size() - 1, checkedIndex(stored[index] < 0 ? -1 - stored[index] : stored[index], points)});
    }
    return polygons;
}

FbxLayer::FbxLayer(const FbxRecord& record, const char* values, const char* indices, std::size_t width)
    : values_(record[values].array()), width_(width), mapping_(record["MappingInformationType"].text()) {
    if (record["ReferenceInformationType"].text() != "Direct")
        indices_ = record[indices].array();
}

const double* FbxLayer::at(const FbxCorner& corner) const {
    const std::size_t place = mapping_ == "ByPolygonVertex"   ? corner.index
                              : mapping_ == "ByPolygon"       ? corner.polygon
                              : mapping_.startsWith("ByVert") ? corner.point
                                                              : 0;
    const double index = indices_.empty() ? static_cast<double>(place) : place < indices_.size() ? indices_[place] : -1;
    const std::size_t count = values_.size() / width_;
    return index >= 0 && index < static_cast<double>(count) ? &values_[static_cast<std::size_t>(index) * width_]
                                                            : nullptr;
}

const FbxRecord& coordinatesNamed(const FbxRecord& geometry, const QByteArray& name) {
    const auto found = std::ranges::find_if(geometry.children, [&](const FbxRecord& layer) {
        return layer.name == "LayerElementUV" && layer["Name"].text() == name;
    });
    return found == geometry.children.end() ? geometry["LayerElementUV"] : *found;
}

std::size_t checkedIndex(double index, std::size_t count) {
    requireValidFbx(index >= 0 && index < static_cast<double>(count));
    return static_cast<std::size_t>(index);
}

} // namespace marey
