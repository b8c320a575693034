#include "core/io/shot/gltf/gltf_writer.h"

#include "core/io/gltf/gltf_conventions.h"
#include "core/io/shot/gltf/gltf_surfaces.h"
#include "core/io/shot/palettes.h"
#include "core/io/shot/sampled_source.h"
#include "core/io/text/json_values.h"

#include <numeric>

namespace marey {

namespace {

/// Where a keyed value lies within its camera or light, and how many of glTF's units make one of ours.
std::pair<const char*, float> placeOf(KeyedValue value) {
    constexpr auto degree = static_cast<float>(toRadians(1));
    constexpr std::array places{std::pair{"perspective/yfov", degree}, std::pair{"color", 1.0F},
                                std::pair{"intensity", static_cast<float>(luxPerUnit)},
                                std::pair{"spot/innerConeAngle", degree / 2},
                                std::pair{"spot/outerConeAngle", degree / 2}};
    return places[static_cast<std::size_t>(value)];
}

/// Where a source's nodes lie in the file's list, and its meshes. Each item has its slots, and then perhaps its skin's.
struct GltfSource {
    NodeSlots slots;
    int firstNode;
    Palette palette;
    /// For each colour, by the joint that carries it.
    std::vector<std::map<int, int>> meshes{};
    std::optional<int> bindPose{};
    /// For each slot, those that hang from it.
    std::vector<std::vector<int>> children{};

    int nodeOf(int item, int slot) const { return firstNode + item * (slots.count() + (bindPose ? 1 : 0)) + slot; }
};

/// Writes keys, and lets those on the same steps share their times.
class GltfAnimator {
public:
    explicit GltfAnimator(GltfDocument& document) : document_(document) {}

    void animate(const std::string& target, const KeySeries& series, const KeyStyle& style, const KeyClock& clock,
                 float factor = 1) {
        // A sparse track needs times of its own, which may take more room than the keys that it saves.
        constexpr int accessorNumbers = 30;
        const int keys = countOf(series.steps());
        const bool isSparse = keys > 0 && (2 * keys < clock.count ||
                                           keys * (style.width + 1) + accessorNumbers < clock.count * style.width);
        std::vector<float> values = isSparse ? std::vector(series.values().begin(), series.values().end())
                                             : series.everyStep(clock.count, style);
        for (float& value : values)
            value *= factor;
        const int times = timesOf(clock, isSparse ? series.steps() : std::span<const int>());
        document_.animate(target, times, document_.addKeys(values, style.width));
    }

private:
    /// Without steps, for every one.
    int timesOf(const KeyClock& clock, std::span<const int> steps) {
        const auto [known, isNew] = times_.try_emplace({clock.rate, {steps.begin(), steps.end()}});
        if (!isNew)
            return known->second;
        std::vector<float> seconds(steps.empty() ? clock.count : steps.size());
        for (int key = 0; key < countOf(seconds); ++key)
            seconds[key] = static_cast<float>(clock.timeOf(steps.empty() ? key : steps[key]));
        return known->second = document_.addTimes(seconds);
    }

    GltfDocument& document_;
    std::map<std::pair<double, std::vector<int>>, int> times_;
};

class GltfWriter {
public:
    GltfWriter(const Footage& footage, const QString& path, Warnings& warnings)
        : footage_(footage), warnings_(warnings), sources_(footage.sources(warnings)), document_(path),
          animator_(document_) {}

