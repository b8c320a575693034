#pragma once

#include "core/swarm/solver/grid.h"

namespace marey {

/// One swarm in the solver: its boids, stepped through time, and the keys laid so far.
class Flock {
public:
    /// The inputs must outlive it.
    explicit Flock(const FlightInputs& inputs);

    bool isDone() const { return step_ >= inputs_->fixed().stepCount(); }

    int steps() const { return step_; }

    double time() const { return inputs_->fixed().stepTime(step_); }

    /// Over all boids and steps so far.
    double meanNeighbours() const;

    /// Takes one step. `group` has the flocks that pulls may refer to.
    void advance(std::span<const Flock> group);
    /// The keys laid so far.
    Flight flight() const;

private:
    std::vector<Pull> pullsNow(std::span<const Flock> group) const;
    /// The poses whose times fall within the step that is about to be taken, and how far into it.
    std::vector<std::pair<std::vector<BoidKey>, float>> keysDue() const;

    void lay(std::vector<BoidKey> pose);

    const FlightInputs* inputs_;
    std::optional<Terrain> terrain_;
    std::vector<Boid> boids_;
    FlockGrid grid_;
    int step_ = 0;
    std::uint64_t neighbours_ = 0;
    std::vector<SharedArray<BoidKey>> poses_;
};

} // namespace marey
