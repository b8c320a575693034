#pragma once

#include "core/edit/edits.h"

namespace marey {

/// Adds an object to the scene, and returns its id.
ObjectId addTo(Scene& scene, Object object);

/// 564 frames in five shots, with music: a walker crosses two streams of people, and climbs to a gate.
Scene gateExample();
/// 240 frames: birds circle a walker who crosses a square, past a tower and a crowd, with a cut between two cameras.
Scene squareExample();
/// 600 frames: a camera flies into a colonnade and round a walker, with a cut to one that tracks it.
Scene flyThroughExample();

} // namespace marey
