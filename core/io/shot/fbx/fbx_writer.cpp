#include "core/io/shot/fbx/fbx_writer.h"

#include "core/base/unique_names.h"
#include "core/io/fbx/fbx_conventions.h"
#include "core/io/shot/fbx/fbx_attributes.h"
#include "core/io/shot/fbx/fbx_surfaces.h"
#include "core/io/shot/palettes.h"

namespace marey {

namespace {

/// A node as it is written.
struct FbxModel {
    QString name;
    /// Such as "Null", "Mesh" or "LimbNode".
    const char* type;
    FbxId parent;
    /// Its translation, its rotation as quaternions and its scale; or none, for a node that stands at its parent.
    std::vector<FbxProperty> placement{};
    std::optional<FbxProperty> visibility{};
};

/// What the items of one source have in common.
struct FbxSource {
    FbxSource(const ExportSource& exported, const AxisConversion& conversion)
        : source(exported), slots(exported), parts(exported.model()->partsByJoint()),
          rest(PoseSampler(*slots.skeleton, {}).poseAt(0)),
          hasBones(exported.hasTake() || exported.model()->isSkinned()),
          isOnePiece(exported.hasOwnSize() && !hasBones && rest == Pose(1)) {
        for (JointPose& joint : rest)
            joint = convertedPose(joint, conversion);
    }

    const ExportSource& source;
    NodeSlots slots;
    std::map<int, std::vector<ModelPart>> parts;
    Pose rest;
    bool hasBones;
    /// Its mesh needs no node for a joint.
    bool isOnePiece;
    SampledTakes keys;
};

class FbxWriter {
public:
    FbxWriter(std::span<const Footage> footage, Warnings& warnings)
        : footage_(footage), warnings_(warnings), surfaces_(document_, footage.front().conversion(), warnings) {
        UniqueNames titles;
        for (const Footage& take : footage) {
            sources_.push_back(take.sources(warnings));
            takes_.push_back(
                {document_.addTake(titles.claim(fbxNameOf(take.name)), take.span()), {take.span(), take.rate}});
        }
        // Objects keep their names, and joints give way.
        for (const ExportSource& source : sources_.front())
            for (const ExportItem& item : source.items())
                itemNames_.push_back(names_.claim(fbxNameOf(item.name)));
    }

    void write(const QString& path, const Progress& progress) {
        const int count = countOf(sources_.front());
        for (int index = 0; index < count; ++index)
            addSource(index, progress.part(1.0 * index / count, (index + 1.0) / count));
        std::move(document_).write(path, footage_.front());
    }

private:
    void addSource(int index, const Progress& progress) {
        const ExportSource& source = sources_.front()[index];
        const TreeRules rules{{footage_.front().conversion(), fbxCameraAim().conjugate()}, false, false};
        FbxSource written(source, rules.space.conversion);
        const double share = 0.5 / countOf(footage_);
        for (int take = 0; take < countOf(footage_); ++take)
            written.keys.emplace_back(footage_[take], sources_[take], index, rules,
                                      progress.part(take * share, (take + 1) * share));
        const Palette palette = paletteOf(source, warnings_);
        const int items = countOf(source.items());
        for (int item = 0; item < items; ++item) {
            progress.report(items + item, 2 * items);
            const std::vector<FbxId> nodes =
                addItem(written, item, {source, palette.colours[palette.indices[item]], source.items()[item].opacity});
            for (const int node : source.carriers)
                if (const auto [carrier, slot] = placeOfCarrier(source, node); carrier == item)
                    carriers_[{source.object().id, node}] = nodes[slot];
        }
    }

    /// Returns its nodes, by their slots.
    std::vector<FbxId> addItem(FbxSource& written, int item, const FbxSurfaces::Wearer& wearer) {
        const ExportSource& source = written.source;
        const NodeSlots& slots = written.slots;
        const QString& name = itemNames_[nextItem_++];
        const char* type = source.films() ? "Camera" : source.shines() ? "Light" : "Null";
        const char* modelType = written.isOnePiece ? "Mesh" : type;
        std::vector<FbxId> nodes(slots.count());
        nodes[0] =
            addModel({name, slots.hasSize ? type : modelType, source.parent ? carriers_.at(source.parent) : FbxId::Root,
                      placementOf(written, item, 0), visibilityOf(written, item)});
        addLensOrLamp(written, name, nodes[0]);
        if (slots.hasSize)
            nodes[slots.model()] = addModel(
                {names_.claim(name + " size"), modelType, nodes[0], placementOf(written, item, slots.model())});
        if (written.isOnePiece)
            surfaces_.addRigid(nodes[slots.model()], name, written.parts.at(0), wearer);
        else
            addJoints(written, item, name, wearer, nodes);
        // Maya would move a skin twice if it hung from what carries its bones.
        if (const auto skin = written.parts.find(ModelPart::skinned); skin != written.parts.end()) {
            const QString body = names_.claim(name + " body");
            surfaces_.addSkinned(addModel({body, "Mesh", FbxId::Root, {}, visibilityOf(written, item)}), body,
                                 skin->second, wearer, nodes[slots.model()], std::span(nodes).subspan(1, slots.joints));
        }
        return nodes;
    }

