#pragma once

#include "core/base/progress.h"
#include "core/edit/gizmo_target.h"

namespace marey {

bool isBoid(const Scene& scene, NodeRef node);

/// The edit of its swarm that changes one boid.
ValueEdit boidEditOf(const Scene& scene, NodeRef boid, const std::function<void(BoidEdit&)>& change);
Scene withBoidsHidden(Scene scene, std::span<const NodeRef> boids);
/// All but those that characters were made of.
Scene withBoidsShown(const Scene& scene, ObjectId swarm);

/// Adds a character that looks and moves as a boid does, with that motion as a clip too, and hides the boid. The caches
/// must be complete.
Scene withBoidAsCharacter(const Evaluator& now, NodeRef boid, const Progress& progress = {});

/// Nudges one boid.
class BoidMover : public GizmoTarget {
public:
    BoidMover(const Evaluator& now, NodeRef boid);

    ValueEdits moved(const Vec3& metres) const override;

    ValueEdits turned(int /*axis*/, double /*degrees*/) const override { return {}; }

private:
    Scene scene_;
    NodeRef boid_;
};

} // namespace marey