    void write(const Progress& progress) {
        GltfSurfaces surfaces(document_);
        for (const ExportSource& source : sources_)
            layOut(source, surfaces);
        const TreeRules rules{{footage_.conversion(), Quat::Identity(), lightAlongZ()}, true, true};
        const auto shareBefore = [&](int index) {
            return static_cast<double>(index < countOf(laid_) ? laid_[index].firstNode : nodeCount_) / nodeCount_;
        };
        for (int index = 0; index < countOf(sources_); ++index) {
            SampledSource keys(footage_, sources_, index, rules,
                               progress.part(shareBefore(index), shareBefore(index + 1)));
            for (int item = 0; item < countOf(sources_[index].items()); ++item) {
                progress.check();
                addItem(index, item, keys);
            }
        }
        document_.finish(footage_.name, footage_.rate, progress);
    }

private:
    /// A node lists its children, so all must have their places before the first is written.
    void layOut(const ExportSource& source, GltfSurfaces& surfaces) {
        const Model& model = *source.model();
        GltfSource& laid = laid_.emplace_back(GltfSource{NodeSlots(source), nodeCount_, paletteOf(source, warnings_)});
        for (const Vec3& colour : laid.palette.colours) {
            std::map<int, int>& meshes = laid.meshes.emplace_back();
            for (const auto& [joint, parts] : model.partsByJoint())
                meshes[joint] = surfaces.addMesh(joint == ModelPart::skinned ? source.object().name
                                                                             : model.skeleton.joints[joint].name,
                                                 parts, colour, source.items().front().opacity);
        }
        if (model.isSkinned())
            laid.bindPose = surfaces.addBindPose(model);
        laid.children.resize(laid.slots.count());
        for (int slot = 1; slot < laid.slots.count(); ++slot)
            laid.children[laid.slots.parentOf(slot)].push_back(slot);
        nodeCount_ = laid.nodeOf(countOf(source.items()), 0);
        if (!source.parent)
            return;
        const auto [carrier, slot] = placeOfCarrier(sources_[source.parentSource], source.parent.node);
        for (int item = 0; item < countOf(source.items()); ++item)
            passengers_[laid_[source.parentSource].nodeOf(carrier, slot)].push_back(laid.nodeOf(item, 0));
    }

    void addItem(int index, int item, SampledSource& keys) {
        const ExportSource& source = sources_[index];
        const GltfSource& laid = laid_[index];
        const std::map<int, int>& meshes = laid.meshes[laid.palette.indices[item]];
        for (int slot = 0; slot < laid.slots.count(); ++slot) {
            std::string json = R"({"name":)" + jsonText(nameOf(source, item, slot));
            appendChildren(json, laid, item, slot);
            appendPlacement(json, laid.nodeOf(item, slot), std::exchange(keys.node(item, slot), {}), keys, slot);
            if (const auto mesh = meshes.find(slot - 1); slot > 0 && mesh != meshes.end())
                json += R"(,"mesh":)" + std::to_string(mesh->second);
            if (slot == 0 && !keys.values().empty())
                json += lensOrLampOf(source, keys);
            document_.add(GltfList::Nodes, json + '}');
        }
        if (!source.parent)
            document_.add(GltfList::Roots, std::to_string(laid.nodeOf(item, 0)));
        if (laid.bindPose)
            addSkin(source.items()[item].name, laid.nodeOf(item, 1), laid.slots.joints, *laid.bindPose,
                    meshes.at(ModelPart::skinned));
    }

    static QString nameOf(const ExportSource& source, int item, int slot) {
        const QString& name = source.items()[item].name;
        const std::vector<Joint>& joints = source.model()->skeleton.joints;
        if (slot == 0 || slot > countOf(joints))
            return slot == 0 ? name : name + " size";
        // A character's joints keep their bare names, by which other programs retarget.
        return source.hasTake() ? joints[slot - 1].name : name + '/' + joints[slot - 1].name;
    }

    void appendChildren(std::string& json, const GltfSource& laid, int item, int slot) const {
        std::vector<int> children;
        for (const int child : laid.children[slot])
            children.push_back(laid.nodeOf(item, child));
        if (const auto carried = passengers_.find(laid.nodeOf(item, slot)); carried != passengers_.end())
            std::ranges::copy(carried->second, std::back_inserter(children));
        if (!children.empty())
            appendJsonList(json += R"(,"children":)", children);
    }

    void appendPlacement(std::string& json, int node, const NodeKeys& placement, const SampledSource& keys, int slot) {
        static const std::array<std::string, 3> names{R"("translation")", R"("rotation")", R"("scale")"};
        static const std::array<KeyValue, 3> unmoved = NodeKeys::valuesOf({});
        for (std::size_t part = 0; part < names.size(); ++part) {
            const KeySeries& series = placement.parts[part];
            const KeyStyle& style = keys.styleOf(part);
            if ((series.first() - unmoved[part]).abs().maxCoeff() > style.tolerance / 10)
                appendJsonList(json += ',' + names[part] + ':', std::span(series.first().data(), style.width));
            if (series.varies())
                animator_.animate(R"({"node":)" + std::to_string(node) + R"(,"path":)" + names[part] + '}', series,
                                  style, keys.clockOf(slot));
        }
    }

