#include "core/io/model/node_models.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/text/take_text.h"

namespace marey {

void NodeModel::addJoint(int node, const Affine& frame) {
    if (model_.skeleton.size() >= limits::joints)
        throw Error(tooManyJoints());
    const int parent = jointAt(node);
    const Affine local = (parent < 0 ? toModel_ : frames_[parent].inverse(Eigen::Isometry)) * frame;
    const QString& name = source_.nodes[node].name;
    const QString unique = names_.claim(name.isEmpty() ? "node" : name);
    joints_[node] = model_.skeleton.size();
    frames_.push_back(frame);
    model_.skeleton.joints.push_back({.name = unique,
                                      .parent = parent,
                                      .offset = local.translation(),
                                      .positionReplacesOffset = true,
                                      .orientation = {toEuler(rotationOf(local), EulerOrder::XYZ)}});
}

int NodeModel::jointAt(int node) const {
    while (node >= 0 && !joints_.contains(node))
        node = source_.nodes[node].parent;
    return node < 0 ? -1 : joints_.at(node);
}

Mesh NodeModel::boundAtRest(int node, const SourceMesh& mesh) const {
    std::vector<Mat4> moves;
    std::vector<float> carriers;
    for (const auto& [bone, fromMesh] : mesh.bones) {
        moves.push_back((rest_[bone] * fromMesh).matrix());
        carriers.push_back(static_cast<float>(std::max(jointAt(bone), 0)));
    }
    Mesh bound = mesh.mesh;
    for (Vertex& vertex : bound.vertices) {
        // A vertex without weights goes with the mesh's node.
        Affine blend(vertex.weights[0] > 0 ? Mat4::Zero() : rest_[node].matrix());
        for (std::size_t slot = 0; slot < 4 && vertex.weights[slot] > 0; ++slot) {
            const auto bone = static_cast<std::size_t>(vertex.joints[slot]);
            blend.matrix() += vertex.weights[slot] * moves[bone];
            vertex.joints[slot] = carriers[bone];
        }
        if (vertex.weights[0] == 0)
            std::tie(vertex.joints[0], vertex.weights[0]) =
                std::pair(static_cast<float>(std::max(jointAt(node), 0)), 1.0F);
        vertex.position = (blend * vertex.position.cast<double>()).cast<float>();
        vertex.normal = (blend.linear() * vertex.normal.cast<double>()).normalized().cast<float>();
    }
    for (std::size_t first = 0; moves.front().determinant() < 0 && first < bound.indices.size(); first += 3)
        std::swap(bound.indices[first], bound.indices[first + 1]);
    return bound.moved(toModel_);
}

bool NodeModel::isBoundAtRest(const SourceMesh& mesh) const {
    const auto turnOf = [&](const SourceBone& bone) -> Mat3 {
        return rest_[bone.node].linear() * bone.fromMesh.linear();
    };
    return std::ranges::all_of(mesh.mesh.vertices, [&](const Vertex& vertex) {
        return mesh.bones.empty() || vertex.weights[1] == 0 ||
               turnOf(mesh.bones[roundToInt(vertex.joints[0])])
                   .isApprox(turnOf(mesh.bones[roundToInt(vertex.joints[1])]), 0.02);
    });
}

void NodeModel::addMesh(int node, const SourceMesh& mesh) {
    if (mesh.mesh.indices.empty())
        return;
    const int joint = mesh.bones.empty() ? std::max(jointAt(node), 0) : ModelPart::skinned;
    Mesh placed = mesh.bones.empty() ? mesh.mesh.moved(frames_[joint].inverse(Eigen::Isometry) * rest_[node])
                                     : boundAtRest(node, mesh);
    for (const Vertex& vertex : placed.vertices)
        checkMagnitude(vertex.position.norm() + vertex.colour.norm() + std::abs(vertex.uv[0]) + std::abs(vertex.uv[1]));
    model_.parts.push_back({joint, std::move(placed)});
}

Shared<Model> NodeModel::finish(const QString& name) {
    model_.name = name;
    return model_.empty() ? Shared<Model>() : finishedModel(model_);
}

Shared<Model> wholeModel(const SourceScene& source, const QString& name) {
    const NodeRoles roles(source);
    const NodeFrames frames(source, roles);
    NodeModel model(source, frames.rest(), Affine::Identity());
    for (int node = 0; node < source.size(); ++node)
        model.addJoint(node, rigidPart(frames.rest()[node]));
    for (int node = 0; node < source.size(); ++node)
        for (const Shared<SourceMesh>& mesh : source.nodes[node].meshes)
            model.addMesh(node, *mesh);
    return model.finish(name);
}

} // namespace marey
