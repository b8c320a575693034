#pragma once

#include "core/swarm/behaviour/moment.h"

namespace marey::solver {

/// Sets the state that a boid is to go into next, if a transition is set off for it and comes sooner than any other.
void heedCues(const Moment& moment, const Boid& boid, Mind& mind);

/// Takes effect from the step `now`.
void enterState(Mood& mood, int state, int now, const Script& script);

/// Whether a neighbour's having gone from one state into another sets this transition off.
bool spreadsFrom(const StateChange& change, const Mood& neighbour);

} // namespace marey::solver
