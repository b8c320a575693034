#pragma once

#include "core/edit/edits.h"

namespace marey {

/// 240 frames: birds circle a walker who crosses a square, past a tower and a crowd, with a cut between two cameras.
Scene squareExample();
/// 600 frames: a camera flies into a colonnade and round a walker, with a cut to one that tracks it.
Scene flyThroughExample();

} // namespace marey
