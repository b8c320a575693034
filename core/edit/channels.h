#pragma once

#include "core/edit/lane_edits.h"

namespace marey {

/// One curve of the curve editor: one number of one track.
struct CurveChannel {
    LaneAddress address;
    int channel = 0;
    /// 0, 1 or 2 for a vector's X, Y or Z; -1 for a lone number.
    int axis = -1;
    QString label{};
    QString unit{};
    /// From the track's numbers to `unit`: a take's own lengths are shown in metres.
    double scale = 1;

    bool isAngle() const { return unit == "°"; }

    bool operator==(const CurveChannel&) const = default;
};

/// The keyed channels of the given nodes. A character stands for its root too.
std::vector<CurveChannel> channelsOf(const Scene& scene, std::span<const NodeRef> nodes);

/// Adds `amount`, in the curve's unit, to the chosen keys of its track, on its channel only.
LaneEdit raiseKeys(const LaneEdit& start, const CurveChannel& curve, double amount);

/// Adds a key at a scene time, with `value` on this curve and the played values on the track's others.
LaneEdit addCurveKey(const Scene& scene, const CurveChannel& curve, double time, double value);

/// Sets the slope, in the curve's unit a second, on one side of a key. The other side follows unless the handle is or
/// gets `broken`.
Scene setCurveSlope(const Scene& scene, const CurveChannel& curve, int key, bool leaving, double slope, bool broken);

/// Replaces each of the tracks by what `restyle` makes of it.
Scene restyleTracks(const Scene& scene, const LaneSelection& keys,
                    const std::function<Track(const Track&, const KeyIndices&)>& restyle);

} // namespace marey
