#pragma once

#include "core/io/shot/gltf/gltf_document.h"
#include "core/mesh/model.h"

namespace marey {

/// Adds meshes to a glTF. Those of one shape share its accessors, whatever their colours. The parts must outlive it.
class GltfSurfaces {
public:
    explicit GltfSurfaces(GltfDocument& document) : document_(document) {}

    /// Returns its index. `colour` is sRGB.
    int addMesh(const QString& name, std::span<const ModelPart> parts, const Vec3& colour, double opacity);
    /// The accessor of a model's inverse bind matrices.
    int addBindPose(const Model& model);

private:
    QJsonObject primitiveOf(const ModelPart& part);
    int textureOf(const Mesh& mesh);
    int materialOf(const Mesh& mesh, const Vec3& colour, double opacity);
    /// The index of an entry, which is added unless the list has its like.
    int shared(GltfList list, const QJsonObject& entry);

    GltfDocument& document_;
    std::map<QByteArray, int> images_;
    std::map<const Mesh*, QJsonObject> primitives_;
    std::map<std::pair<GltfList, std::string>, int> entries_;
};

} // namespace marey
