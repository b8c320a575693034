#include "core/swarm/solver/bake.h"

#include "core/swarm/solver/flock.h"

#include <QElapsedTimer>

namespace marey {

std::optional<double> Bake::reached() const {
    return flight->poses.empty() ? std::nullopt : std::optional(flight->times->back());
}

const Flight& Bake::shownAt(double time) const {
    const std::optional<double> end = reached();
    return complete || standIn->poses.empty() || (end && time <= *end) ? *flight : *standIn;
}

std::vector<Bake> solveGroup(const Shared<FlightGroup>& group, const Progress& progress,
                             const std::function<void(std::vector<Bake>)>& partial) {
    std::vector<Flock> flocks(group->begin(), group->end());
    const auto bakes = [&] {
        const bool complete = std::ranges::all_of(flocks, &Flock::isDone);
        std::vector<Bake> all;
        all.reserve(flocks.size());
        for (const Flock& flock : flocks)
            all.push_back({group, flock.flight(), complete, flock.steps(), flock.meanNeighbours()});
        return all;
    };
    double total = 0;
    for (const FlightInputs& inputs : *group)
        total += inputs.fixed().stepCount();
    QElapsedTimer sinceShown;
    sinceShown.start();
    for (int done = 0; done < total; ++done) {
        progress.report(done, total);
        // The flock that is furthest behind goes next, so each sees the others at most a step away.
        std::ranges::min_element(flocks, {}, [](const Flock& flock) {
            return std::pair(flock.isDone(), flock.time());
        })->advance(flocks);
        if (partial && sinceShown.hasExpired(100)) {
            partial(bakes());
            sinceShown.start();
        }
    }
    return bakes();
}

} // namespace marey
