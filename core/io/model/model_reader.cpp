#include "core/io/model/model_reader.h"

#include "core/base/text.h"
#include "core/edit/edits.h"
#include "core/io/model/assimp_meshes.h"
#include "core/io/model/assimp_nodes.h"
#include "core/keys/key_edits.h"

#include <QFileInfo>

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace marey {

namespace {

/// Without scale or mirroring.
Affine rigidPart(const Affine& world) {
    return composeTransform(world.translation(), Quat(world.rotation()).normalized());
}

class ModelReader {
public:
    ModelReader(const aiScene& scene, const QString& path, Warnings& warnings)
        : scene_(scene), nodes_(scene), meshes_(scene, path, warnings), warnings_(warnings),
          model_{QFileInfo(path).completeBaseName()} {}

    bool isAnimated() const { return nodes_.duration() > 0; }

    Shared<Model> model() {
        listJoints(std::vector(nodes_.all().size(), true), true);
        return finishedWithMeshes();
    }

    /// The joints have the scene's axes at rest, as a BVH's do.
    Object character(std::optional<double> wantedRate) {
        listJoints(movingNodes(), false);
        const double rate = wantedRate.value_or(nodes_.rate());
        const Take take = sampled(rate, roundToInt(nodes_.duration() * rate) + 1);
        Object object = characterObject(model_.name, take);
        std::get<Character>(object.data).skin = finishedWithMeshes();
        if (scene_.mNumAnimations > 1)
            warnings_ << Tr::tr("The file has %1 animations; only the first was read.").arg(scene_.mNumAnimations);
        return object;
    }

private:
    /// Animated nodes, bones, and the empty nodes that end them.
    std::vector<bool> movingNodes() const {
        std::vector<bool> moving;
        for (const auto& [source, parent] : nodes_.all())
            moving.push_back(nodes_.isAnimated(countOf(moving)) ||
                             (parent >= 0 && moving[parent] && (source->mNumMeshes == 0 || isHelper(parent))));
        for (const aiMesh* mesh : std::span(scene_.mMeshes, scene_.mNumMeshes))
            for (const aiBone* bone : std::span(mesh->mBones, mesh->mNumBones))
                if (const int node = nodes_.find(bone->mName.C_Str()); node >= 0)
                    moving[node] = true;
        return moving;
    }

    /// Assimp splits an FBX node with pivots into several.
    bool isHelper(int node) const {
        return QByteArray(nodes_.all()[node].source->mName.C_Str()).contains("$AssimpFbx$");
    }

    void listJoints(const std::vector<bool>& wanted, bool ownAxes) {
        QStringList names;
        for (int node = 0; node < countOf(wanted); ++node) {
            const auto& [source, above] = nodes_.all()[node];
            const int parent = above < 0 ? -1 : jointOf_[above];
            const bool kept = wanted[node] && !isHelper(node);
            jointOf_.push_back(kept ? countOf(frames_) : parent);
            if (!kept)
                continue;
            const Affine& world = nodes_.rest()[node];
            frames_.push_back(ownAxes ? rigidPart(world) : Affine(Eigen::Translation3d(world.translation())));
            const Affine local = parent < 0 ? frames_.back() : frames_[parent].inverse() * frames_.back();
            names << uniqueName(source->mName.length > 0 ? QString(source->mName.C_Str()) : "node", names, '_');
            nodeOf_.push_back(node);
            model_.skeleton.joints.push_back(
                {.name = names.back(),
                 .parent = parent,
                 .offset = local.translation(),
                 .positionReplacesOffset = true,
                 .isTip = !ownAxes && parent >= 0 && source->mNumChildren == 0 && names.back().endsWith("_end"),
                 .orientation = {ownAxes ? toEuler(rotationOf(local), EulerOrder::XYZ) : Vec3::Zero()}});
        }
    }

    Take sampled(double rate, int count) {
        if (count > limits::frames || 6LL * count * countOf(frames_) > limits::samples)
            throw Error(Tr::tr("The animation is longer than the limit on frames."));
        std::vector<std::vector<Vec3>> positions(frames_.size());
        std::vector<std::vector<Vec3>> angles(frames_.size());
        bool scales = false;
        for (int frame = 0; frame < count; ++frame) {
            const std::vector<Affine> world = nodes_.worldAt(frame / rate);
            std::vector<Affine> moved;
            for (std::size_t joint = 0; joint < frames_.size(); ++joint) {
                const Affine fromRest =
                    world[nodeOf_[joint]] * nodes_.rest()[nodeOf_[joint]].inverse() * frames_[joint];
                if (!fromRest.matrix().allFinite())
                    throw Error(Tr::tr("The model has a number that is infinite or far too large."));
                scales = scales || !fromRest.linear().isUnitary(1e-2);
                moved.push_back(rigidPart(fromRest));
                const int parent = model_.skeleton.joints[joint].parent;
                const Affine local = parent < 0 ? moved.back() : moved[parent].inverse(Eigen::Isometry) * moved.back();
                positions[joint].emplace_back(local.translation());
                angles[joint].push_back(
                    toEuler(Quat(local.linear()), EulerOrder::XYZ, frame == 0 ? Vec3::Zero() : angles[joint].back()));
            }
        }
        if (scales)
            warnings_ << Tr::tr(
                "The animation changes the scale of parts. Joints move as they should, but meshes keep their size.");
        return takeOfSamples(positions, angles, rate);
    }

    Take takeOfSamples(std::span<const std::vector<Vec3>> positions, std::span<const std::vector<Vec3>> angles,
                       double rate) const {
        Skeleton skeleton = model_.skeleton;
        TrackSet tracks;
        const SharedArray<double> times = frameTimes(countOf(positions[0]), rate);
        for (int index = 0; index < skeleton.size(); ++index) {
            Joint& joint = skeleton.joints[index];
            if (joint.parent < 0 ||
                std::ranges::any_of(
                    positions[index], [&](const Vec3& place) { return (place - joint.offset).norm() > 1e-5; })) {
                joint.isTip = false;
                joint.channels = channelTriple(ChannelKind::Position);
                tracks[{index, keys::position}] =
                    withKeys(joint.blankTrack(ChannelKind::Position), times, positions[index]);
            }
            if (joint.isTip)
                continue;
            std::ranges::reverse_copy(channelTriple(ChannelKind::Rotation), std::back_inserter(joint.channels));
            tracks[{index, keys::rotation}] = withKeys(joint.blankTrack(ChannelKind::Rotation), times, angles[index]);
        }
        return {skeleton, tracks, rate};
    }

    /// Poses the mesh as the nodes stand, so that it is bound at rest. A vertex without weights stays with its node.
    Mesh skinned(const aiMesh& source, const Mesh& loose, int node) const {
        Mesh mesh = loose;
        std::vector<Mat4> blends(mesh.vertices.size(), Mat4::Zero());
        for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
            const int carrier = nodes_.find(bone->mName.C_Str());
            for (const auto& [index, weight] : std::span(bone->mWeights, carrier < 0 ? 0 : bone->mNumWeights)) {
                Vertex& vertex = mesh.vertices[index];
                const auto slot = std::ranges::min_element(vertex.weights) - vertex.weights.begin();
                if (!(weight > 0))
                    continue;
                vertex.weights[slot] = weight;
                vertex.joints[slot] = static_cast<float>(std::max(jointOf_[carrier], 0));
                blends[index] += weight * (nodes_.rest()[carrier] * affineOfRows(bone->mOffsetMatrix[0])).matrix();
            }
        }
        for (std::size_t index = 0; index < blends.size(); ++index) {
            Vertex& vertex = mesh.vertices[index];
            const bool weighted = blends[index](3, 3) > 0 && blends[index].allFinite();
            const Affine blend = weighted ? Affine(blends[index] / blends[index](3, 3)) : nodes_.rest()[node];
            vertex.position = (blend * vertex.position.cast<double>()).cast<float>();
            vertex.normal = (blend.linear() * vertex.normal.cast<double>()).cast<float>();
            if (!weighted)
                std::tie(vertex.joints[0], vertex.weights) =
                    std::pair(static_cast<float>(std::max(jointOf_[node], 0)), std::array<float, 4>{1});
            Eigen::Vector4f::Map(vertex.weights.data()) /= Eigen::Vector4f::Map(vertex.weights.data()).sum();
        }
        return mesh;
    }

    void addMesh(const aiMesh& source, int node) {
        vertices_ += source.mNumVertices;
        if (vertices_ > limits::modelVertices)
            throw Error(Tr::tr("The model has more than the limit of %1 vertices.").arg(limits::modelVertices));
        const Mesh loose = meshes_.convert(source);
        if (loose.indices.empty() || (jointOf_[node] < 0 && !source.HasBones())) {
            warnings_ << Tr::tr("The mesh “%1” has no triangles, or no part in the animation, and was left out.")
                             .arg(source.mName.C_Str());
            return;
        }
        Mesh mesh{{}, {}, loose.texture, loose.twoSided};
        if (source.HasBones())
            mesh.append(skinned(source, loose, node), Affine::Identity());
        else
            mesh.append(loose, frames_[jointOf_[node]].inverse() * nodes_.rest()[node]);
        model_.parts.push_back({source.HasBones() ? ModelPart::skinned : jointOf_[node], std::move(mesh)});
    }

    Shared<Model> finishedWithMeshes() {
        for (int node = 0; node < countOf(nodes_.all()); ++node)
            for (const unsigned mesh :
                 std::span(nodes_.all()[node].source->mMeshes, nodes_.all()[node].source->mNumMeshes))
                addMesh(*scene_.mMeshes[mesh], node);
        return model_.empty() ? Shared<Model>() : finishedModel(model_);
    }

    const aiScene& scene_;
    AssimpNodes nodes_;
    AssimpMeshes meshes_;
    Warnings& warnings_;
    Model model_;
    /// For each node, its own joint or the nearest above it, or -1; and for each joint, its node and its place at rest.
    std::vector<int> jointOf_;
    std::vector<int> nodeOf_;
    std::vector<Affine> frames_;
    long long vertices_ = 0;
};

template <class Use>
auto withReader(const QString& path, Warnings& warnings, const Use& use) {
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(QFile::encodeName(path).toStdString(),
                                             aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                                 aiProcess_GenNormals | aiProcess_LimitBoneWeights);
    try {
        if (!scene || !scene->mRootNode)
            throw Error(Tr::tr("Assimp cannot read the file: %1").arg(importer.GetErrorString()));
        ModelReader reader(*scene, path, warnings);
        return use(reader);
    } catch (const Error& error) {
        throw Error(error.cause(), path);
    }
}

Shared<Model> visibleModel(ModelReader& reader) {
    Shared<Model> model = reader.model();
    if (model->empty())
        throw Error(Tr::tr("The file has no triangles to show."));
    return model;
}

} // namespace

Shared<Model> readModel(const QString& path, Warnings& warnings) {
    return withReader(path, warnings, visibleModel);
}

Scene readModelScene(const QString& path, std::optional<double> rate, Warnings& warnings) {
    return withReader(path, warnings, [&](ModelReader& reader) {
        if (!reader.isAnimated())
            return addObject({}, propOfModel(visibleModel(reader)));
        const Object character = reader.character(rate);
        const Take take = takeOf(character);
        return addObject({.settings = {.rate = take.rate, .frames = take.frameCount()}}, character);
    });
}

} // namespace marey