    void addJoints(FbxSource& written, int item, const QString& itemName, const FbxSurfaces::Wearer& wearer,
                   std::span<FbxId> nodes) {
        const std::vector<Joint>& joints = written.slots.skeleton->joints;
        // Other programs retarget by a character's bare names. Where those are taken, it gets a namespace.
        const bool isBare = written.source.hasTake() && std::ranges::none_of(joints, [&](const Joint& joint) {
                                return names_.has(fbxNameOf(joint.name));
                            });
        for (int joint = 0; joint < countOf(joints); ++joint) {
            const int slot = NodeSlots::ofJoint(joint);
            const QString name = names_.claim(fbxNameOf((isBare ? QString() : itemName + ':') + joints[joint].name));
            const auto parts = written.parts.find(joint);
            const bool hasMesh = parts != written.parts.end();
            const char* partType = hasMesh ? "Mesh" : "Null";
            nodes[slot] = addModel({name, written.hasBones ? "LimbNode" : partType, nodes[written.slots.parentOf(slot)],
                                    placementOf(written, item, slot)});
            if (hasMesh)
                surfaces_.addRigid(written.hasBones ? addModel({names_.claim(name + " mesh"), "Mesh", nodes[slot]})
                                                    : nodes[slot],
                                   name, parts->second, wearer);
        }
    }

    /// Without keys, a bone stands at rest, where its skin is bound.
    std::vector<FbxProperty> placementOf(FbxSource& written, int item, int slot) const {
        constexpr std::array keys{"Lcl Translation", "Lcl Rotation", "Lcl Scaling"};
        const bool isBone = written.hasBones && slot > 0 && slot <= written.slots.joints;
        std::vector<FbxProperty> placement;
        for (std::size_t part = 0; part < keys.size(); ++part) {
            std::vector<const KeySeries*> series;
            for (SampledSource& take : written.keys)
                series.push_back(&take.node(item, slot).parts[part]);
            std::optional<KeyValue> standing;
            if (isBone)
                standing = NodeKeys::valuesOf(written.rest[slot - 1])[part];
            else if (part == NodeKeys::Scale && series.front()->first().isZero())
                standing = NodeKeys::valuesOf({})[part];
            placement.push_back(
                fbxPropertyOf(keys[part], series, written.keys.front().styleOf(part), takes_, standing));
        }
        return placement;
    }

    FbxProperty visibilityOf(const FbxSource& written, int item) const {
        std::vector<const KeySeries*> series;
        for (const SampledSource& take : written.keys)
            series.push_back(&take.shown(item));
        FbxProperty shown =
            fbxPropertyOf("Visibility", series, SampledSource::shownStyle, takes_, KeyValue(1, 0, 0, 0));
        shown.isStepped = true;
        return shown;
    }

    void addLensOrLamp(const FbxSource& written, const QString& name, FbxId node) {
        const ExportPose& first = written.keys.front().firstPose();
        if (first.light)
            document_.connect(addFbxLight(document_, name, *first.light, written.keys, takes_), node);
        if (!first.camera)
            return;
        document_.connect(addFbxCamera(document_, name, *first.camera, footage_.front(), written.keys, takes_), node);
        warnOfDepthOfField(written.source, warnings_);
    }

    FbxId addModel(FbxModel model) {
        constexpr int parentsScaleToo = 1;
        FbxProperties properties;
        if (!model.placement.empty()) {
            const EulerOrder order = turnIntoAngles(model.placement[NodeKeys::Rotation]);
            if (order != EulerOrder::XYZ)
                properties
                    .choice("RotationOrder", static_cast<int>(std::ranges::find(fbxOrders, order) - fbxOrders.begin()))
                    .flag("RotationActive", true);
        }
        properties.choice("InheritType", parentsScaleToo).integer("DefaultAttributeIndex", 0);
        for (const FbxProperty& part : model.placement)
            properties.keyable(part.key, part.vector(), part.key);
        if (model.visibility && !model.visibility->takes.empty()) {
            properties.keyable("Visibility", 1, "Visibility");
            model.placement.push_back(std::move(*model.visibility));
        }
        const FbxId node = document_.add("Model", model.name, model.type,
                                         FbxElement()
                                             .add("Version", 232)
                                             .add(properties.element())
                                             .add("Shading", true)
                                             .add("Culling", "CullingOff"));
        document_.connect(node, model.parent);
        if (const std::string_view type = model.type; type == "Null" || type == "LimbNode")
            document_.connect(document_.add("NodeAttribute", model.name, model.type,
                                            FbxElement().add("TypeFlags", type == "Null" ? "Null" : "Skeleton")),
                              node);
        for (const FbxProperty& property : model.placement)
            addFbxCurves(document_, node, property, takes_);
        return node;
    }

    std::span<const Footage> footage_;
    Warnings& warnings_;
    /// For each take.
    std::vector<std::vector<ExportSource>> sources_;
    std::vector<FbxTake> takes_;
    FbxDocument document_;
    FbxSurfaces surfaces_;
    UniqueNames names_;
    /// Of all sources' items, in their order.
    QStringList itemNames_;
    int nextItem_ = 0;
    std::map<NodeRef, FbxId> carriers_;
};

} // namespace

void writeFbx(std::span<const Footage> takes, const QString& path, Warnings& warnings, const Progress& progress) {
    FbxWriter(takes, warnings).write(path, progress);
}

} // namespace marey
