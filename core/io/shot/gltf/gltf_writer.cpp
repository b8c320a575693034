#include "core/io/shot/gltf/gltf_writer.h"

#include "core/evaluate/export_source.h"
#include "core/io/gltf/gltf_conventions.h"
#include "core/io/shot/gltf/gltf_document.h"
#include "core/math/colour.h"

#include <set>

namespace marey {

namespace {

/// A .glb counts its length in 32 bits, and the text form is a third larger.
constexpr double mostGltfBytes = 2e9;

/// The samples of one node.
struct NodeSeries {
    int node = 0;
    GltfSeries translation{};
    GltfSeries rotation{};
    GltfSeries scale{};
    Quat last = Quat::Identity();

    void add(const JointPose& pose) {
        // Neighbours in one hemisphere, so that no reader goes the long way round.
        last = Quat(pose.rotation.coeffs().normalized() * (pose.rotation.dot(last) < 0 ? -1 : 1));
        translation.add<3>(pose.translation.cast<float>());
        rotation.add<4>(last.coeffs().cast<float>());
        scale.add<3>(pose.scale.cast<float>());
    }

    void writeTo(GltfDocument& document, int times) const {
        tinygltf::Node& target = document.model().nodes[node];
        std::tie(target.translation, target.rotation, target.scale) =
            std::tuple(translation.first(), rotation.first(), scale.first());
        document.animate(node, "translation", times, translation);
        document.animate(node, "rotation", times, rotation);
        document.animate(node, "scale", times, scale);
    }
};

/// The samples of a camera's or a light's values, by their paths within it.
using ValueSeries = std::map<std::string, GltfSeries>;

void addValues(ValueSeries& series, const ExportPose& pose) {
    const auto add = [&](const char* path, double value) { series[path].add(std::array{static_cast<float>(value)}); };
    if (pose.camera)
        add("perspective/yfov", toRadians(pose.verticalFov()));
    if (!pose.light)
        return;
    series["color"].add<3>(toLinear(pose.light->colour).cast<float>());
    add("intensity", luxPerUnit * pose.light->intensity);
    if (pose.light->type == LightType::Spot) {
        add("spot/innerConeAngle", toRadians(pose.light->innerCone) / 2);
        add("spot/outerConeAngle", toRadians(pose.light->outerCone) / 2);
    }
}

/// Our lights shine along −Y, and glTF's along −Z.
Affine withLightTurned(const Affine& world, const ExportSource& source) {
    return source.shines() ? world * axisRotation(0, -90) : world;
}

/// From 2.8.12 on, TinyGLTF's nodes have a `light`, and it drops the extension from one that leaves that unset.
template <class Node>
void attachLight(Node& node, int light) {
    node.extensions["KHR_lights_punctual"] =
        tinygltf::Value(tinygltf::Value::Object{{"light", tinygltf::Value(light)}});
    if constexpr (requires { node.light; })
        node.light = light;
}

/// A written node that others hang from.
struct Carrier {
    const ExportSource* source;
    int index;
};

using Carriers = std::map<NodeRef, Carrier>;

/// Writes one source. Its items share their meshes, and so their colour.
class SourceWriter {
public:
    SourceWriter(GltfDocument& document, const ExportSource& source, const Scene& scene, const ShotRange& range,
                 Carriers& carriers)
        : document_(document), source_(source), scene_(scene), range_(range), first_(source.items().front()) {
        Vec3 colour = Vec3::Zero();
        for (const ExportItem& item : source.items())
            colour += item.colour / countOf(source.items());
        std::map<int, std::vector<ModelPart>> byJoint;
        for (const ModelPart& part : first_.model->parts)
            byJoint[part.joint].push_back(part);
        for (const auto& [joint, parts] : byJoint)
            meshes_[joint] = document.addMesh(joint == ModelPart::skinned ? scene.at(first_.object).name
                                                                          : first_.model->skeleton.joints[joint].name,
                                              parts, colour, first_.opacity);
        if (meshes_.contains(ModelPart::skinned))
            bindPose_ = document.addBindPose(*first_.model);
        if (source.parent)
            parent_ = carriers.at(source.parent);
        for (const ExportItem& item : source.items())
            addNodes(item);
        for (const int node : source.carriers)
            carriers[{first_.object, node}] = {
                &source,
                (source.listsNodes() ? series_[source.itemOf(node).value_or(0)][0] : series_[0][node + 1]).node};
    }

