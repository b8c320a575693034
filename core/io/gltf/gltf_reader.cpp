#include "core/io/gltf/gltf_reader.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/camera/rig.h"
#include "core/io/gltf/gltf_conventions.h"
#include "core/io/gltf/gltf_keys.h"
#include "core/io/gltf/gltf_meshes.h"
#include "core/io/model/assimp_reader.h"
#include "core/math/colour.h"
#include "core/scene/object.h"

#include <QRegularExpression>

#include <numeric>
#include <ranges>

namespace marey {

namespace {

JointPose poseOfNode(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) {
        const Affine matrix(Mat4::Map(node.matrix.data()).eval());
        return matrix.linear().determinant() == 0
                   ? JointPose{matrix.translation(), Quat::Identity(), matrix.linear().colwise().norm()}
                   : decomposed(matrix);
    }
    JointPose pose;
    if (node.translation.size() == 3)
        pose.translation = Vec3(node.translation.data());
    if (node.rotation.size() == 4 && !Vec4(node.rotation.data()).isZero(0))
        pose.rotation = Quat(node.rotation.data()).normalized();
    if (node.scale.size() == 3)
        pose.scale = Vec3(node.scale.data());
    return pose;
}

double focalLengthOfField(double radians) {
    return focalLengthFor(std::clamp(toDegrees(radians), 0.2, 178.0), Camera{}.sensorHeight);
}

Light lightOf(const tinygltf::Light& stored) {
    const auto* type = std::ranges::find(gltfLightTypes, stored.type);
    JsonFields::require(type != gltfLightTypes.end(), "type");
    Light light{.type = static_cast<LightType>(type - gltfLightTypes.begin()),
                .intensity = std::clamp(stored.intensity / luxPerUnit, 0.0, 1e6)};
    if (stored.color.size() == 3)
        light.colour = toSrgb(Vec3(stored.color.data()));
    if (light.type == LightType::Spot) {
        light.cone = std::clamp(2 * toDegrees(stored.spot.outerConeAngle), 1.0, 179.0);
        light.softness = std::clamp(1 - 2 * toDegrees(stored.spot.innerConeAngle) / light.cone, 0.01, 1.0);
    }
    return light;
}

/// A property that KHR_animation_pointer can key, and how its numbers become ours.
struct PointedProperty {
    const char* key;
    Vec4 (*convert)(const Vec4&);
};

const std::map<QString, PointedProperty> pointedProperties{
    {"cameras/perspective/yfov",
     {keys::focalLength, [](const Vec4& field) { return Vec4(focalLengthOfField(field.x()), 0, 0, 0); }}},
    {"lights/intensity", {"intensity", [](const Vec4& lux) { return Vec4(lux / luxPerUnit); }}},
    {"lights/color", {"colour", [](const Vec4& linear) { return padded(toSrgb(linear.head<3>())); }}},
    {"lights/spot/outerConeAngle", {"cone", [](const Vec4& half) { return Vec4(toDegrees(2) * half); }}}};

const std::map<std::string, const char*> placementPaths{
    {"translation", keys::position}, {"rotation", keys::rotation}, {"scale", keys::scale}};

/// Notes where a skin's bones were bound. A further skin is taken into the space of the first, through a bone that they
/// share.
void bindBones(SourceScene& source, std::span<const SourceBone> bones) {
    Affine space = Affine::Identity();
    for (const auto& [node, fromMesh] : bones | std::views::reverse)
        if (const std::optional<Affine>& bound = source.nodes[node].bound)
            space = *bound * fromMesh;
    for (const auto& [node, fromMesh] : bones) {
        // Some exporters write the identity for bones that move no vertex.
        const bool saysNothing = fromMesh.matrix().isIdentity() && node != bones.front().node;
        if (const Affine bound = space * fromMesh.inverse();
            !source.nodes[node].bound && !saysNothing && bound.matrix().allFinite())
            source.nodes[node].bound = bound;
    }
}

class GltfReader {
public:
    GltfReader(const GltfFile& file, ModelReading& reading)
        : file_(file), model_(file.model()), reading_(reading), meshes_(file, reading) {}

