#include "core/evaluate/frame.h"

#include <algorithm>
#include <limits>

namespace marey {

void Lines::addPath(std::span<const Vec3> path) {
    for (std::size_t point = 1; point < path.size(); ++point)
        addSegment(path[point - 1], path[point]);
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
        const Box local = batch.mesh->bounds();
        for (const Instance& instance : batch.instances)
            if (wanted(instance.owner))
                box.extend(local.transformed(instance.world()));
    }
    if (const FrameNode* node = find(ref); node && box.isEmpty())
        box.extend(node->world.translation());
    return box;
}

void Frame::add(const Model& model, const Affine& world, std::span<const Affine> joints, const Vec3& colour,
                NodeRef owner) {
    for (const auto& [joint, mesh] : model.parts) {
        add(mesh, joint == ModelPart::skinned ? world : world * joints[joint], colour, owner);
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
