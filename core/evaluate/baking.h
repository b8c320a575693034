#pragma once

#include "core/scene/scene.h"

namespace marey {

/// Swarms that bake together, and what from.
struct BakeOrder {
    std::vector<ObjectId> swarms;
    /// One for each swarm; none if there is a problem.
    Shared<FlightGroup> inputs{};
    QString problem{};
};

/// What must be solved for the scene's swarms that are not frozen.
std::vector<BakeOrder> bakeOrders(const Scene& scene);

/// The scene with every bake complete, solving those that it does not have already. Throws if one cannot be made.
Scene withCompleteBakes(Scene scene, const Progress& progress = {});

/// Stores a swarm's complete bake in the project, as keys.
Scene freezeSwarm(const Scene& scene, ObjectId id, const Bake& bake);
Scene unfreezeSwarm(const Scene& scene, ObjectId id);

} // namespace marey
