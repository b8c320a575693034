#pragma once

#include "core/io/shot/palettes.h"
#include "core/io/shot/usd/usd_layer.h"

namespace marey {

/// Adds meshes and their preview materials to a layer. Each shape is written once, in its library.
class UsdSurfaces {
public:
    UsdSurfaces(UsdLayer& layer, const AxisConversion& conversion, Warnings& warnings)
        : layer_(layer), conversion_(conversion), warnings_(warnings) {}

    struct Use {
        Shared<Mesh> mesh;
        /// sRGB, to multiply the mesh's own. Without one, it shows the display colour that it inherits.
        std::optional<Vec3> colour;
        double opacity = 1;
        /// Whether its vertices' joints are written too.
        bool isSkinned = false;
    };

    /// `owner` is named in warnings.
    UsdPrim& addMesh(UsdPrim& parent, const QString& name, const Use& use, const QString& owner);

private:
    struct Shape {
        /// Holding it keeps its address from being reused.
        Shared<Mesh> mesh;
        const UsdPrim* prim;
        Palette palette;
    };

    const Shape& shapeOf(const Use& use);
    const UsdPrim& materialOf(const Mesh& mesh, const Vec3& tint, double opacity);

    UsdLayer& layer_;
    AxisConversion conversion_;
    Warnings& warnings_;
    UsdPrim* materialScope_ = nullptr;
    std::map<std::pair<const Mesh*, bool>, Shape> shapes_;
    /// By the lines that tell them apart.
    std::map<std::vector<std::string>, const UsdPrim*> materials_;
};

} // namespace marey
