#include "core/swarm/body/troupe.h"

#include "core/math/splines.h"
#include "core/swarm/flight/directions.h"
#include "core/swarm/flight/random.h"

namespace marey {

namespace {

/// As a share of the take's own.
constexpr double leastCadence = 0.75;
constexpr std::uint32_t castDraw = 0xCA57'0000;

} // namespace

double Role::movingAt(double speed) const {
    return easeInOut(speed / (0.6 * walk->speed()));
}

double Role::runningAt(double speed) const {
    const double gap = std::max(run->speed() - walk->speed(), 0.5 * walk->speed());
    return run == walk ? 0 : easeInOut(((speed - walk->speed()) / gap - 0.35) / 0.3);
}

double Role::cadenceOf(const Travel& travel, double scale) const {
    const double speed = travel.distance / travel.seconds / scale;
    const Cycle& gait = gaitAt(speed);
    // As people do, it goes faster by longer strides and by quicker ones alike, and takes short ones on stairs.
    const double slope = std::abs(travel.drivers[3]) / std::max<double>(travel.speed, 0.1);
    const double stride =
        gait.metres * std::clamp(std::sqrt(speed / gait.speed()), 0.1, 1.05) / (1 + 1.5 * std::min(slope * slope, 0.5));
    const double byTurn = std::min(std::abs(travel.drivers[0]) / 110.0, 1.25 / gait.seconds);
    return std::max({speed / stride, byTurn, leastCadence / gait.seconds});
}

int Troupe::memberOf(int boid) const {
    // Each run of as many walkers as there are figures has them all.
    const int size = countOf(cast);
    return size < 2
               ? 0
               : (boid + static_cast<int>(chanceOf(seed, boid / size, castDraw) * static_cast<float>(size))) % size;
}

Role Troupe::roleOf(int boid, int state) const {
    const Gaits& gaits = gaitsOf(boid);
    const Repertoire& repertoire = states[state < countOf(states) ? state : 0];
    const auto choose = [&](const std::vector<int>& places, const Cycle& own, std::uint32_t draw) {
        const float chance = places.size() > 1 ? chanceOf(seed, boid, castDraw + draw) : 0;
        const int place = places[static_cast<std::size_t>(chance * static_cast<float>(places.size())) % places.size()];
        return place < 0 ? &own : &gaits.further[place];
    };
    const bool isAlone = repertoire.standsInCompany && partyOf(boid, count, seed, together).size == 1;
    const Cycle* walk = choose(repertoire.walks, gaits.walk, 2);
    const Cycle* run = choose(repertoire.runs, gaits.run, 3);
    return {isAlone ? &gaits.idle : choose(repertoire.stands, gaits.idle, 1), walk, run->poses.empty() ? walk : run};
}

double Troupe::longestStride() const {
    double longest = 0;
    for (const Shared<Gaits>& gaits : cast) {
        longest = std::max({longest, gaits->walk.seconds, gaits->run.seconds});
        for (const Cycle& cycle : gaits->further)
            longest = std::max(longest, cycle.metres > 0 ? cycle.seconds : 0);
    }
    return longest / leastCadence;
}

} // namespace marey
