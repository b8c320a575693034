#pragma once

#include "core/evaluate/caches.h"
#include "core/scene/scene.h"

namespace marey {

/// Swarms that bake together, and what from.
struct BakeOrder {
    std::vector<ObjectId> swarms;
    /// One for each swarm; none if there is a problem, or while it waits. If the caches have a bake of equal inputs,
    /// these are the very same, so that comparing pointers tells.
    Shared<FlightGroup> inputs{};
    QString problem{};
    /// Its inputs cannot be sampled until another order's bake is complete.
    bool waits = false;
    /// Another order's inputs depend on its bake.
    bool isAwaited = false;
};

/// What a scene's caches should hold.
struct CachePlan {
    /// For every swarm.
    std::map<ObjectId, Shared<Troupe>> troupes;
    std::vector<BakeOrder> orders;
    Arrangements arrangements;
};

/// Solves the characters, builds the gaits and samples the inputs, which can take long; it solves no flight.
CachePlan planCaches(const Scene& scene, const Caches& known = {}, const Progress& progress = {});

/// Whether the caches have this order's bakes, complete or begun.
bool holdsOrder(const Caches& caches, const BakeOrder& order);

/// Complete caches for a scene, with what `known` has that still holds. Throws if a bake cannot be made.
Caches completeCaches(const Scene& scene, const Caches& known = {}, const Progress& progress = {});

/// The same, but only good for the frames within a span, where it gives just what complete ones do. Its flights are
/// solved no further, and keep no more keys, than those need.
Caches cachesFor(TimeSpan span, const Scene& scene, const Caches& known = {}, const Progress& progress = {});

} // namespace marey
