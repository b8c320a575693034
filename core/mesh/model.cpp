#include "core/mesh/model.h"

#include "core/skeleton/anatomy.h"
#include "core/skeleton/stature.h"

namespace marey {

namespace {

/// In heights of the figure: a bone's radius at its start and at its end, and its shade.
struct Flesh {
    double from = 0.017;
    double to = 0.014;
    double shade = 0.95;
};

/// Of the upper bone, the lower bone or what hangs below them.
int segmentOf(const Skeleton& skeleton, const Limb& limb, int joint) {
    const auto leadsTo = [&](int lower) { return isAtOrBelow(skeleton, lower, joint); };
    return leadsTo(limb.middle) ? 0 : leadsTo(limb.end) ? 1 : 2;
}

Flesh fleshOf(const Skeleton& skeleton, const Anatomy& anatomy, int joint) {
    const int parent = skeleton.joints[joint].parent;
    const auto between = [&](int upper, int lower) {
        return isAtOrBelow(skeleton, lower, joint) && isBelow(skeleton, joint, upper);
    };
    for (const BodySide& side : anatomy.sides) {
        const std::optional<Limb>& leg = side.leg;
        const std::optional<Limb>& arm = side.arm;
        if (leg && isBelow(skeleton, joint, leg->upper))
            return std::array<Flesh, 3>{
                {{0.05, 0.034, 0.55}, {0.034, 0.022, 0.55}, {0.024, 0.018, 0.3}}}[segmentOf(skeleton, *leg, joint)];
        if (leg && between(anatomy.hips, leg->upper))
            return {0.05, 0.05, 0.55};
        if (arm && isBelow(skeleton, joint, arm->upper))
            return std::array<Flesh, 3>{
                {{0.03, 0.024}, {0.024, 0.018}, {0.017, 0.012, 1}}}[segmentOf(skeleton, *arm, joint)];
        if (arm && side.collar >= 0 && between(side.collar, arm->upper))
            return {0.042, 0.032};
    }
    if (std::ranges::count(anatomy.spine, joint) > 0)
        return {0.068, 0.072};
    return std::ranges::count(anatomy.spine, parent) > 0 ? Flesh{0.068, 0.03} : Flesh{0.022, 0.02};
}

void bindFrom(Mesh& mesh, std::size_t first, int joint, double shade) {
    for (Vertex& vertex : std::span(mesh.vertices).subspan(first)) {
        vertex.joints[0] = static_cast<float>(joint);
        vertex.weights[0] = 1;
        vertex.colour.setConstant(static_cast<float>(shade));
    }
}

/// A smooth, tapered tube along Y with a point at each end.
Mesh limbMesh(double length, double from, double to) {
    constexpr std::uint32_t sides = 6;
    Mesh mesh;
    const auto add = [&](const Vec3& position, const Vec3& normal) {
        mesh.vertices.push_back({position.cast<float>(), normal.normalized().cast<float>()});
    };
    for (std::uint32_t side = 0; side < sides; ++side) {
        const Vec3 out = axisRotation(1, 360.0 * side / sides) * Vec3::UnitX();
        add(from * out, out - 0.2 * Vec3::UnitY());
        add(to * out + length * Vec3::UnitY(), out + 0.2 * Vec3::UnitY());
        const std::uint32_t low = 2 * side;
        const std::uint32_t next = 2 * ((side + 1) % sides);
        mesh.indices.insert(mesh.indices.end(), {low, next, next + 1, low, next + 1, low + 1, 2 * sides, next, low,
                                                 2 * sides + 1, low + 1, next + 1});
    }
    add({0, -0.7 * from, 0}, -Vec3::UnitY());
    add({0, length + 0.7 * to, 0}, Vec3::UnitY());
    return mesh;
}

} // namespace

Mesh Model::flattened() const {
    const std::vector<Affine> joints = rest();
    Mesh all;
    for (const auto& [joint, mesh] : parts) {
        all.append(*mesh, joint == ModelPart::skinned ? Affine::Identity() : joints[joint]);
        all.twoSided = all.twoSided || mesh->twoSided;
    }
    return all;
}

Shared<Model> finishedModel(Model model) {
    if (const Box box = model.flattened().bounds(); !box.isEmpty())
        std::tie(model.least, model.most) = std::pair(box.min(), box.max());
    return model;
}

Shared<Model> modelOfMesh(const QString& name, const Shared<Mesh>& mesh) {
    return finishedModel({name, {{{.name = "body"}}}, {{0, mesh}}});
}

Shared<Model> mannequinOf(const Take& take) {
    Model model{.skeleton = *take.skeleton};
    const Pose first = take.sampler().poseAt(0);
    for (int joint = 0; joint < model.skeleton.size(); ++joint)
        if (Joint& rest = model.skeleton.joints[joint]; rest.parent >= 0)
            rest.offset = first[joint].translation;
    const std::vector<Affine> rest = model.rest();
    const Anatomy anatomy(model.skeleton);
    const double height = std::max(figureHeight(*take.skeleton, take.tracks), 0.1 / take.metresPerUnit);
    Mesh mesh;
    for (int joint = 0; joint < countOf(rest); ++joint) {
        const int parent = model.skeleton.joints[joint].parent;
        const Vec3 from = rest[std::max(parent, 0)].translation();
        const Vec3 bone = rest[joint].translation() - from;
        if (parent < 0 || bone.norm() < 0.004 * height || isBelow(model.skeleton, anatomy.hips, parent) ||
            isBelow(model.skeleton, joint, anatomy.head))
            continue;
        const Flesh flesh = fleshOf(model.skeleton, anatomy, joint);
        const double size = flesh.from > 0.02 ? height : std::min(height, 0.3 * bone.norm() / flesh.from);
        const std::size_t start = mesh.vertices.size();
        mesh.append(limbMesh(bone.norm(), flesh.from * size, flesh.to * size),
                    composeTransform(from, rotationBetween(Vec3::UnitY(), bone)));
        bindFrom(mesh, start, parent, flesh.shade);
    }
    // A head, or for a figure that has none a ball on its root, so that there is always something to see.
    const int head = std::max(anatomy.head, 0);
    const Vec3 neck =
        (rest[head].translation() - rest[std::max(model.skeleton.joints[head].parent, 0)].translation()).normalized();
    const std::size_t start = mesh.vertices.size();
    mesh.append(*shapeMesh(Shape::Sphere, true),
                composeTransform(rest[head].translation() + 0.04 * height * neck,
                                 neck.isZero() ? Quat::Identity() : rotationBetween(Vec3::UnitY(), neck),
                                 height * Vec3(0.105, 0.135, 0.105)));
    bindFrom(mesh, start, head, 1);
    model.parts = {{ModelPart::skinned, std::move(mesh)}};
    return finishedModel(std::move(model));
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
