#pragma once

#include "core/edit/lane_content.h"

namespace marey {

extern const LaneType markersLaneType;

/// On the frame nearest to its time, in place of any that is there. Without a name it gets a number.
LaneEdit addTimeMarker(const Scene& scene, TimeMarker marker);

/// A marker on each of a sound's beats, in its own seconds, that is heard and has none yet. Those of music go on the
/// frames that the edit shows with them. Throws if none is heard.
LaneEdit withBeatMarkers(const Scene& scene, ObjectId sound, std::span<const double> beats);

/// The shift, near to `seconds` by `reach`, that brings one of these times onto a marker; otherwise `seconds`.
double snappedToMarkers(const Scene& scene, std::span<const double> times, double seconds, double reach);

} // namespace marey