    void addSkin(const QString& name, int firstJoint, int jointCount, int bindPose, int mesh) {
        std::vector<int> joints(jointCount);
        std::iota(joints.begin(), joints.end(), firstJoint);
        std::string skin = R"({"inverseBindMatrices":)" + std::to_string(bindPose) + R"(,"joints":)";
        appendJsonList(skin, joints);
        const QJsonObject body{
            {"name", name + " body"}, {"mesh", mesh}, {"skin", document_.add(GltfList::Skins, skin + '}')}};
        document_.add(GltfList::Roots, std::to_string(document_.add(GltfList::Nodes, body)));
    }

    /// Adds the source's camera or light, and returns its node's members for that.
    std::string lensOrLampOf(const ExportSource& source, const SampledSource& keys) {
        warnOfDepthOfField(source, warnings_);
        const std::optional<FrameLight>& light = keys.firstPose().light;
        const std::string index =
            std::to_string(light ? addLight(source.name(), light->type, keys) : addCamera(source.name(), keys));
        const std::string owner = (light ? "/extensions/KHR_lights_punctual/lights/" : "/cameras/") + index + '/';
        for (const auto& [value, series] : keys.values()) {
            if (!series.varies())
                continue;
            const auto [path, factor] = placeOf(value);
            animator_.animate(R"({"path":"pointer","extensions":{"KHR_animation_pointer":{"pointer":")" + owner + path +
                                  R"("}}})",
                              series, SampledSource::styleOf(value), keys.clockOf(0), factor);
            document_.useExtension(pointerExtension);
            warnings_ << Tr::tr(
                             "The keyed lens or light of “%1” plays only in programs that read KHR_animation_pointer.")
                             .arg(source.name());
        }
        return light ? R"(,"extensions":{"KHR_lights_punctual":{"light":)" + index + "}}" : R"(,"camera":)" + index;
    }

    static double firstOf(const SampledSource& keys, KeyedValue value, int channel = 0) {
        return keys.values().at(value).first()[channel] * placeOf(value).second;
    }

    int addCamera(const QString& name, const SampledSource& keys) {
        const QJsonObject lens{{"yfov", firstOf(keys, KeyedValue::FieldOfView)},
                               {"aspectRatio", footage_.aspect()},
                               {"znear", nearClip},
                               {"zfar", farClip}};
        return document_.add(GltfList::Cameras,
                             QJsonObject{{"name", name}, {"type", "perspective"}, {"perspective", lens}});
    }

    int addLight(const QString& name, LightType type, const SampledSource& keys) {
        QJsonArray colour;
        for (int channel = 0; channel < 3; ++channel)
            colour << firstOf(keys, KeyedValue::Colour, channel);
        QJsonObject light{{"name", name},
                          {"type", gltfLightTypes[static_cast<std::size_t>(type)]},
                          {"color", colour},
                          {"intensity", firstOf(keys, KeyedValue::Intensity)}};
        if (type == LightType::Spot)
            light["spot"] = QJsonObject{{"innerConeAngle", firstOf(keys, KeyedValue::InnerCone)},
                                        {"outerConeAngle", firstOf(keys, KeyedValue::OuterCone)}};
        document_.useExtension(lightsExtension);
        return document_.add(GltfList::Lights, light);
    }

    const Footage& footage_;
    Warnings& warnings_;
    std::vector<ExportSource> sources_;
    GltfDocument document_;
    GltfAnimator animator_;
    std::vector<GltfSource> laid_;
    int nodeCount_ = 0;
    /// By node, those of other sources that hang from it.
    std::map<int, std::vector<int>> passengers_;
};

} // namespace

void writeGltf(const Footage& footage, const QString& path, Warnings& warnings, const Progress& progress) {
    GltfWriter(footage, path, warnings).write(progress);
}

} // namespace marey