    SourceScene read() {
        for (const int root : roots())
            addNode(root, -1);
        for (const tinygltf::Skin& skin : model_.skins)
            skins_.push_back(bonesOf(skin));
        for (const auto& [stored, node] : places_)
            addMeshes(model_.nodes[stored], source_.nodes[node]);
        for (const tinygltf::Animation& animation : model_.animations) {
            source_.animations.push_back({toQString(animation.name)});
            for (const tinygltf::AnimationChannel& channel : animation.channels)
                addChannel(channel, gltfItem(animation.samplers, channel.sampler, "sampler"));
        }
        warnOfTheRest();
        source_.rate = statedRate();
        return std::move(source_);
    }

private:
    std::optional<double> statedRate() const {
        const tinygltf::Value& extras = model_.asset.extras;
        const double rate = extras.Has(gltfRateKey) && extras.Get(gltfRateKey).IsNumber()
                                ? extras.Get(gltfRateKey).GetNumberAsDouble()
                                : 0;
        return rate >= limits::minRate && rate <= limits::maxRate ? std::optional(rate) : std::nullopt;
    }

    QString nameOf(int node) const {
        return model_.nodes[node].name.empty() ? QString("nodes[%1]").arg(node) : toQString(model_.nodes[node].name);
    }

    /// Those of the default scene, and of the bones of its skins, which need not be in it.
    std::vector<int> roots() const {
        std::map<int, int> parents;
        for (int node = 0; node < countOf(model_.nodes); ++node)
            for (const int child : model_.nodes[node].children)
                JsonFields::require(parents.try_emplace(child, node).second, "children");
        std::vector<int> wanted(model_.nodes.size());
        std::iota(wanted.begin(), wanted.end(), 0);
        if (!model_.scenes.empty())
            wanted = gltfItem(model_.scenes, std::max(model_.defaultScene, 0), "scene").nodes;
        for (const tinygltf::Skin& skin : model_.scenes.size() > 1 ? std::vector<tinygltf::Skin>() : model_.skins)
            std::ranges::copy(skin.joints, std::back_inserter(wanted));
        for (int& node : wanted)
            for (int depth = 0; parents.contains(node); node = parents[node])
                JsonFields::require(++depth <= countOf(parents), "children");
        return wanted;
    }

    void addNode(int index, int parent) {
        const tinygltf::Node& stored = gltfItem(model_.nodes, index, "nodes");
        if (places_.contains(index))
            return;
        SourceNode node{nameOf(index), parent, poseOfNode(stored)};
        if (stored.camera >= 0) {
            const tinygltf::Camera& camera = gltfItem(model_.cameras, stored.camera, "camera");
            node.camera = camera.type == "perspective"
                              ? Camera{.focalLength = focalLengthOfField(camera.perspective.yfov)}
                              : Camera{};
            if (camera.type != "perspective")
                warnOfOrthographic(reading_, node.name);
            users_.emplace(QString("cameras/%1").arg(stored.camera), source_.size());
        } else if (const tinygltf::Value& light = extensionMember(stored.extensions, lightsExtension, "light");
                   light.IsNumber()) {
            // glTF's lights shine along −Z, and ours along −Y.
            node.light = lightOf(gltfItem(model_.lights, light.GetNumberAsInt(), "light"));
            node.aim = axisRotation(0, 90);
            users_.emplace(QString("lights/%1").arg(light.GetNumberAsInt()), source_.size());
        }
        const int own = places_[index] = source_.add(std::move(node));
        for (const int child : stored.children)
            addNode(child, own);
    }

    /// None for a skin of another scene.
    std::vector<SourceBone> bonesOf(const tinygltf::Skin& skin) {
        if (!std::ranges::all_of(skin.joints, [&](int joint) { return places_.contains(joint); }))
            return {};
        const GltfNumbers matrices =
            skin.inverseBindMatrices < 0 ? GltfNumbers() : file_.numbers(skin.inverseBindMatrices);
        JsonFields::require(skin.inverseBindMatrices < 0 ||
                                (matrices.width == 16 && matrices.count() >= countOf(skin.joints)),
                            "inverseBindMatrices");
        std::vector<SourceBone> bones;
        for (const int joint : skin.joints) {
            Affine fromMesh = Affine::Identity();
            if (matrices.count() > 0)
                fromMesh.affine() = Mat4::Map(&matrices.values[16 * bones.size()]).topRows<3>();
            bones.push_back({places_[joint], fromMesh});
            source_.nodes[places_[joint]].isBone = true;
        }
        if (matrices.count() > 0)
            bindBones(source_, bones);
        return bones;
    }

