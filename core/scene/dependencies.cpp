#include "core/scene/dependencies.h"

#include "core/scene/references.h"

#include <algorithm>
#include <set>

namespace marey {

namespace {

/// Each damped link multiplies the cost of evaluating a camera by about fifty.
constexpr int longestCameraChain = 3;

/// Empty for a kind that has no such row.
std::optional<NodeRef> onlyFor(const Object& object) {
    return std::visit(
        [](const auto& data) -> std::optional<NodeRef> {
            if constexpr (requires { data.swarm; })
                return data.swarm;
            return std::nullopt;
        },
        object.data);
}

std::vector<NodeRef> heededBy(const Object& swarm) {
    std::vector<NodeRef> nodes;
    forEachReference(swarm, [&](NodeRef ref, Link link) {
        if (link == Link::Heeds)
            nodes.push_back(ref);
    });
    return nodes;
}

/// Adds the swarms whose boids an object moves with, or if `turning` turns with. `passed` guards against a circle that
/// is yet to be refused.
void addBearers(const Scene& scene, const Object& object, bool turning, std::set<std::pair<ObjectId, bool>>& passed,
                std::set<ObjectId>& swarms) {
    if (!passed.emplace(object.id, turning).second)
        return;
    forEachReference(object, [&](NodeRef ref, Link link) {
        if (link != Link::CarriedBy && link != Link::Follows && (link != Link::AimsAt || !turning))
            return;
        if (needsBake(scene.at(ref.object)) && (ref.node != objectNode || link != Link::CarriedBy))
            swarms.insert(ref.object);
        addBearers(scene, scene.at(ref.object), true, passed, swarms);
    });
}

/// The swarms that carry something that a swarm may steer by.
std::set<ObjectId> bearersOfInputs(const Scene& scene) {
    std::set<std::pair<ObjectId, bool>> passed;
    std::set<ObjectId> swarms;
    for (const Shared<Object>& object : scene.objects) {
        std::vector<NodeRef> inputs = isSwarm(*object) ? heededBy(*object) : std::vector<NodeRef>();
        if (const auto* attractor = object->as<Attractor>(); attractor && attractor->target)
            inputs.push_back(attractor->target);
        if (isSwarm(*object) && object->as<Swarm>()->terrain)
            inputs.push_back(object->as<Swarm>()->terrain);
        if (isSwarm(*object) || onlyFor(*object) || isRegionFor(*object, ObjectId::None))
            inputs.push_back({object->id});
        for (const NodeRef input : inputs)
            addBearers(scene, scene.at(input.object), false, passed, swarms);
    }
    return swarms;
}

/// Takes the first of the swarms, and all that are linked to it, out of `left`.
std::vector<ObjectId> takeGroup(const Scene& scene, std::vector<ObjectId>& left) {
    const auto heeds = [&](ObjectId swarm, ObjectId other) {
        return std::ranges::count(heededBy(scene.at(swarm)), other, &NodeRef::object) > 0 ||
               std::ranges::any_of(scene.objects, [&](const Shared<Object>& object) {
                   return isAttractorFor(*object, swarm) && object->as<Attractor>()->target.object == other;
               });
    };
    std::vector<ObjectId> group{left.front()};
    left.erase(left.begin());
    for (std::size_t member = 0; member < group.size(); ++member) {
        const ObjectId id = group[member];
        const auto linked =
            std::ranges::stable_partition(left, [&](ObjectId other) { return !heeds(id, other) && !heeds(other, id); });
        group.insert(group.end(), linked.begin(), linked.end());
        left.erase(linked.begin(), linked.end());
    }
    return group;
}

std::vector<std::vector<ObjectId>> groupsIn(const Scene& scene) {
    std::vector<ObjectId> left = scene.idsWhere(needsBake);
    const auto isSolid = [&](ObjectId id) { return scene.at(id).as<Swarm>()->isSolid(); };
    // One whose boids carry what another steers by must be baked first, so it cannot make way for that.
    const std::set<ObjectId> bearers =
        std::ranges::count_if(left, isSolid) > 1 ? bearersOfInputs(scene) : std::set<ObjectId>();
    std::vector<std::vector<ObjectId>> groups(1);
    while (!left.empty()) {
        std::vector<ObjectId> group = takeGroup(scene, left);
        if (std::ranges::any_of(group, isSolid) &&
            std::ranges::none_of(group, [&](ObjectId id) { return bearers.contains(id); }))
            groups.front().insert(groups.front().end(), group.begin(), group.end());
        else
            groups.push_back(std::move(group));
    }
    return groups;
}

/// One depth-first walk over all that can be asked of a scene's objects.
class DependencyWalk {
public:
    explicit DependencyWalk(const Scene& scene) : scene_(scene) {
        for (const std::vector<ObjectId>& group : groupsIn(scene))
            for (const ObjectId id : group)
                groups_[id] = group;
    }

