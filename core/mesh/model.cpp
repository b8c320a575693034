#include "core/mesh/model.h"

namespace marey {

Mesh Model::flattened() const {
    const std::vector<Affine> joints = rest();
    Mesh all;
    for (const auto& [joint, mesh] : parts) {
        all.append(*mesh, joint == ModelPart::skinned ? Affine::Identity() : joints[joint]);
        all.twoSided = all.twoSided || mesh->twoSided;
    }
    return all;
}

std::map<int, std::vector<ModelPart>> Model::partsByJoint() const {
    std::map<int, std::vector<ModelPart>> sorted;
    for (const ModelPart& part : parts)
        sorted[part.joint].push_back(part);
    return sorted;
}

Shared<Model> finishedModel(Model model) {
    if (const Box box = model.flattened().bounds(); !box.isEmpty())
        std::tie(model.least, model.most) = std::pair(box.min(), box.max());
    return model;
}

Shared<Model> modelOfMesh(const QString& name, const Shared<Mesh>& mesh) {
    return finishedModel({name, {{{.name = "body"}}}, {{0, mesh}}});
}

JointPose convertedPose(const JointPose& pose, const AxisConversion& conversion) {
    return {conversion.point(pose.translation), conversion.rotation(pose.rotation),
            conversion.direction(pose.scale).cwiseProduct(conversion.direction(Vec3::Ones()))};
}

std::vector<Affine> convertedRest(const Model& model, const AxisConversion& conversion) {
    std::vector<Affine> rest = model.rest();
    for (Affine& joint : rest)
        joint = conversion.objectTransform(joint);
    return rest;
}

Model convertedModel(Model model, const AxisConversion& conversion) {
    for (Joint& joint : model.skeleton.joints)
        joint = {.name = joint.name,
                 .parent = joint.parent,
                 .offset = conversion.point(joint.offset),
                 .orientation = {toEuler(conversion.rotation(joint.orientation.quaternion()), EulerOrder::XYZ)}};
    for (ModelPart& part : model.parts)
        part.mesh = part.mesh->moved(conversion.matrix());
    const Box box = model.bounds().transformed(conversion.matrix());
    std::tie(model.least, model.most) = std::pair(box.min(), box.max());
    return model;
}

} // namespace marey
