#pragma once

#include "core/base/progress.h"
#include "core/swarm/flight/inputs.h"

namespace marey {

namespace solver {
class WalkableGround;
}

/// A swarm's flight as far as it has been solved, with what it was solved from.
struct Bake {
    /// The key of the cache: the whole group's inputs.
    Shared<FlightGroup> inputs{};
    Shared<Flight> flight{};
    /// It has all of its keys.
    bool complete = false;
    int steps = 0;
    double meanNeighbours = 0;
    /// Null unless its bodies are solid.
    std::shared_ptr<const solver::WalkableGround> ground{};
    /// The goals that some boid found no way to.
    std::vector<NodeRef> unreachable{};
    /// An earlier flight, shown where this one has not come yet, so that the flock never blinks out.
    Shared<Flight> standIn{};
    /// Why it cannot be baked; empty if it can.
    QString problem{};

    /// The scene time that the flight has reached.
    std::optional<double> reached() const;
    /// The flight to show at a time; it has no poses if there is nothing to show yet.
    const Flight& shownAt(double time) const;
};

/// Who wants a bake, and how much of it.
struct BakeRequest {
    Progress progress{};
    /// Gets what there is so far, about ten times a second.
    std::function<void(std::vector<Bake>)> partial{};
    /// Only what plays within this is solved and kept.
    TimeSpan span{-limits::time, 2 * limits::time};
    /// Is told before a member's flight loses so many of its first keys.
    std::function<void(int member, const Flight& flight, int count)> dropping{};
};

/// Solves a group, and returns a bake for each of its members.
std::vector<Bake> solveGroup(const Shared<FlightGroup>& group, const BakeRequest& request = {});

} // namespace marey