    std::vector<BakeGroup> run() {
        for (const Shared<Object>& object : scene_.objects)
            visit({object->id, Aspect::Pose});
        for (const auto& [id, group] : groups_)
            visit({group.front(), Aspect::Flight});
        return std::move(order_);
    }

private:
    /// Where an object is; how it is turned too; or, for the first swarm of a group, how the group's boids fly.
    /// A camera's place does not depend on what it aims at, so birds may fly to a camera that watches them.
    enum class Aspect : std::uint8_t { Place, Pose, Flight };
    using Vertex = std::pair<ObjectId, Aspect>;

    struct Edge {
        Vertex to;
        /// It may be sampled at many times.
        bool damped = false;
    };

    /// Of the longest chains from a vertex on, and the nearest flights that it needs.
    struct Reach {
        int objects = 0;
        int cameras = 0;
        std::set<ObjectId> flights{};
    };

    void addLink(std::vector<Edge>& edges, NodeRef ref, Link link) const {
        edges.push_back({{ref.object, Aspect::Pose}, link != Link::CarriedBy});
        if (groups_.contains(ref.object) && (ref.node != objectNode || link != Link::CarriedBy))
            edges.push_back({{groups_.at(ref.object).front(), Aspect::Flight}});
    }

    void addInputs(std::vector<Edge>& edges, const Object& swarm) const {
        edges.push_back({{swarm.id, Aspect::Pose}});
        if (const Object* terrain = scene_.find(swarm.as<Swarm>()->terrain.object); terrain && terrain->as<Prop>())
            edges.push_back({{terrain->id, Aspect::Pose}});
        for (const NodeRef node : heededBy(swarm))
            edges.push_back({{node.object, isCamera(scene_.at(node.object)) ? Aspect::Place : Aspect::Pose}});
        for (const Shared<Object>& object : scene_.objects) {
            if (isRegionFor(*object, swarm.id) ||
                ((object->as<Source>() || object->as<Sink>()) && servesSwarm(*object, swarm.id)))
                edges.push_back({{object->id, Aspect::Pose}});
            if (!isAttractorFor(*object, swarm.id))
                continue;
            const NodeRef target = object->as<Attractor>()->target;
            edges.push_back({{target ? target.object : object->id, Aspect::Place}});
        }
    }

    std::vector<Edge> edgesOf(Vertex vertex) const {
        const auto [id, aspect] = vertex;
        std::vector<Edge> edges;
        if (aspect == Aspect::Flight) {
            for (const ObjectId member : groups_.at(id))
                addInputs(edges, scene_.at(member));
            return edges;
        }
        const bool turning = aspect == Aspect::Pose;
        if (turning)
            edges.push_back({{id, Aspect::Place}});
        forEachReference(scene_.at(id), [&](NodeRef ref, Link link) {
            if (turning ? link == Link::AimsAt : link == Link::CarriedBy || link == Link::Follows)
                addLink(edges, ref, link);
        });
        return edges;
    }

    [[noreturn]] void refuseCircle(std::span<const Vertex> circle) const {
        QStringList names;
        for (const auto& [id, aspect] : circle)
            for (const ObjectId member : aspect == Aspect::Flight ? groups_.at(id) : std::vector{id})
                names << Tr::tr("“%1”").arg(scene_.at(member).name);
        names.removeDuplicates();
        QString message = Tr::tr("This would make a circle, in which each depends on the next: %1.")
                              .arg((names << QString(names.front())).join(" → "));
        if (std::ranges::count(circle, Aspect::Flight, &Vertex::second) > 0)
            message +=
                ' ' +
                Tr::tr(
                    "Boids cannot steer by what they move themselves. Freeze the swarm, or set “Only for” to another.");
        throw Error(message);
    }