    /// Returns whether a value is animated by a pointer.
    bool animate(const Progress& progress) {
        std::set<double> rates(source_.keyRates().begin(), source_.keyRates().end());
        for (const double rate : rates)
            if (rate > 0)
                sample(rate, progress);
        const int frames = sample(0, progress);
        bool points = false;
        const std::string owner = values_.empty() ? std::string() : light_ ? addLight(*light_) : addCamera();
        for (const auto& [path, series] : values_)
            points = document_.animatePointer(owner + path, frames, series) || points;
        return points;
    }

private:
    void addNodes(const ExportItem& item) {
        const int root = document_.addNode(item.name, parent_ ? parent_->index : -1);
        // A prop's size would stretch its children, so it gets a node of its own.
        if (source_.hasOwnSize() && !source_.carriers.empty())
            size_ = NodeSeries{document_.addNode(item.name + " size", root)};
        // A character's joints keep their bare names, by which other programs retarget.
        const QString prefix = source_.hasTake() ? QString() : item.name + '/';
        std::vector<NodeSeries>& nodes = series_.emplace_back(std::vector<NodeSeries>{{root}});
        tinygltf::Skin skin;
        for (const Joint& joint : item.model->skeleton.joints) {
            const int node = document_.addNode(prefix + joint.name,
                                               joint.parent < 0 && size_ ? size_->node : nodes[joint.parent + 1].node);
            if (const auto mesh = meshes_.find(countOf(skin.joints)); mesh != meshes_.end())
                document_.model().nodes[node].mesh = mesh->second;
            nodes.push_back({node});
            skin.joints.push_back(node);
        }
        if (bindPose_ < 0)
            return;
        skin.inverseBindMatrices = bindPose_;
        const int body = document_.addNode(item.name + " body", -1);
        document_.model().nodes[body].mesh = meshes_.at(ModelPart::skinned);
        document_.model().nodes[body].skin = countOf(document_.model().skins);
        document_.model().skins.push_back(std::move(skin));
    }

    /// Samples and writes the joints that have this key rate; for 0, the rest and the items themselves, on every
    /// frame. Returns the times' accessor.
    int sample(double keyRate, const Progress& progress) {
        const std::vector<double> times = keyTimes(keyRate > 0 ? keyRate : range_.rate);
        for (int index = 0; index < countOf(times); ++index) {
            progress.report(index, countOf(times));
            const Affine toParent = keyRate > 0 ? Affine::Identity() : toParentAt(times[index]);
            source_.poseAt(times[index], [&](int item, const ExportPose& pose) {
                for (std::size_t slot = 0; slot < series_[item].size(); ++slot)
                    if (keyRateOf(slot) == keyRate)
                        series_[item][slot].add(slot == 0 ? placed(pose, toParent) : pose.joints[slot - 1]);
            });
        }
        const int accessor = document_.addTimes(times);
        writeSeries(keyRate, accessor);
        return accessor;
    }

    /// Slot 0 of an item's series is the item itself, and the rest are its joints.
    double keyRateOf(std::size_t slot) const { return slot == 0 ? 0 : source_.keyRates()[slot - 1]; }

    void writeSeries(double keyRate, int accessor) {
        if (size_ && keyRate == 0)
            size_->writeTo(document_, accessor);
        for (std::vector<NodeSeries>& nodes : series_)
            for (std::size_t slot = 0; slot < nodes.size(); ++slot)
                if (keyRateOf(slot) == keyRate)
                    std::exchange(nodes[slot], {nodes[slot].node}).writeTo(document_, accessor);
    }

    /// The multiples of 1 / rate that cover the range.
    std::vector<double> keyTimes(double rate) const {
        std::vector<double> times;
        for (double key = std::floor(range_.span().start * rate + 1e-6);
             times.empty() || times.back() < range_.span().end - timeTolerance; ++key)
            times.push_back(key / rate);
        return times;
    }

    Affine toParentAt(double time) const {
        if (!parent_)
            return Affine::Identity();
        return withLightTurned(parent_->source->carrierAt(source_.parent.node, time), *parent_->source).inverse();
    }

