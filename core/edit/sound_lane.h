#pragma once

#include "core/edit/lane_content.h"

namespace marey {

/// A sound's lane has one item, itself.
extern const LaneType soundLaneType;

} // namespace marey
