#pragma once

#include "core/scene/edits.h"

namespace marey {

/// 600 frames: a camera flies into a colonnade and round a walker, with a cut to one that tracks it.
Scene flyThroughExample();

} // namespace marey
