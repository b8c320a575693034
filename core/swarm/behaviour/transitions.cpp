#include "core/swarm/behaviour/transitions.h"

namespace marey::solver {

namespace {

bool isAnyNear(std::span<const Triple> points, const Vec3f& place, float distance) {
    return std::ranges::any_of(
        points, [&](const Triple& point) { return (toVector(point) - place).squaredNorm() < distance * distance; });
}

/// A passer reaches a metre up and down.
bool isAnyNear(const Crowd& crowd, const Vec3f& place, float distance) {
    bool found = false;
    crowd.visitNear(flatOf(place), distance, [&](const Body& body) {
        const float rise = std::max(std::abs(body.level - place.y()) - 1, 0.0F);
        found = found || (body.place - flatOf(place)).squaredNorm() + rise * rise < distance * distance;
    });
    return found;
}

bool isNear(const Moment& moment, const StateChange& change, const Vec3f& place) {
    if (change.target < 0)
        return isAnyNear(moment.passers, place, change.distance) ||
               std::ranges::any_of(moment.step.rules.pulls, [&](const PullPoints& pull) {
                   return pull.strength < 0 &&
                          isAnyNear(pull.points, place, std::max(change.distance, 0.75F * pull.radius));
               });
    const Sighting& target = moment.targets[change.target];
    return target.boids.empty() ? (target.region.nearestTo(place) - place).norm() < change.distance
                                : isAnyNear(target.boids, place, change.distance);
}

/// Notes whether a transition's condition holds, and says whether it has only just begun to.
bool hasBegun(Mood& mood, int index, bool holds) {
    const std::uint64_t bit = std::uint64_t{1} << index;
    const bool held = (mood.cuesHeld & bit) != 0;
    mood.cuesHeld = holds ? mood.cuesHeld | bit : mood.cuesHeld & ~bit;
    return holds && !held;
}

bool hasLasted(const Moment& moment, const Boid& boid, const Mind& mind, int steps) {
    const Phase settled = moment.inputs.landsIn(mind.mood.state) ? Phase::Resting : Phase::Flying;
    const int lasted = moment.now + 1 - mind.mood.settledAt;
    return boid.phase() == settled && lasted > 0 && lasted % std::max(steps, 1) == 0;
}

bool isSetOff(const Moment& moment, int index, const Boid& boid, Mind& mind) {
    const StateChange& change = moment.script().changes[index];
    Mood& mood = mind.mood;
    const bool applies = (change.from < 0 || change.from == mood.state) && change.to != mood.state &&
                         (!change.needsLanding || moment.params.landing);
    if (!applies && change.cue != Cue::Enters)
        return false;
    switch (change.cue) {
    case Cue::After:
        return hasLasted(moment, boid, mind, change.steps);
    case Cue::At:
        return moment.now + 1 == std::max(change.steps, 1);
    case Cue::Enters:
        return change.target >= 0 &&
               hasBegun(mood, index,
                        moment.targets[change.target].region.holds(boid.position(), moment.params.planar)) &&
               applies;
    case Cue::Near:
        return hasBegun(mood, index, isNear(moment, change, boid.position()));
    case Cue::Arrives:
        return mind.hasJustArrived;
    case Cue::Neighbour:
        break;
    }
    return !mood.isFresh && isAnyNear(moment.changed[index], boid.position(), change.distance);
}

} // namespace

void heedCues(const Moment& moment, const Boid& boid, Mind& mind) {
    Mood& mood = mind.mood;
    const std::vector<StateChange>& changes = moment.script().changes;
    for (int index = 0; index < countOf(changes); ++index) {
        const StateChange& change = changes[index];
        const int to = change.to < 0 ? mood.stateBefore : change.to;
        // Drawing again while it waits would favour the short delays.
        if (!isSetOff(moment, index, boid, mind) || to == mood.state || (mood.next == to && mood.nextBy == index))
            continue;
        const Vec3f dice = (moment.noise(Draw::Answer, boid.id(), moment.now * 64 + index).array() + 1) / 2;
        const int due = moment.now + 1 + roundToInt(dice.y() * change.delay);
        if (dice.x() < change.chance && (mood.next < 0 || due < mood.nextAt))
            std::tie(mood.next, mood.nextBy, mood.nextAt) = std::tuple(to, index, due);
    }
}

void enterState(Mood& mood, int state, int now, const Script& script) {
    mood = {.state = state, .stateBefore = mood.state, .isFresh = true, .settledAt = now, .cuesHeld = mood.cuesHeld};
    // One that is still near is set off anew, but one that is still in a zone has not entered it.
    for (int index = 0; index < countOf(script.changes); ++index)
        if (script.changes[index].cue == Cue::Near)
            hasBegun(mood, index, false);
}

bool spreadsFrom(const StateChange& change, const Mood& neighbour) {
    return change.cue == Cue::Neighbour && neighbour.isFresh &&
           (change.to < 0 ? change.from < 0 || change.from == neighbour.stateBefore : change.to == neighbour.state);
}

} // namespace marey::solver
