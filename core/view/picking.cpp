#include "core/view/picking.h"

#include "core/skeleton/stature.h"

#include <limits>
#include <set>

namespace marey {

namespace {

constexpr double pickPixels = 7;

/// The best candidate so far, by a cost that is less for better ones.
struct Nearest {
    const Scene& scene;
    double cost;
    NodeRef ref{};

    void consider(double candidateCost, NodeRef candidate) {
        if (candidate && candidateCost < cost && !scene.isLocked(candidate.object))
            std::tie(cost, ref) = std::pair(candidateCost, candidate);
    }
};

bool passesNear(const Ray& ray, const Box& box) {
    return Ray(ray.origin(), ray.direction().normalized()).distance(box.center()) <= box.diagonal().norm() / 2;
}

/// Calls `visit` with the distance and the owner of each instance that the ray hits, of the bones or of all else.
void forEachHit(const Frame& frame, const Ray& ray, bool bones, const std::function<void(double, NodeRef)>& visit) {
    for (const Batch& batch : frame.batches) {
        if (batch.pass == DrawPass::Ghost || (batch.pass == DrawPass::Bones) != bones)
            continue;
        const MeshBounds bounds(*batch.mesh);
        for (int index = 0; index < countOf(batch.instances); ++index) {
            if (!passesNear(ray, bounds.of(batch, index)))
                continue;
            const Affine toMesh = batch.instances[index].world().inverse();
            if (const std::optional<double> hit =
                    batch.skin.empty()
                        ? batch.mesh->intersect({toMesh * ray.origin(), toMesh.linear() * ray.direction()})
                        : batch.posed(index).intersect(ray))
                visit(*hit, batch.instances[index].owner);
        }
    }
}

/// A body lets the ray through to its own joints.
NodeRef pickSurface(const Scene& scene, const Frame& frame, const Ray& ray) {
    Nearest surface{scene, std::numeric_limits<double>::infinity()};
    forEachHit(frame, ray, false, [&](double distance, NodeRef owner) { surface.consider(distance, owner); });
    Nearest joint{scene, std::numeric_limits<double>::infinity()};
    forEachHit(frame, ray, true, [&](double distance, NodeRef owner) {
        if (distance < surface.cost || (owner.object == surface.ref.object && owner.node != objectNode))
            joint.consider(distance, owner);
    });
    return joint.ref ? joint.ref : surface.ref;
}

NodeRef pickNearby(const Scene& scene, const Frame& frame, const Projection& projection, const Vec2& pixel) {
    Nearest nearest{scene, pickPixels};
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

NodeRef pick(const Scene& scene, const Frame& frame, const Projection& projection, const Vec2& pixel) {
    const NodeRef hit = pickSurface(scene, frame, projection.rayThrough(pixel));
    return hit ? hit : pickNearby(scene, frame, projection, pixel);
}

ObjectId pickCharacter(const Evaluator& now, const Frame& frame, const Projection& projection, const Vec2& pixel) {
    constexpr double leastPixels = 12;
    std::pair nearest(1.0, ObjectId::None);
    for (const ObjectId id : now.scene().characters()) {
        const Object& character = now.scene().at(id);
        if (now.scene().isLocked(id) || !now.scene().isVisible(id, now.time()))
            continue;
        const std::vector<bool> inBody = bodyJointsOf(character.skeleton());
        const double width = 0.18 * sceneHeight(character);
        for (int joint = 0; joint < countOf(inBody); ++joint) {
            const int parent = character.skeleton().joints[joint].parent;
            const FrameNode* to = frame.find({id, joint});
            const FrameNode* from = parent >= 0 && inBody[parent] ? frame.find({id, parent}) : to;
            const std::optional<Vec2> start = from ? projection.toPixel(from->world.translation()) : std::nullopt;
            const std::optional<Vec2> end = to ? projection.toPixel(to->world.translation()) : std::nullopt;
            if (!start || !end || !inBody[joint])
                continue;
            const double reach = width / projection.metresPerPixel(to->world.translation());
            nearest = std::min(nearest, {distanceToSegment(pixel, *start, *end) / std::max(reach, leastPixels), id});
        }
    }
    return nearest.second;
}

std::optional<Vec3> pickGround(const Scene& scene, const Frame& frame, const Ray& ray,
                               std::span<const ObjectId> through) {
    // Near the horizon, a pixel is kilometres.
    constexpr double farthest = 300;
    double nearest = farthest * std::max(std::abs(ray.origin().y()), 1.0) + ray.origin().norm();
    const double sky = nearest;
    forEachHit(frame, ray, false, [&](double distance, NodeRef owner) {
        if (owner && scene.at(owner.object).as<Prop>() &&
            std::ranges::none_of(through, [&](ObjectId id) { return scene.isWithin(owner.object, id); }))
            nearest = std::min(nearest, distance);
    });
    // The floor is see-through, so a set that lies below it can be picked.
    const double toFloor = -ray.origin().y() / ray.direction().y();
    if (nearest == sky && toFloor > 0 && toFloor < sky)
        return ray.pointAt(toFloor).cwiseProduct(Vec3(1, 0, 1));
    return nearest < sky ? std::optional(ray.pointAt(nearest)) : std::nullopt;
}

Vec3 groundBelow(const Scene& scene, const Frame& frame, const Vec3& place, std::span<const ObjectId> through) {
    return pickGround(scene, frame, Ray(place, -Vec3::UnitY()), through).value_or(Vec3(place.x(), 0, place.z()));
}

Vec3 groundAhead(const Scene& scene, const Frame& frame, const Orbit& view) {
    const Viewpoint eye = view.viewpoint();
    const std::optional<Vec3> hit = pickGround(scene, frame, Ray(eye.position, eye.forward()), {});
    // A little before a wall, and not in it.
    const bool isNear = hit && (*hit - view.target).norm() < 2 * view.distance;
    return groundBelow(scene, frame, isNear ? Vec3(*hit - 0.02 * eye.forward()) : view.target, {});
}

std::vector<ObjectId> pickInBox(const Scene& scene, const Frame& frame, const Projection& projection,
                                const Eigen::AlignedBox2d& pixels) {
    std::set<ObjectId> found;
    const auto consider = [&](const Vec3& place, NodeRef owner) {
        if (const std::optional<Vec2> pixel = projection.toPixel(place); owner && pixel && pixels.contains(*pixel))
            found.insert(owner.object);
    };
    for (const Batch& batch : frame.batches) {
        const Vec3 middle = batch.mesh->bounds().center();
        for (const Instance& instance : batch.instances)
            if (batch.pass != DrawPass::Ghost && (batch.skin.empty() || !batch.impostors->empty()))
                consider(instance.world() * middle, instance.owner);
    }
    // What has no body is where its origin is.
    for (const Shared<Lines>& lines : frame.lines)
        if (const FrameNode* node = frame.find(lines->owner); node && frame.bounds(node->ref).sizes().isZero())
            consider(node->world.translation(), node->ref);
    std::erase_if(found, [&](ObjectId id) { return scene.isLocked(id); });
    return {found.begin(), found.end()};
}

Box boundsWithChildren(const Scene& scene, const Frame& frame, std::span<const ObjectId> ids) {
    Box box;
    for (const ObjectId id : scene.withDescendants(ids))
        if (const Box own = frame.bounds({id}); !own.sizes().isZero())
            box.extend(own);
    for (const ObjectId id : box.isEmpty() ? ids : std::span<const ObjectId>())
        box.extend(frame.bounds({id}));
    return box;
}

} // namespace marey
