#include "core/evaluate/baking.h"

#include "core/evaluate/bodies.h"
#include "core/evaluate/flight_inputs.h"
#include "core/evaluate/played_take.h"
#include "core/evaluate/routes.h"
#include "core/evaluate/troupes.h"
#include "core/scene/dependencies.h"
#include "core/scene/references.h"

#include <algorithm>
#include <set>

namespace marey {

namespace {

/// Why the takes of some crowds give no cycles.
using GaitProblems = std::map<ObjectId, QString>;

/// Such a crowd cannot be baked; a frozen one goes on with our own walk.
Shared<Troupe> usableTroupe(const Scene& scene, const Caches& known, const Object& swarm, GaitProblems& problems) {
    Troupe troupe;
    try {
        troupe = troupeOf(scene, swarm);
    } catch (const Error& error) {
        problems[swarm.id] = error.cause();
        troupe = troupeOf(scene, {.data = Swarm{.model = Creature::Walker}});
    }
    troupe = onItsGround(std::move(troupe), scene, swarm);
    const SwarmCache* old = known.find(swarm.id);
    return old && *old->troupe == troupe ? old->troupe : Shared<Troupe>(std::move(troupe));
}

bool isBaked(const Caches& caches, const BakeOrder& order) {
    return holdsOrder(caches, order) && caches.bakeOf(order.swarms.front())->complete;
}

BakeOrder orderFor(const Scene& scene, const Caches& known, const BakeGroup& group, std::span<const BakeOrder> earlier,
                   const GaitProblems& problems, const Progress& progress) {
    for (const BakeOrder& other : earlier)
        if (std::ranges::count(group.after, other.swarms.front()) > 0 && !isBaked(known, other))
            return {group.swarms, {}, other.problem, true};
    FlightGroup inputs;
    for (const ObjectId id : group.swarms) {
        try {
            checkObject(scene, scene.at(id));
            if (problems.contains(id))
                throw Error(problems.at(id));
            inputs.push_back(sampleInputs(scene, known, id, group.swarms, progress));
        } catch (const Error& error) {
            return {group.swarms, {}, Tr::tr("In the object “%1”: %2").arg(scene.at(id).name, error.cause())};
        }
    }
    const Bake* old = known.bakeOf(group.swarms.front());
    return {group.swarms, old && *old->inputs == inputs ? old->inputs : Shared<FlightGroup>(std::move(inputs))};
}

/// The objects that refer to another.
std::vector<const Object*> referrersOf(const Scene& scene, ObjectId id) {
    std::vector<const Object*> referrers;
    for (const Shared<Object>& object : scene.objects)
        forEachReference(*object, [&](NodeRef ref, Link /*link*/) {
            if (ref.object == id && object->id != id)
                referrers.push_back(object.get());
        });
    return referrers;
}

/// What must be known of these swarms' flights to show a span. Bodies and onion skins look a little to either side, a
/// walker a stride further, and a damped camera looks back. Anything else that refers to them may look back all the
/// way: an attachment to its handover, or a planted foot to where it came down.
TimeSpan spanNeededOf(std::span<const ObjectId> swarms, const Scene& scene, const Caches& caches, TimeSpan shown) {
    double glance = 0.5;
    for (const ObjectId swarm : swarms)
        glance = std::max(glance, 0.5 + caches.swarms.at(swarm).troupe->longestStride());
    const double longestGlance = glance + 1.5;
    TimeSpan needed{shown.start - glance, shown.end + glance};
    for (const ObjectId swarm : swarms) {
        for (const Object* other : referrersOf(scene, swarm)) {
            const auto* camera = other->as<Camera>();
            const bool isPlain = other->attachments.empty() && referrersOf(scene, other->id).empty();
            if (camera && isPlain)
                needed.start =
                    std::min(needed.start, shown.start - glance - camera->aimDamping - camera->followDamping);
            else if (!isPlain || !(servesSwarm(*other, swarm) || other->as<Attractor>()))
                return {-limits::time, shown.end + longestGlance};
        }
    }
    return needed;
}

/// Solves an order into the caches, which have its gaits: whole, or for the span that is shown.
void solveOrder(const Scene& scene, const BakeOrder& order, std::optional<TimeSpan> shown, const Progress& progress,
                Caches& caches) {
    BakeRequest request{progress};
    if (shown && !order.isAwaited)
        request.span = spanNeededOf(order.swarms, scene, caches, *shown);
    std::vector<CycleSettings> cyclings;
    for (const ObjectId id : order.swarms) {
        caches.swarms[id].bake.reset();
        cyclings.push_back(FlockBodies({scene, 0, caches}, scene.at(id), false).cycling());
    }
    // Wings and legs depend on all of the way so far.
    request.dropping = [&](int member, const Flight& flight, int count) {
        caches.swarms[order.swarms[member]].phases->passOver(flight, cyclings[member], count);
    };
    const std::vector<Bake> bakes = solveGroup(order.inputs, request);
    for (std::size_t member = 0; member < bakes.size(); ++member)
        caches.swarms[order.swarms[member]].bake = bakes[member];
}

Caches filledCaches(const Scene& scene, std::optional<TimeSpan> shown, const Caches& known, const Progress& progress) {
    // With phase logs of their own, so that an export and the viewport do not send each other back to checkpoints.
    Caches caches;
    for (const ObjectId id : scene.idsWhere(needsBake))
        if (const Bake* bake = known.bakeOf(id))
            caches.swarms[id].bake = *bake;
    std::set<ObjectId> solved;
    for (bool waiting = true; std::exchange(waiting, false);) {
        const CachePlan plan = planCaches(scene, caches, progress);
        caches.arrangements = plan.arrangements;
        for (const auto& [id, arrangement] : plan.arrangements)
            checkPlayable(scene.at(id), *arrangement);
        for (const auto& [id, troupe] : plan.troupes)
            caches.swarms[id].troupe = troupe;
        for (const BakeOrder& order : plan.orders) {
            if (!order.problem.isEmpty())
                throw Error(order.problem);
            waiting = waiting || order.waits;
            if (!order.waits && !isBaked(caches, order) && solved.insert(order.swarms.front()).second)
                solveOrder(scene, order, shown, progress, caches);
        }
    }
    return caches;
}

} // namespace

CachePlan planCaches(const Scene& scene, const Caches& known, const Progress& progress) {
    CachePlan plan;
    for (const ObjectId id : scene.idsWhere(isLayered)) {
        progress.check();
        plan.arrangements[id] = Arrangement::of(scoreOnGround(scene, scene.at(id)));
    }
    const Caches current{known.swarms, plan.arrangements};
    GaitProblems problems;
    for (const ObjectId id : scene.swarms())
        plan.troupes[id] = usableTroupe(scene, known, scene.at(id), problems);
    for (const BakeGroup& group : bakeGroups(scene)) {
        for (BakeOrder& earlier : plan.orders)
            earlier.isAwaited = earlier.isAwaited || std::ranges::count(group.after, earlier.swarms.front()) > 0;
        plan.orders.push_back(orderFor(scene, current, group, plan.orders, problems, progress));
    }
    return plan;
}

bool holdsOrder(const Caches& caches, const BakeOrder& order) {
    return std::ranges::all_of(order.swarms, [&](ObjectId id) {
        const Bake* bake = caches.bakeOf(id);
        return bake && bake->inputs.get() == order.inputs.get();
    });
}

Caches completeCaches(const Scene& scene, const Caches& known, const Progress& progress) {
    return filledCaches(scene, std::nullopt, known, progress);
}

Caches cachesFor(TimeSpan span, const Scene& scene, const Caches& known, const Progress& progress) {
    return filledCaches(scene, span, known, progress);
}

} // namespace marey
