#pragma once

#include "core/io/gltf/gltf_file.h"
#include "core/io/model/source_scene.h"
#include "core/io/model/textures.h"

namespace marey {

/// Turns a glTF's primitives into our meshes, with their materials. It refers to its arguments.
class GltfMeshes {
public:
    GltfMeshes(const GltfFile& file, ModelReading& reading) : file_(file), reading_(reading), textures_(reading) {}

    /// One for each primitive that has triangles to show. Their vertices' joints count in `bones`.
    std::vector<Shared<SourceMesh>> convert(int mesh, const std::vector<SourceBone>& bones);

private:
    /// A material, as far as it is drawn.
    struct Surface {
        /// Without triangles.
        Mesh mesh{};
        /// Linear.
        Vec3 colour = Vec3::Ones();
        int coordinateSet = 0;
        /// From glTF's texture coordinates, whose V runs down, to ours.
        Eigen::Affine2d coordinateTransform = Eigen::Translation2d(0, 1) * Eigen::Affine2d(Eigen::Scaling(1.0, -1.0));
        bool isInvisible = false;
    };

    Mesh meshOf(const tinygltf::Primitive& primitive, const Surface& surface, int bones, const QString& name);
    Surface surfaceOf(int material);
    void addTexture(Surface& surface, const tinygltf::TextureInfo& info);
    std::pair<QString, QByteArray> imageOf(int texture) const;

    const GltfFile& file_;
    ModelReading& reading_;
    Textures textures_;
    std::map<int, Surface> surfaces_;
};

} // namespace marey
