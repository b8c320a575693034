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

std::vector<Bake> solveGroup(const Shared<FlightGroup>& group, const BakeRequest& request) {
    // A tweener blends two keys to either side.
    constexpr int keysBeyond = 2;
    constexpr int keysDroppedAtOnce = 8;
    using solver::Flock;
    std::vector<Flock> flocks;
    flocks.reserve(group->size());
    for (const FlightInputs& inputs : *group)
        flocks.emplace_back(inputs, std::span<const Flock>(flocks));
    bool dropped = false;
    const auto bakes = [&] {
        const bool complete = !dropped && std::ranges::all_of(flocks, &Flock::isDone);
        std::vector<Bake> all;
        all.reserve(flocks.size());
        for (const Flock& flock : flocks)
            all.push_back({group, flock.flight(), complete, flock.steps(), flock.meanNeighbours(), flock.ground(),
                           flock.unreachable()});
        return all;
    };
    const auto hasEnough = [&](const Flock& flock) {
        return flock.isDone() || flock.keysAfter(request.span.end) >= keysBeyond;
    };
    double total = 0;
    for (const FlightInputs& inputs : *group)
        total += inputs.fixed().stepCount();
    QElapsedTimer sinceShown;
    sinceShown.start();
    for (int done = 0; !std::ranges::all_of(flocks, hasEnough); ++done) {
        request.progress.report(done, total);
        // The flock that is furthest behind goes next, so each sees the others at most a step away.
        const auto next = std::ranges::min_element(
            flocks, {}, [](const Flock& flock) { return std::pair(flock.isDone(), flock.time()); });
        next->advance(flocks);
        if (const int past = next->keysBefore(request.span.start) - keysBeyond; past >= keysDroppedAtOnce) {
            if (request.dropping)
                request.dropping(static_cast<int>(next - flocks.begin()), next->flight(), past);
            next->dropFirstKeys(past);
            dropped = true;
        }
        if (request.partial && sinceShown.hasExpired(100)) {
            request.partial(bakes());
            sinceShown.start();
        }
    }
    return bakes();
}

} // namespace marey
