#pragma once

#include "core/evaluate/evaluator.h"
#include "core/evaluate/figure.h"

namespace marey {

struct EvaluationOptions {
    FigureStyle figureStyle = FigureStyle::Sticks;
    /// Lists each part of each boid as a named node too, which drawing does not need.
    bool boidNodes = false;
    /// None means every object.
    ObjectId only = ObjectId::None;
    /// Boids have their states' colours, where their swarm asks for that.
    bool stateColours = false;
};

/// Every object's nodes, and the looks of those that are visible.
Frame evaluate(const Evaluator& now, EvaluationOptions options = {});

} // namespace marey
