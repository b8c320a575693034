#pragma once

#include "core/base/progress.h"
#include "core/swarm/solver/inputs.h"

namespace marey {

/// A swarm's flight as far as it has been solved, with what it was solved from.
struct Bake {
    /// The key of the cache: the whole group's inputs.
    Shared<FlightGroup> inputs{};
    Shared<Flight> flight{};
    bool complete = false;
    int steps = 0;
    double meanNeighbours = 0;
    /// An earlier flight, shown where this one has not come yet, so that the flock never blinks out.
    Shared<Flight> standIn{};
    /// Why it cannot be baked; empty if it can.
    QString problem{};

    /// The scene time that the flight has reached.
    std::optional<double> reached() const;
    /// The flight to show at a time; it has no poses if there is nothing to show yet.
    const Flight& shownAt(double time) const;
};

/// Solves a group, and returns a bake for each of its members. `partial` gets what there is so far, about ten times a
/// second.
std::vector<Bake> solveGroup(const Shared<FlightGroup>& group, const Progress& progress = {},
                             const std::function<void(std::vector<Bake>)>& partial = {});

} // namespace marey
