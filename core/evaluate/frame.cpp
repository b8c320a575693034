#include "core/evaluate/frame.h"

#include <algorithm>
#include <limits>

namespace marey {

void Lines::addPath(std::span<const Vec3> path) {
    for (std::size_t point = 1; point < path.size(); ++point)
        addSegment(path[point - 1], path[point]);
}

std::span<const PackedTransform> Batch::skinOf(int instance) const {
    const std::size_t joints = skin.size() / instances.size();
    return std::span(skin).subspan(instance * joints, joints);
}

Batch Batch::filtered(const std::function<bool(NodeRef)>& keeps) const {
    Batch kept{.mesh = mesh, .pass = pass, .impostorPixels = impostorPixels};
    std::vector<Impostor> standIns;
    for (int index = 0; index < countOf(instances); ++index) {
        if (!keeps(instances[index].owner))
            continue;
        kept.instances.push_back(instances[index]);
        std::ranges::copy(skinOf(index), std::back_inserter(kept.skin));
        if (!impostors->empty())
            standIns.push_back((*impostors)[index]);
    }
    kept.impostors = std::move(standIns);
    return kept;
}

Mesh Batch::posed(int instance) const {
    Mesh bent{mesh->vertices, mesh->indices};
    const std::span<const PackedTransform> joints = skinOf(instance);
    for (Vertex& vertex : joints.empty() ? std::span<Vertex>() : bent.vertices) {
        PackedTransform blend = PackedTransform::Zero();
        for (std::size_t slot = 0; slot < vertex.joints.size(); ++slot)
            blend += vertex.weights[slot] * joints[static_cast<std::size_t>(vertex.joints[slot])];
        vertex.position = blend * vertex.position.homogeneous();
    }
    return bent.moved(instances[instance].world());
}

MeshBounds::MeshBounds(const Mesh& mesh) : whole_(mesh.bounds()) {
    for (const Vertex& vertex : mesh.vertices)
        for (std::size_t slot = 0; slot < vertex.joints.size(); ++slot)
            if (vertex.weights[slot] > 0)
                byJoint_[static_cast<int>(vertex.joints[slot])].extend(vertex.position.cast<double>());
}

Box MeshBounds::of(const Batch& batch, int instance) const {
    const Affine world = batch.instances[instance].world();
    const std::span<const PackedTransform> joints = batch.skinOf(instance);
    if (joints.empty() || byJoint_.empty())
        return whole_.transformed(world);
    Box box;
    for (const auto& [joint, own] : byJoint_)
        box.extend(own.transformed(world * Eigen::AffineCompact3d(joints[joint].cast<double>())));
    return box;
}

void Frame::addBatches(const Frame& other, DrawPass pass) {
    for (const Batch& batch : other.batches) {
        if (batch.pass != pass || batch.instances.empty())
            continue;
        if (!batch.impostors->empty()) {
            batches.push_back(batch);
            continue;
        }
        Batch& own = batchFor(batch.mesh, pass);
        std::ranges::copy(batch.instances, std::back_inserter(own.instances));
        std::ranges::copy(batch.skin, std::back_inserter(own.skin));
    }
}

const FrameNode* Frame::find(NodeRef ref) const {
    const auto found = std::ranges::find(nodes, ref, &FrameNode::ref);
    return found == nodes.end() ? nullptr : &*found;
}

Batch& Frame::batchFor(const Shared<Mesh>& mesh, DrawPass pass) {
    const auto found = std::ranges::find_if(batches, [&](const Batch& batch) {
        return batch.mesh.get() == mesh.get() && batch.pass == pass && batch.impostors->empty();
    });
    return found != batches.end() ? *found : batches.emplace_back(Batch{mesh, pass});
}

void Frame::add(const Shared<Mesh>& mesh, const Affine& world, const Vec3& colour, NodeRef owner, DrawPass pass) {
    batchFor(mesh, pass).instances.push_back({world.affine().cast<float>(), withOpacity(colour, 1), owner});
}

Box Frame::bounds(NodeRef ref) const {
    const auto wanted = [&](NodeRef owner) {
        return !ref || owner == ref || (ref.node == objectNode && owner.object == ref.object);
    };
    Box box;
    for (const Batch& batch : batches) {
        if (std::ranges::none_of(batch.instances, wanted, &Instance::owner))
            continue;
        const MeshBounds extent(*batch.mesh);
        for (int index = 0; index < countOf(batch.instances); ++index)
            if (wanted(batch.instances[index].owner))
                box.extend(extent.of(batch, index));
    }
    if (const FrameNode* node = find(ref); node && box.isEmpty())
        box.extend(node->world.translation());
    return box;
}

void Frame::add(const Model& model, const Affine& world, std::span<const Affine> joints, const Vec3& colour,
                NodeRef owner, double opacity) {
    for (const auto& [joint, mesh] : model.parts) {
        add(mesh, joint == ModelPart::skinned ? world : world * joints[joint], mesh->tintOf(colour), owner);
        batchFor(mesh, DrawPass::Solid).instances.back().colour.w() = static_cast<float>(opacity);
        if (joint != ModelPart::skinned)
            continue;
        std::vector<PackedTransform>& skin = batchFor(mesh, DrawPass::Solid).skin;
        const std::vector<Affine> rest = model.rest();
        // The instance goes where the figure is, so that bounds and picking find it there.
        const int anchor = roundToInt(mesh->vertices.front().joints[0]);
        const Affine moved = joints[anchor] * rest[anchor].inverse();
        batchFor(mesh, DrawPass::Solid).instances.back().transform = (world * moved).affine().cast<float>();
        for (std::size_t index = 0; index < rest.size(); ++index)
            skin.emplace_back((moved.inverse() * joints[index] * rest[index].inverse()).affine().cast<float>());
    }
}

} // namespace marey
