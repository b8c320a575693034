#pragma once

#include "core/evaluate/evaluator.h"
#include "core/evaluate/figure.h"
#include "core/evaluate/sight.h"

namespace marey {

struct EvaluationOptions {
    /// What characters show as that have no skin, and no look of their own.
    Look usualLook = Look::Body;
    /// Lists each part of each boid as a named node too, which drawing does not need.
    bool boidNodes = false;
    /// None means every object.
    ObjectId only = ObjectId::None;
    /// Boids have their states' colours, where their swarm asks for that.
    bool stateColours = false;
    /// Routes' lines and footprints, which take as long as the routes are.
    bool routeGuides = true;
    /// The scene time at which to ask what is visible, if that is another.
    std::optional<double> visibleAt{};
    /// Is called once all but the swarms is in the frame. Boids that its answer does not heed are then neither posed
    /// nor added.
    std::function<Sight(const Frame&)> sightOf{};
};

/// Every object's nodes, and the looks of those that are visible.
Frame evaluate(const Evaluator& now, const EvaluationOptions& options = {});

/// The object whose settings are in force at a time; null if the defaults are.
const Object* environmentIn(const Scene& scene, double time);
Environment environmentAt(const Evaluator& now);

} // namespace marey
