#pragma once

#include "core/math/axes.h"
#include "core/mesh/mesh.h"
#include "core/skeleton/take.h"

#include <map>

namespace marey {

struct ModelPart {
    static constexpr int skinned = -1;

    /// The joint that carries it, in whose space its vertices are. A skinned one's are in the model's, at rest.
    int joint = 0;
    Shared<Mesh> mesh{};

    bool operator==(const ModelPart&) const = default;
};

/// A hierarchy of named parts or bones, with rigid or skinned meshes.
struct Model {
    QString name{};
    Skeleton skeleton{};
    std::vector<ModelPart> parts{};

    bool empty() const { return parts.empty(); }

    bool isSkinned() const { return std::ranges::count(parts, ModelPart::skinned, &ModelPart::joint) > 0; }

    /// Its parts, by the joint that carries them.
    std::map<int, std::vector<ModelPart>> partsByJoint() const;

    /// Each joint in the model's space.
    std::vector<Affine> rest() const { return PoseSampler(skeleton, {}).worldAt(0); }

    /// All parts at rest, as one mesh without textures.
    Mesh flattened() const;
    bool operator==(const Model&) const = default;

    /// Of all parts at rest; finishedModel sets it.
    Box bounds() const { return {least, most}; }

    Vec3 least = Vec3::Zero();
    Vec3 most = Vec3::Zero();
};

Shared<Model> finishedModel(Model model);
/// A model of one rigid part.
Shared<Model> modelOfMesh(const QString& name, const Shared<Mesh>& mesh);

/// A pose of a model that is converted too.
JointPose convertedPose(const JointPose& pose, const AxisConversion& conversion);
/// Each joint in the space of such a model.
std::vector<Affine> convertedRest(const Model& model, const AxisConversion& conversion);
/// The model in another unit and other axes. Its joints lose their channels.
Model convertedModel(Model model, const AxisConversion& conversion);

} // namespace marey
