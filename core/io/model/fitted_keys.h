#pragma once

#include "core/io/model/source_scene.h"

namespace marey {

/// `style` with the source's keys and interpolation. Where our curve between two of them would stray from what the
/// source plays, keys are added on frames at `rate` until it does not.
Track fittedTrack(Track style, const SourceKeys& keys, double rate);

} // namespace marey
