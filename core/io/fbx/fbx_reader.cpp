#include "core/io/fbx/fbx_reader.h"

#include "core/base/text.h"
#include "core/io/fbx/fbx_animations.h"
#include "core/io/fbx/fbx_meshes.h"
#include "core/io/fbx/fbx_nodes.h"
#include "core/io/text/files.h"

namespace marey {

namespace {

/// Without those that are linked to a property, such as a target to look at.
std::vector<const FbxObject*> modelsAmong(const std::vector<FbxObject::Link>& links) {
    std::vector<const FbxObject*> models;
    for (const auto& [object, property] : links)
        if (object->type() == "Model" && property.isEmpty())
            models.push_back(object);
    return models;
}

/// MotionBuilder and Maya save their viewports' cameras and their control rigs too.
bool isEditorTool(const FbxObject& model) {
    return model.subtype().endsWith("Effector") || model.subtype() == "CameraSwitcher" ||
           (model.subtype() == "Camera" && model.name.startsWith("Producer "));
}

class FbxReader {
public:
    FbxReader(const FbxFile& file, ModelReading& reading)
        : file_(file), reading_(reading), meshes_(file, reading),
          source_{.toScene = file.toScene(), .rate = file.rate()} {}

    SourceScene read() {
        for (const FbxObject& object : file_.objects())
            if (object.type() == "Model" && modelsAmong(object.destinations).empty())
                addModel(object, -1);
        for (int node = 0; node < source_.size(); ++node)
            addMeshes(node);
        for (const FbxObject& object : file_.objects()) {
            if (object.type() == "AnimationStack")
                source_.animations.push_back(animationOfStack(file_, object, source_, models_, reading_));
            else if (object.type() == "Pose" && object.subtype() == "BindPose")
                addBindPose(*object.record);
            else if (object.type() == "Constraint" && object.subtype() != "Character")
                warnOfConstraint(object.name);
        }
        // Exporters write a stack even where nothing is keyed.
        std::erase_if(source_.animations, [](const SourceAnimation& animation) { return animation.keys.empty(); });
        return std::move(source_);
    }

private:
    void warnOfConstraint(const QString& name) {
        reading_.warn(Tr::tr("Constraints and look-at targets are not followed, so only the keys play for: %1."), name);
    }

    void addModel(const FbxObject& model, int parent) {
        if (isEditorTool(model))
            return reading_.warn(Tr::tr("Viewport cameras and control rigs were left out: %1."), model.name);
        if (!nodes_.try_emplace(&model, source_.size()).second)
            return;
        SourceNode node = nodeOfModel(file_, model, parent < 0 ? nullptr : models_[parent], reading_);
        node.parent = parent;
        const int index = source_.add(std::move(node));
        models_.push_back(&model);
        if (std::ranges::count(model.sources, QByteArray("LookAtProperty"), &FbxObject::Link::property) > 0)
            warnOfConstraint(model.name);
        for (const FbxObject* child : modelsAmong(model.sources))
            addModel(*child, index);
    }

    /// The first to say where a bone was bound counts.
    std::optional<int> bindBone(const FbxObject& bone, const std::optional<Affine>& bound) {
        const auto found = nodes_.find(&bone);
        if (found == nodes_.end())
            return std::nullopt;
        SourceNode& node = source_.nodes[found->second];
        node.isBone = true;
        if (!node.bound && bound && bound->inverse().matrix().allFinite())
            node.bound = bound;
        return found->second;
    }

    /// For good, by itself or with a group. A bone's visibility is only that of its own drawing.
    bool isHidden(int node) const {
        const FbxObject& model = *models_[node];
        const bool isKeyed = std::ranges::any_of(model.sources, [](const FbxObject::Link& link) {
            return link.property == "Visibility" && !link.object->sources.empty();
        });
        if (!source_.nodes[node].isBone && !isKeyed && model.number("Visibility", 1) == 0)
            return true;
        return source_.nodes[node].parent >= 0 && isHidden(source_.nodes[node].parent);
    }

    void addMeshes(int node) {
        const FbxObject& model = *models_[node];
        for (const FbxObject* geometry : model.sourcesOf("Geometry")) {
            if (isHidden(node))
                reading_.warn(Tr::tr("These meshes are hidden in the file, and were left out: %1."), model.name);
            else if (geometry->subtype() != "Mesh")
                warnOfPointsAndLines(reading_, model.name);
            else
                std::ranges::move(meshes_.convert(model, *geometry, std::bind_front(&FbxReader::bindBone, this)),
                                  std::back_inserter(source_.nodes[node].meshes));
        }
    }

    /// It has the bones that move no vertex too.
    void addBindPose(const FbxRecord& pose) {
        for (const FbxRecord& entry : pose.children)
            if (const FbxObject* model = file_.find(entry["Node"].integer());
                nodes_.contains(model) && source_.nodes[nodes_[model]].isBone)
                bindBone(*model, matrixIn(entry["Matrix"]));
    }

    const FbxFile& file_;
    ModelReading& reading_;
    FbxMeshes meshes_;
    SourceScene source_;
    /// Each node's model, and the reverse.
    std::vector<const FbxObject*> models_;
    std::map<const FbxObject*, int> nodes_;
};

} // namespace

SourceScene readFbx(ModelReading& reading) {
    return FbxReader(FbxFile(parseFbx(readBinaryFile(reading.path())), reading), reading).read();
}

} // namespace marey
