#pragma once

#include "core/base/progress.h"
#include "core/evaluate/evaluator.h"

namespace marey {

/// The object, or a character's hips or root, since its own origin may lie far from its figure.
NodeRef bodyNodeOf(const Object& object);

/// Samples a scene for each step of one swarm's solver. It refers to all that it is given.
class StepSampler {
public:
    StepSampler(const Scene& scene, const Caches& caches, ObjectId swarm, std::span<const ObjectId> group,
                const Progress& progress);

    const Scene& scene() const { return start_.scene(); }

    const Object& swarm() const { return swarm_; }

    const FlightParams& params() const { return params_; }

    /// At the first key. Characters may look at these boids, so the boids see them without that.
    const Evaluator& start() const { return start_; }

    /// A swarm's place in the group, or −1.
    int memberOf(ObjectId id) const;

    template <class Sample>
    PerStep<std::invoke_result_t<Sample, Evaluator>> perStep(bool moves, const Sample& valueAt) const {
        PerStep<std::invoke_result_t<Sample, Evaluator>> sampled;
        for (int step = 0; step < (moves ? std::max(params_.stepCount(), 1) : 1); ++step) {
            progress_.check();
            sampled.values.push_back(valueAt(start_.at(params_.stepTime(step))));
        }
        // Keys that change nothing here, such as a colour's, must not look like new inputs.
        if (std::ranges::count(sampled.values, sampled.values.front()) == countOf(sampled.values))
            sampled.values.resize(1);
        return sampled;
    }

    /// Of a zone, a source, a sink or a prop, which has no strength while it is no obstacle. Any other node is a small
    /// ball.
    PerStep<Region> regionOf(NodeRef node) const;

private:
    const Object& swarm_;
    FlightParams params_;
    Evaluator start_;
    std::span<const ObjectId> group_;
    const Progress& progress_;
};

Region placedRegion(const Affine& world, Shape shape, const Vec3& size, bool inside, double strength);

/// Of one of a swarm's boids, at its largest.
BodySize bodySizeOf(const Object& swarm);

} // namespace marey
