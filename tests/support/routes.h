#pragma once

#include "core/route/walk/walk.h"

namespace marey {

/// On the floor, through these values of x and z.
Route routeThrough(const std::vector<Vec2>& places, double speed = 1.3);
/// Straights and arcs of a radius from 1 m up, for about so many seconds. Every fifth point is timed, on a frame at 30
/// fps, to a pace within 12% of `speed`.
Route randomRoute(unsigned seed, double speed, double seconds);
/// Legs of 4 m, with right angles to the left and to the right.
Route cornerCourse(double speed);

/// The locomotion folder's takes of these names; without names, all of them.
Takes locomotionTakes(const QStringList& names = {});
/// On the first take's figure, for as long as the route takes.
WalkOrder walkOrderOf(const Route& route, const Takes& takes);
Take takeOfWalk(const WalkOrder& order, const Walk& walk);

/// Steps of 17 by 29 cm that rise along Z from `start`, and a landing of 5 m.
Ground stairsFrom(double start, int steps);
/// It rises along Z from `start` for 6 m, and has a landing of 5 m.
Ground rampFrom(double start, double height);

} // namespace marey