    JointPose placed(const ExportPose& pose, const Affine& toParent) {
        addValues(values_, pose);
        light_ = pose.light ? std::optional(pose.light->type) : std::nullopt;
        if (size_)
            size_->add(decomposed(pose.model));
        JointPose local = decomposed(toParent * withLightTurned(size_ ? pose.world : pose.world * pose.model, source_));
        // glTF has no visibility, so what is hidden shrinks to nothing.
        if (!pose.visible && !first_.model->empty())
            local.scale.setZero();
        return local;
    }

    /// These return the JSON pointer to what they add.
    std::string addCamera() {
        tinygltf::Model& model = document_.model();
        model.nodes[series_[0][0].node].camera = countOf(model.cameras);
        tinygltf::Camera& camera = model.cameras.emplace_back();
        camera.name = first_.name.toStdString();
        camera.type = "perspective";
        camera.perspective.yfov = values_["perspective/yfov"].first()[0];
        camera.perspective.aspectRatio = static_cast<double>(scene_.settings.width) / scene_.settings.height;
        camera.perspective.znear = 0.02;
        camera.perspective.zfar = 20'000;
        return "/cameras/" + std::to_string(model.cameras.size() - 1) + '/';
    }

    std::string addLight(LightType type) {
        tinygltf::Model& model = document_.model();
        attachLight(model.nodes[series_[0][0].node], countOf(model.lights));
        tinygltf::Light& light = model.lights.emplace_back();
        light.name = first_.name.toStdString();
        light.type = gltfLightTypes[static_cast<std::size_t>(type)];
        light.color = values_["color"].first();
        light.intensity = values_["intensity"].first()[0];
        if (type == LightType::Spot) {
            light.spot.innerConeAngle = values_["spot/innerConeAngle"].first()[0];
            light.spot.outerConeAngle = values_["spot/outerConeAngle"].first()[0];
        }
        return "/extensions/KHR_lights_punctual/lights/" + std::to_string(model.lights.size() - 1) + '/';
    }

    GltfDocument& document_;
    const ExportSource& source_;
    const Scene& scene_;
    const ShotRange& range_;
    const ExportItem& first_;
    /// By the joint that carries it.
    std::map<int, int> meshes_;
    int bindPose_ = -1;
    /// For each item: itself, then its joints.
    std::vector<std::vector<NodeSeries>> series_;
    ValueSeries values_;
    std::optional<LightType> light_;
    std::optional<Carrier> parent_;
    std::optional<NodeSeries> size_;
};

void checkGltfSize(std::span<const ExportSource> sources, const ShotRange& range) {
    double bytes = 0;
    for (const ExportSource& source : sources) {
        double perSecond = 28 * range.rate;
        for (const double rate : source.keyRates())
            perSecond += 16 * (rate > 0 ? rate : range.rate);
        bytes +=
            countOf(source.items()) * (perSecond * range.span().length() + 600.0 * (countOf(source.keyRates()) + 1));
    }
    if (bytes > mostGltfBytes)
        throw Error(Tr::tr("The file could take %1 GB, and the limit is 2. Export fewer frames or boids.")
                        .arg(bytes / 1e9, 0, 'f', 1));
}

} // namespace

void writeGltf(const Scene& scene, const Caches& caches, const ShotRange& range, const QString& path,
               Warnings& warnings, const Progress& progress) {
    const std::vector<ExportSource> sources = exportSources({scene, range.span().start, caches}, range.only, warnings);
    checkGltfSize(sources, range);
    GltfDocument document;
    Carriers carriers;
    for (const ExportSource& source : sources) {
        const Object& object = source.object();
        if (SourceWriter(document, source, scene, range, carriers).animate(progress))
            warnings << Tr::tr(
                            "The keyed lens or light of “%1” plays only in programs that read KHR_animation_pointer.")
                            .arg(source.listsNodes() ? object.name : source.items().front().name);
        if (source.itemOf(0) && (staticValues(object)["colour_variation"].toDouble() > 0 ||
                                 std::ranges::any_of(object.as<Swarm>()->boids, &BoidEdit::recoloured)))
            warnings << Tr::tr("The boids of “%1” share one mesh, so they all have its mean colour.").arg(object.name);
    }
    progress.check();
    document.write(path, path.endsWith(".glb", Qt::CaseInsensitive));
}

} // namespace marey
