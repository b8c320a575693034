#include "core/io/model/assimp_meshes.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/math/colour.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QImage>

#include <assimp/scene.h>

namespace marey {

QByteArray AssimpMeshes::textureNamed(const QString& name) {
    if (textures_.contains(name))
        return textures_[name];
    QByteArray bytes;
    const QDir folder = QFileInfo(path_).dir();
    const QString relative = QString(name).replace('\\', '/');
    if (const aiTexture* embedded = scene_.GetEmbeddedTexture(qUtf8Printable(name)); embedded && embedded->mHeight == 0)
        bytes = QByteArray(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth);
    // Exporters write paths of the machine that they ran on, so the bare name beside the model counts too.
    else if (QFile file(folder.filePath(folder.exists(relative) ? relative : QFileInfo(relative).fileName()));
             QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly))
        bytes = file.read(limits::fileBytes);
    const QImage image = QImage::fromData(bytes);
    if (image.isNull()) {
        warnings_ << Tr::tr("The texture “%1” cannot be read, and was left out.").arg(name);
        bytes.clear();
    } else if (QBuffer png(&bytes); !bytes.startsWith("\x89PNG") && !bytes.startsWith("\xFF\xD8") &&
                                    png.open(QIODevice::WriteOnly | QIODevice::Truncate)) {
        image.save(&png, "PNG");
    }
    return textures_[name] = bytes;
}

Mesh AssimpMeshes::convert(const aiMesh& source) {
    const aiMaterial& material = *scene_.mMaterials[source.mMaterialIndex];
    aiColor4D base(0.8F, 0.8F, 0.8F, 1);
    material.Get(AI_MATKEY_COLOR_DIFFUSE, base);
    Mesh mesh;
    mesh.twoSided = true;
    if (aiString name; source.HasTextureCoords(0) && material.GetTexture(aiTextureType_DIFFUSE, 0, &name) == AI_SUCCESS)
        mesh.texture = textureNamed(name.C_Str());
    // In OBJ and FBX a texture replaces the colour, and in glTF it multiplies it.
    if (aiColor4D factor; !mesh.texture.isEmpty())
        base = material.Get(AI_MATKEY_BASE_COLOR, factor) == AI_SUCCESS ? factor : aiColor4D(1);

    const auto vector = [](const aiVector3D& from) { return Eigen::Vector3f(from.x, from.y, from.z); };
    for (unsigned index = 0; index < source.mNumVertices; ++index) {
        const aiColor4D colour = source.HasVertexColors(0) ? base * source.mColors[0][index] : base;
        Vertex& vertex = mesh.vertices.emplace_back(
            Vertex{vector(source.mVertices[index]),
                   source.HasNormals() ? vector(source.mNormals[index]) : Eigen::Vector3f::UnitY(),
                   toSrgb({colour.r, colour.g, colour.b}).cast<float>()});
        if (source.HasTextureCoords(0))
            vertex.uv = {source.mTextureCoords[0][index].x, source.mTextureCoords[0][index].y};
        if (!std::isfinite(vertex.position.squaredNorm() + vertex.colour.sum() + vertex.uv[0] + vertex.uv[1]))
            throw Error(Tr::tr("The model has a number that is infinite or far too large."), path_);
    }
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces))
        if (face.mNumIndices == 3)
            mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + 3);
    return mesh;
}

} // namespace marey
