#pragma once

#include "core/keys/track.h"

namespace marey {

/// One channel as it plays over a span of the track's time, as (time, value) points for a picture
/// `pixels` wide: at most three to a pixel, and every peak among them.
std::vector<Vec2> curvePoints(const Track& track, int channel, TimeSpan span, int pixels);

} // namespace marey
