#include "core/evaluate/frame.h"

#include <algorithm>
#include <limits>

namespace marey {

namespace {

constexpr double pickPixels = 7;

/// The best candidate so far, by a cost that is less for better ones.
struct Nearest {
    double cost;
    NodeRef ref{};

    void consider(double candidateCost, NodeRef candidate) {
        if (candidate && candidateCost < cost)
            *this = {candidateCost, candidate};
    }
};

NodeRef pickSurface(const Frame& frame, const Ray& ray) {
    Nearest nearest{std::numeric_limits<double>::infinity()};
    for (const Batch& batch : frame.batches) {
        if (batch.pass == DrawPass::Ghost)
            continue;
        const Box box = batch.mesh->bounds();
        for (const Instance& instance : batch.instances) {
            const Affine toMesh = instance.world().inverse();
            const Ray local(toMesh * ray.origin(), toMesh.linear() * ray.direction());
            if (Ray(local.origin(), local.direction().normalized()).distance(box.center()) > box.diagonal().norm() / 2)
                continue;
            if (const std::optional<double> hit = batch.mesh->intersect(local))
                nearest.consider(*hit, instance.owner);
        }
    }
    return nearest.ref;
}

NodeRef pickNearby(const Frame& frame, const Projection& projection, const Vec2& pixel) {
    Nearest nearest{pickPixels};
    const auto consider = [&](const Eigen::Vector3f& from, const Eigen::Vector3f& to, NodeRef owner) {
        const std::optional<Vec2> start = projection.toPixel(from.cast<double>());
        const std::optional<Vec2> end = projection.toPixel(to.cast<double>());
        if (start && end)
            nearest.consider(distanceToSegment(pixel, *start, *end), owner);
    };
    for (const Batch& batch : frame.batches)
        for (const Instance& instance : batch.instances)
            consider(instance.transform.col(3), instance.transform.col(3), instance.owner);
    for (const Shared<Lines>& lines : frame.lines)
        for (std::size_t point = 0; lines->owner && point + 1 < lines->points.size(); point += 2)
            consider(lines->points[point], lines->points[point + 1], lines->owner);
    return nearest.ref;
}

} // namespace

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

NodeRef pick(const Frame& frame, const Projection& projection, const Vec2& pixel) {
    const NodeRef hit = pickSurface(frame, projection.rayThrough(pixel));
    return hit ? hit : pickNearby(frame, projection, pixel);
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
