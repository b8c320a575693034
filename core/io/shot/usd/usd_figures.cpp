#include "core/io/shot/usd/usd_figures.h"

namespace marey {

namespace {

std::string tokenList(const QStringList& tokens) {
    std::string list = "[";
    for (const QString& token : tokens)
        list += (list.size() > 1 ? ", " : "") + usdString(token);
    return list + ']';
}

/// A joint's path tells its parent.
QStringList jointPaths(const Skeleton& skeleton) {
    UniqueNames names;
    QStringList paths;
    for (const Joint& joint : skeleton.joints)
        paths << (joint.parent < 0 ? QString() : paths[joint.parent] + '/') + names.claim(usdIdentifier(joint.name));
    return paths;
}

} // namespace

UsdMotion::UsdMotion(UsdPrim& prim)
    : translations_(&prim.sampled(usd::triples, "translations")),
      rotations_(&prim.sampled(usd::rotations, "rotations")),
      scales_(&prim.sampled({"half3[]", 3, UsdType::Digits::Four}, "scales")) {}

void UsdMotion::add(int frame, const Pose& pose) const {
    UsdNumbers translations;
    UsdNumbers rotations;
    UsdNumbers scales;
    for (const JointPose& joint : pose) {
        translations.add(joint.translation);
        rotations.add(joint.rotation);
        scales.add(joint.scale);
    }
    translations_->add(frame, translations);
    rotations_->add(frame, rotations);
    scales_->add(frame, scales);
}

UsdFigure::UsdFigure(UsdLayer& layer, const ExportSource& source, const AxisConversion& conversion)
    : source_(source), rest_(convertedRest(*source.model(), conversion)) {
    const Skeleton& skeleton = source.model()->skeleton;
    UsdNumbers bound;
    UsdNumbers local;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const int parent = skeleton.joints[joint].parent;
        bound.add(rest_[joint]);
        local.add(parent < 0 ? rest_[joint] : Affine(rest_[parent].inverse() * rest_[joint]));
    }
    const std::string joints = "uniform token[] joints = " + tokenList(jointPaths(skeleton));
    UsdPrim& figure = layer.library().add("def Scope", source.name());
    UsdPrim& bones = figure.add("def Skeleton", "Skeleton");
    bones.set(joints);
    bones.set("uniform token[] jointNames = " + tokenList(skeleton.names()));
    bones.set(usd::matrices, "bindTransforms", bound);
    bones.set(usd::matrices, "restTransforms", local);
    UsdPrim& motion = figure.add("def SkelAnimation", "Motion");
    motion.set(joints);
    std::tie(skeleton_, motion_) = std::pair(&bones, &motion);
}

UsdMotion UsdFigure::addTo(UsdPrim& root, const ExportItem& item, UsdSurfaces& surfaces) const {
    UsdPrim& skeleton = root.add("def Skeleton", "Skeleton");
    UsdPrim& motion = skeleton.add("def SkelAnimation", "Motion");
    skeleton.reference(*skeleton_);
    motion.reference(*motion_);
    skeleton.apply("SkelBindingAPI");
    skeleton.set("rel skel:animationSource = " + motion.target());
    for (const auto& [joint, mesh] : item.model->parts) {
        const bool isSkinned = joint == ModelPart::skinned;
        UsdPrim& prim = surfaces.addMesh(root, isSkinned ? "Skin" : item.model->skeleton.joints[joint].name,
                                         {mesh, mesh->tintOf(item.colour), item.opacity, isSkinned}, source_.name());
        prim.apply("SkelBindingAPI");
        prim.set("rel skel:skeleton = " + skeleton.target());
        prim.set(usd::matrix, "primvars:skel:geomBindTransform",
                 UsdNumbers::of(isSkinned ? Affine::Identity() : rest_[joint]));
        if (isSkinned)
            continue;
        prim.set(usd::indices, "primvars:skel:jointIndices", UsdNumbers::of(static_cast<double>(joint)));
        prim.set(usd::numbers, "primvars:skel:jointWeights", UsdNumbers::of(1.0));
    }
    return UsdMotion(motion);
}

} // namespace marey