    void checkLength(ObjectId id, const Reach& reach) const {
        if (reach.objects > limits::chain)
            throw Error(Tr::tr("“%1” is in a chain of more than %2 objects that depend on each other.")
                            .arg(scene_.at(id).name)
                            .arg(limits::chain));
        if (reach.cameras > longestCameraChain)
            throw Error(Tr::tr("“%1” ends a chain of more than %2 cameras that aim at or follow each other.")
                            .arg(scene_.at(id).name)
                            .arg(longestCameraChain));
    }

    const Reach& visit(Vertex vertex) {
        if (const auto known = reaches_.find(vertex); known != reaches_.end())
            return known->second;
        if (const auto again = std::ranges::find(path_, vertex); again != path_.end())
            refuseCircle({again, path_.end()});
        const auto [id, aspect] = vertex;
        // An object is on the path at most three times. This bounds the recursion before any length is known.
        checkLength(id, {countOf(path_) / 3});
        path_.push_back(vertex);
        Reach reach;
        for (const auto& [to, damped] : edgesOf(vertex)) {
            const Reach& further = visit(to);
            reach.objects = std::max(reach.objects, further.objects);
            reach.cameras = std::max(reach.cameras, further.cameras + (damped ? 1 : 0));
            reach.flights.insert(further.flights.begin(), further.flights.end());
        }
        path_.pop_back();
        reach.objects += aspect == Aspect::Place ? 1 : 0;
        checkLength(id, reach);
        if (aspect == Aspect::Flight) {
            order_.push_back({groups_.at(id), {reach.flights.begin(), reach.flights.end()}});
            reach = {reach.objects, 0, {id}};
        }
        return reaches_[vertex] = std::move(reach);
    }

    const Scene& scene_;
    /// For each swarm that is not frozen, its group.
    std::map<ObjectId, std::vector<ObjectId>> groups_;
    std::map<Vertex, Reach> reaches_;
    std::vector<Vertex> path_;
    std::vector<BakeGroup> order_;
};

} // namespace

bool isRegionFor(const Object& object, ObjectId swarm) {
    if (const auto* prop = object.as<Prop>())
        return prop->obstacle || (!object.tracks.empty() && object.tracks.contains({objectNode, "obstacle"}));
    const auto* zone = object.as<Zone>();
    return zone && servesSwarm(object, swarm) &&
           (zone->rule != ZoneRule::MarksOnly || object.tracks.contains({objectNode, "rule"}));
}

bool isAttractorFor(const Object& object, ObjectId swarm) {
    const auto* attractor = object.as<Attractor>();
    return attractor && servesSwarm(object, swarm) && attractor->target.object != swarm;
}

bool servesSwarm(const Object& object, ObjectId swarm) {
    const std::optional<NodeRef> only = onlyFor(object);
    return only && (!*only || only->object == swarm);
}

bool goesWithBoids(const Scene& scene, const Object& object) {
    std::set<std::pair<ObjectId, bool>> passed;
    std::set<ObjectId> swarms;
    addBearers(scene, object, false, passed, swarms);
    return !swarms.empty();
}

std::vector<BakeGroup> bakeGroups(const Scene& scene) {
    return DependencyWalk(scene).run();
}

bool isStill(const Scene& scene, const Object& object) {
    bool still = object.tracks.empty() && !isLayered(object) && object.attachments.empty() && object.route.empty() &&
                 !(isCamera(object) && cameraOf(object).shake > 0);
    forEachReference(object, [&](NodeRef ref, Link link) {
        if (link == Link::Follows || link == Link::AimsAt)
            still = false;
        else if (link == Link::CarriedBy)
            still = still && ref.node == objectNode && isStill(scene, scene.at(ref.object));
    });
    return still;
}

} // namespace marey
