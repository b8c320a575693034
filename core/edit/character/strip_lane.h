#pragma once

#include "core/edit/lane_types.h"

namespace marey {

/// The strips of a character's base, and of each of its layers. A layer has this lane even while it holds keys.
extern const LaneType stripsLaneType;

} // namespace marey
