#pragma once

#include "core/io/shot/fbx/fbx_document.h"

namespace marey {

/// Gives an FBX's nodes their meshes, materials and skins. The parts that it is shown must outlive it.
class FbxSurfaces {
public:
    FbxSurfaces(FbxDocument& document, const AxisConversion& conversion, Warnings& warnings)
        : document_(document), conversion_(conversion), warnings_(warnings) {}

    /// How one item of a source wears its model.
    struct Wearer {
        const ExportSource& source;
        /// sRGB.
        Vec3 colour;
        double opacity;
    };

    /// Nodes of one shape and colour share a geometry. Blender and Assimp keep the materials with that.
    void addRigid(FbxId node, const QString& name, std::span<const ModelPart> parts, const Wearer& wearer);
    /// `node` must stand at the origin. `bones` are the model's joints, and `root` is what they hang from.
    void addSkinned(FbxId node, const QString& name, std::span<const ModelPart> parts, const Wearer& wearer, FbxId root,
                    std::span<const FbxId> bones);

private:
    /// The faces that have one material.
    struct Patch {
        const Mesh* mesh;
        Vec3 colour;
    };

    struct Geometry {
        FbxElement body;
        std::vector<Patch> patches;
        /// Of a skin, for each joint.
        std::vector<FbxElement> clusters;
        /// Of a rigid one, by its wearer's colour and opacity.
        std::map<std::array<double, 4>, FbxId> copies;
    };

    Geometry& geometryOf(std::span<const ModelPart> parts, const Model& model);
    void addMaterials(FbxId node, const Geometry& geometry, const Wearer& wearer);
    /// Twins are alike, but each is a material of its own.
    FbxId materialOf(const Mesh& mesh, const Vec3& colour, double opacity, int twin);
    FbxId textureOf(const Mesh& mesh);

    FbxDocument& document_;
    AxisConversion conversion_;
    Warnings& warnings_;
    std::map<std::vector<const Mesh*>, Geometry> geometries_;
    /// By texture, whether that has holes, linear colour with opacity, and twin.
    std::map<std::tuple<FbxId, bool, std::array<double, 4>, int>, FbxId> materials_;
    std::map<std::pair<QByteArray, std::array<Wrap, 2>>, FbxId> textures_;
};

} // namespace marey
