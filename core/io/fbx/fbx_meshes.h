#pragma once

#include "core/io/fbx/fbx_file.h"
#include "core/io/model/source_scene.h"
#include "core/io/model/textures.h"

namespace marey {

/// Turns an FBX's geometry into our meshes, with their materials and skins. It refers to its arguments.
class FbxMeshes {
public:
    /// Gives the node of a bone, and notes where that bone was bound, if the file says.
    using BoneFinder = std::function<std::optional<int>(const FbxObject& bone, const std::optional<Affine>& bound)>;

    FbxMeshes(const FbxFile& file, ModelReading& reading);

    /// One for each material that the model's geometry uses, in the model's space.
    std::vector<Shared<SourceMesh>> convert(const FbxObject& model, const FbxObject& geometry,
                                            const BoneFinder& findBone);

private:
    /// A material, as far as it is drawn.
    struct Surface {
        /// Without triangles.
        Mesh mesh{.twoSided = true};
        /// Linear.
        Vec3 colour = Vec3::Ones();
        QByteArray coordinateSet{};
        Eigen::Affine2d coordinateTransform = Eigen::Affine2d::Identity();
    };
    class Builder;

    Surface surfaceOf(const FbxObject& material);
    void mapTexture(Surface& surface, const FbxObject& texture);
    QByteArray pictureOf(const FbxObject& texture);
    QString fileNameOf(const FbxObject& texture) const;

    ModelReading& reading_;
    Textures textures_;
    /// The pictures within the file, by their names. Only the first of those with one name has the bytes.
    std::map<QString, QByteArray> embedded_;
};

} // namespace marey
