#include "core/swarm/flight/directions.h"

#include "core/swarm/flight/random.h"

namespace marey {

namespace {

QStringList stateNames(const Directions& directions) {
    QStringList names;
    std::ranges::transform(directions.states, std::back_inserter(names), &BoidState::name);
    return names;
}

} // namespace

std::optional<int> Directions::findState(const QString& name) const {
    const auto found = std::ranges::find(states, name, &BoidState::name);
    return found == states.end() ? std::nullopt : std::optional(static_cast<int>(found - states.begin()));
}

void checkDirections(const Directions& directions) {
    const QStringList names = stateNames(directions);
    for (const QString& name : names)
        if (name.trimmed().isEmpty() || names.count(name) > 1)
            throw Error(Tr::tr("Each state needs a name of its own."));
    for (const Transition& transition : directions.transitions)
        for (const QString& name : {transition.from, transition.to})
            if (!name.isEmpty() && !names.contains(name))
                throw Error(Tr::tr("A transition names the state “%1”, and there is none. The states are: %2.")
                                .arg(name, names.isEmpty() ? "–" : names.join(", ")));
}

Directions withImpliedStates(Directions directions, const FlightParams& params, bool land) {
    constexpr double startledAt = 1.5;
    if (directions.states.empty())
        directions.states.push_back({land ? Tr::tr("Flying") : Tr::tr("Moving"), stateColour(0)});
    if (!land)
        return directions;
    const QString flying = directions.states.front().name;
    const QString resting = uniqueName(Tr::tr("Resting"), stateNames(directions), ' ');
    directions.states.push_back(
        {resting, stateColour(countOf(directions.states)), {.maxSpeed = 0, .goalStrength = 0}, true});
    directions.transitions.insert(
        directions.transitions.end(),
        {{.from = flying, .to = resting, .seconds = params.flightTime / 2, .delay = params.flightTime},
         {.from = resting,
          .to = flying,
          .seconds = params.minGroundTime,
          .delay = params.maxGroundTime - params.minGroundTime},
         {.from = resting, .to = flying, .cue = Cue::Near, .distance = startledAt, .delay = 0.2}});
    return directions;
}

Vec3 stateColour(int place) {
    static const std::array<Vec3, 7> palette{{BoidState{}.colour,
                                              {1, 0.7, 0.25},
                                              {0.45, 0.85, 0.5},
                                              {0.95, 0.4, 0.4},
                                              {0.75, 0.55, 1},
                                              {0.3, 0.85, 0.85},
                                              {1, 0.6, 0.8}}};
    return palette[place % palette.size()];
}

Party partyOf(int boid, int count, int seed, double together) {
    // Each five in turn are a two and a three, or all alone.
    const int first = boid / 5 * 5;
    if (together <= 0 || chanceOf(seed, first, 0x9A27'0000) >= together)
        return {boid, 1};
    return boid < first + 2 ? Party{first, std::min(2, count - first)}
                            : Party{first + 2, std::min(3, count - first - 2)};
}

} // namespace marey