    void addMeshes(const tinygltf::Node& stored, SourceNode& node) {
        if (stored.mesh >= 0)
            node.meshes = meshes_.convert(stored.mesh, stored.skin < 0 ? std::vector<SourceBone>()
                                                                       : gltfItem(skins_, stored.skin, "skin"));
    }

    void addChannel(const tinygltf::AnimationChannel& channel, const tinygltf::AnimationSampler& sampler) {
        if (channel.target_path == "pointer")
            addPointer(
                toQString(extensionMember(channel.target_extensions, pointerExtension, "pointer").Get<std::string>()),
                sampler);
        else
            addPlacementKeys(channel.target_node, channel.target_path, sampler);
    }

    /// A morph's weights are left out, with the warning about its mesh.
    void addPlacementKeys(int node, const std::string& path, const tinygltf::AnimationSampler& sampler) {
        if (!places_.contains(node) || !placementPaths.contains(path))
            return;
        if (std::optional<SourceKeys> keyed = keysOfSampler(file_, sampler, path == "rotation"))
            source_.animations.back().keys[{places_[node], placementPaths.at(path)}] = std::move(*keyed);
    }

    void addPointer(const QString& pointer, const tinygltf::AnimationSampler& sampler) {
        static const QRegularExpression form(R"((\w+)/(\d+)/(.+)$)");
        const QRegularExpressionMatch parts = form.match(pointer);
        if (parts.captured(1) == "nodes")
            return addPlacementKeys(parts.captured(2).toInt(), parts.captured(3).toStdString(), sampler);
        const auto property = pointedProperties.find(parts.captured(1) + '/' + parts.captured(3));
        std::optional<SourceKeys> keyed = keysOfSampler(file_, sampler, false);
        if (property == pointedProperties.end() || !keyed)
            return warnOfOtherKeys(reading_, pointer);
        keyed->valueAt = [stored = keyed->valueAt, convert = property->second.convert](double time) {
            return convert(stored(time));
        };
        for (auto [user, end] = users_.equal_range(parts.captured(1) + '/' + parts.captured(2)); user != end; ++user)
            source_.animations.back().keys[{user->second, property->second.key}] = *keyed;
    }

    void warnOfTheRest() {
        static const QStringList heeded{lightsExtension,         pointerExtension, dracoExtension, transformExtension,
                                        "KHR_mesh_quantization", glossyExtension,  unlitExtension, "EXT_texture_webp"};
        for (const std::string& extension : model_.extensionsUsed)
            if (!heeded.contains(toQString(extension)))
                reading_.warn(Tr::tr("These extensions were left out: %1."), toQString(extension));
        for (int node = 0; node < countOf(model_.nodes); ++node)
            if (!places_.contains(node) && (model_.nodes[node].mesh >= 0 || model_.nodes[node].camera >= 0))
                reading_.warn(Tr::tr("These nodes are not in the file's default scene, and were left out: %1."),
                              nameOf(node));
    }

    const GltfFile& file_;
    const tinygltf::Model& model_;
    ModelReading& reading_;
    GltfMeshes meshes_;
    SourceScene source_;
    /// From the file's nodes to ours.
    std::map<int, int> places_;
    /// Our nodes that have each camera or light, by a name such as "cameras/0".
    std::multimap<QString, int> users_;
    std::vector<std::vector<SourceBone>> skins_;
};

} // namespace

SourceScene readGltf(ModelReading& reading) {
    const std::optional<GltfFile> file = GltfFile::load(reading);
    return file ? GltfReader(*file, reading).read() : readWithAssimp(reading);
}

} // namespace marey
