#pragma once

#include "core/evaluate/figure.h"
#include "core/scene/scene.h"

namespace marey {

struct EvaluationOptions {
    FigureStyle figureStyle = FigureStyle::Sticks;
    /// Lists each part of each boid as a named node too, which drawing does not need.
    bool boidNodes = false;
};

/// A scene at one moment. It is pure: no result depends on what was asked before.
/// It refers to the scene, which must outlive it.
class Evaluation {
public:
    Evaluation(const Scene& scene, double time, EvaluationOptions options = {})
        : scene_(&scene), time_(time), options_(options) {}

    const Scene& scene() const { return *scene_; }

    double time() const { return time_; }

    const EvaluationOptions& options() const { return options_; }

    Frame& frame() { return frame_; }

    /// Adds an object's nodes, and its looks if it is visible.
    void add(const Object& object);
    /// For the kinds: adds the object's own node, and returns its world transform.
    Affine addObjectNode(const Object& object);

    /// The world transform of an object or a joint at any time.
    Affine worldOf(NodeRef ref, double time) const;
    /// As worldOf, but a swarm stands for its flock's centre.
    Affine targetOf(NodeRef ref, double time) const;

private:
    const Scene* scene_;
    double time_;
    EvaluationOptions options_;
    Frame frame_;
};

Frame evaluate(const Scene& scene, double time, EvaluationOptions options = {});

} // namespace marey
