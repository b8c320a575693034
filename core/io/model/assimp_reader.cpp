#include "core/io/model/assimp_reader.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/model/textures.h"
#include "core/keys/interpolate.h"
#include "core/keys/key_edits.h"
#include "core/math/colour.h"
#include "core/mesh/normals.h"

#include <QFile>

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace marey {

namespace {

Vec3 keyNumbers(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

Vec3 keyNumbers(const aiQuaternion& turn) {
    return toEuler(Quat(turn.w, turn.x, turn.y, turn.z).normalized(), EulerOrder::XYZ);
}

template <class Key>
void addKeys(SourceAnimation& animation, const TrackId& id, std::span<const Key> stored, double ticksPerSecond) {
    std::vector<double> times;
    std::vector<Vec3> values;
    for (const Key& key : stored) {
        if (const double time = key.mTime / ticksPerSecond;
            std::abs(time) < limits::time && (times.empty() || time > times.back() + 2 * timeTolerance)) {
            times.push_back(time);
            values.push_back(keyNumbers(key.mValue));
        }
    }
    Track style;
    if (id.key == keys::rotation)
        style.rotation = RotationStyle{.mode = RotationMode::Quaternion};
    if (!times.empty())
        animation.keys[id] = {
            times, Interpolation::Linear, [track = withKeys(style, times, values)](double time) -> Vec4 {
                return track.rotation ? Vec4(rotationAt(track, time).coeffs()) : padded(valueAt(track, time));
            }};
}

class AssimpReader {
public:
    AssimpReader(const aiScene& scene, ModelReading& reading) : scene_(scene), reading_(reading), textures_(reading) {}

    SourceScene read() {
        addNode(*scene_.mRootNode, -1);
        for (const aiAnimation* animation : std::span(scene_.mAnimations, scene_.mNumAnimations))
            addAnimation(*animation);
        return std::move(source_);
    }

private:
    QString nameOf(const aiString& name) const { return reading_.text(name.C_Str()); }

    void addNode(const aiNode& node, int parent) {
        const Affine local(Eigen::AffineCompact3d(
            Eigen::Matrix<float, 3, 4, Eigen::RowMajor>::Map(node.mTransformation[0]).cast<double>()));
        const int index = source_.add({nameOf(node.mName), parent, decomposed(local)});
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes))
            source_.nodes[index].meshes.emplace_back(SourceMesh{meshOf(*scene_.mMeshes[mesh])});
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
            addNode(*child, index);
    }

    void addAnimation(const aiAnimation& stored) {
        SourceAnimation& animation = source_.animations.emplace_back(SourceAnimation{nameOf(stored.mName)});
        const double ticks = stored.mTicksPerSecond > 0 ? stored.mTicksPerSecond : 25;
        for (const aiNodeAnim* own : std::span(stored.mChannels, stored.mNumChannels)) {
            const auto node = static_cast<int>(
                std::ranges::find(source_.nodes, nameOf(own->mNodeName), &SourceNode::name) - source_.nodes.begin());
            if (node == source_.size())
                continue;
            addKeys<aiVectorKey>(animation, {node, keys::position}, {own->mPositionKeys, own->mNumPositionKeys}, ticks);
            addKeys<aiQuatKey>(animation, {node, keys::rotation}, {own->mRotationKeys, own->mNumRotationKeys}, ticks);
            addKeys<aiVectorKey>(animation, {node, keys::scale}, {own->mScalingKeys, own->mNumScalingKeys}, ticks);
        }
    }

    QByteArray textureOf(const aiMaterial& material, aiTextureType type) {
        aiString name;
        if (material.GetTexture(type, 0, &name) != AI_SUCCESS)
            return {};
        const aiTexture* embedded = scene_.GetEmbeddedTexture(name.C_Str());
        return textures_.get(nameOf(name),
                             embedded && embedded->mHeight == 0
                                 ? QByteArray(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth)
                                 : QByteArray());
    }

    /// A mesh without triangles.
    Mesh surfaceOf(const aiMaterial& material, bool isMapped) {
        Mesh mesh{.twoSided = true};
        if (isMapped) {
            const QByteArray mask = textureOf(material, aiTextureType_OPACITY);
            mesh.texture = textures_.masked(textureOf(material, aiTextureType_DIFFUSE), mask);
            mesh.cutOff = mask.isEmpty() ? 0 : 0.5;
        }
        for (int type = aiTextureType_SPECULAR; type <= AI_TEXTURE_TYPE_MAX; ++type)
            if (aiString name; type != aiTextureType_OPACITY &&
                               material.GetTexture(static_cast<aiTextureType>(type), 0, &name) == AI_SUCCESS)
                warnOfOtherTexture(reading_, nameOf(name));
        if (float opacity = 1; material.Get(AI_MATKEY_OPACITY, opacity) == AI_SUCCESS && mesh.cutOff == 0)
            setStatedOpacity(mesh, opacity, nameOf(material.GetName()), reading_);
        return mesh;
    }

    Mesh meshOf(const aiMesh& stored) {
        reading_.countVertices(stored.mNumVertices);
        const aiMaterial& material = *scene_.mMaterials[stored.mMaterialIndex];
        Mesh mesh = surfaceOf(material, stored.HasTextureCoords(0));
        // A texture replaces the colour, and so do vertex colours where the file has no material.
        aiColor3D base(0.8F, 0.8F, 0.8F);
        material.Get(AI_MATKEY_COLOR_DIFFUSE, base);
        if (material.GetTextureCount(aiTextureType_DIFFUSE) > 0 && !mesh.texture.isEmpty())
            base = aiColor3D(1);
        if (stored.HasVertexColors(0) && material.GetName() == aiString(AI_DEFAULT_MATERIAL_NAME))
            base = aiColor3D(1);
        for (unsigned index = 0; index < stored.mNumVertices; ++index) {
            const aiColor4D own = stored.HasVertexColors(0) ? stored.mColors[0][index] : aiColor4D(1);
            const Vec3 colour = toLinear({own.r, own.g, own.b}).cwiseProduct(Vec3(base.r, base.g, base.b));
            Vertex& vertex = mesh.vertices.emplace_back(
                Vertex{keyNumbers(stored.mVertices[index]).cast<float>(),
                       (stored.HasNormals() ? keyNumbers(stored.mNormals[index]) : Vec3::UnitY()).cast<float>(),
                       toSrgb(colour).cast<float>()});
            if (stored.HasTextureCoords(0))
                vertex.uv = {stored.mTextureCoords[0][index].x, stored.mTextureCoords[0][index].y};
        }
        for (const aiFace& face : std::span(stored.mFaces, stored.mNumFaces)) {
            if (face.mNumIndices == 3)
                mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + 3);
            else
                warnOfPointsAndLines(reading_, nameOf(stored.mName));
        }
        if (stored.HasBones())
            reading_.warn(Tr::tr("The skins of glTF 1.0 are not read, so these meshes stay rigid: %1."),
                          nameOf(stored.mName));
        return stored.HasNormals() ? mesh : withSmoothNormals(mesh, usualCrease);
    }

    const aiScene& scene_;
    ModelReading& reading_;
    Textures textures_;
    SourceScene source_;
};

} // namespace

SourceScene readWithAssimp(ModelReading& reading) {
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(QFile::encodeName(reading.path()).toStdString(),
                                             aiProcess_ValidateDataStructure | aiProcess_Triangulate);
    if (!scene || !scene->mRootNode)
        throw Error(Tr::tr("Assimp cannot read the file: %1").arg(importer.GetErrorString()));
    return AssimpReader(*scene, reading).read();
}

} // namespace marey
