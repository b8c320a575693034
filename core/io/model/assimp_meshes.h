#pragma once

#include "core/base/error.h"
#include "core/mesh/mesh.h"

#include <assimp/scene.h>

namespace marey {

/// Turns Assimp's meshes into ours, with their materials' colours and base textures. It refers to the scene.
class AssimpMeshes {
public:
    AssimpMeshes(const aiScene& scene, QString path, Warnings& warnings)
        : scene_(scene), path_(std::move(path)), warnings_(warnings) {}

    /// Its triangles as they stand in the file, without weights.
    Mesh convert(const aiMesh& source);

private:
    QByteArray textureNamed(const QString& name);

    const aiScene& scene_;
    QString path_;
    Warnings& warnings_;
    std::map<QString, QByteArray> textures_;
};

} // namespace marey
