#pragma once

#include "core/swarm/behaviour/moment.h"

#include <deque>

namespace marey::solver {

/// Takes boids away at sinks, and brings them back at sources. Those that are present fill the first rows.
class Turnover {
public:
    /// Is given a boid that stands in its source, and says whether it can stay there.
    using Admission = std::function<bool(const Boid& boid, Mind& mind)>;

    /// Marks those as absent that wait for a source, and returns how many are left.
    int start(const FlightInputs& inputs, std::span<Mind> minds);

    /// Removes those that have gone into a sink, and returns how many are left.
    int drain(const Moment& moment, const BoidColumns& boids, int count, std::span<Mind> minds);

    /// Adds those that are due, and returns how many there are then.
    int feed(const Moment& moment, const BoidColumns& boids, int count, std::span<Mind> minds, const Admission& admits);

private:
    struct Absentee {
        int id;
        int backFrom;
    };

    bool bring(const Moment& moment, const Spring& spring, const Boid& boid, Mind& mind, const Admission& admits) const;

    /// In the order in which they come.
    std::deque<Absentee> absent_;
    /// For each source, the boids that it has yet to give.
    std::vector<float> owed_;
};

} // namespace marey::solver
