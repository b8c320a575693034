#pragma once

#include "core/animation/arrangement.h"
#include "core/base/ids.h"
#include "core/swarm/body/phases.h"
#include "core/swarm/solver/bake.h"

namespace marey {

struct SwarmCache {
    /// None for a frozen swarm.
    std::optional<Bake> bake{};
    Shared<Troupe> troupe{};
    /// Copies share this, and so each other's checkpoints.
    std::shared_ptr<PhaseLog> phases = std::make_shared<PhaseLog>();
};

using Arrangements = std::map<ObjectId, std::shared_ptr<const Arrangement>>;

/// Thrown where a boid is asked for before its swarm is baked, if the caches are strict.
class NotBaked : public std::exception {};

/// What takes long to derive from a scene. It stands beside the scene, and may lag behind it: it is no part of its
/// value, its history or its file.
struct Caches {
    std::map<ObjectId, SwarmCache> swarms{};
    /// For characters that are not plain. Without one that suits it, the Evaluator solves a character itself.
    Arrangements arrangements{};
    /// Otherwise a boid without a flight is taken to be where its swarm is.
    bool strict = false;

    static const Caches& none() {
        static const Caches empty;
        return empty;
    }

    /// Without the arrangements, which may be outdated or another scene's. The Evaluator then solves characters
    /// exactly.
    Caches withoutArrangements() const { return {swarms, {}, strict}; }

    const SwarmCache* find(ObjectId swarm) const {
        const auto found = swarms.find(swarm);
        return found == swarms.end() ? nullptr : &found->second;
    }

    /// Null if there is none.
    const Bake* bakeOf(ObjectId swarm) const {
        const SwarmCache* cache = find(swarm);
        return cache && cache->bake ? &*cache->bake : nullptr;
    }
};

} // namespace marey
