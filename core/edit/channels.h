#pragma once

#include "core/edit/lane_edits.h"
#include "core/evaluate/evaluator.h"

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

    /// Its own, or all for a lone number.
    AxisSet axes() const { return axis < 0 ? allAxes : AxisSet().set(channel); }

    bool isAngle() const { return unit == "°"; }

    bool operator==(const CurveChannel&) const = default;
};

/// The keyed channels of the given nodes. A character stands for its root too.
std::vector<CurveChannel> channelsOf(const Scene& scene, std::span<const NodeRef> nodes);

/// Adds `amount`, in the curve's unit, to the keys that are chosen on it.
LaneEdit raiseKeys(const LaneEdit& start, const CurveChannel& curve, double amount);

/// Multiplies those keys' distance from `pivot`, in the curve's unit.
LaneEdit scaleCurveKeys(const LaneEdit& start, const CurveChannel& curve, double pivot, double factor);
/// The same on each of the chosen channels, about the middle of its chosen keys' values.
LaneEdit scaleValues(const LaneEdit& start, double factor);

/// Adds a key to this curve alone, at a scene time.
LaneEdit addCurveKey(const Scene& scene, const CurveChannel& curve, double time, double value);
/// Keys one channel of a node's vector, as it stands in `posed`.
Scene keyChannel(const Scene& scene, const Evaluator& posed, NodeRef node, const QString& key, int channel);

/// The end of the handle on one side of a key, as seconds and the curve's units from that key. Empty unless a Bézier
/// lies on that side.
std::optional<Vec2> curveHandle(const Track& track, const CurveChannel& curve, int key, bool leaving);
/// Sets it, no further than the neighbouring key. The other side's slope follows unless the handle is or gets `broken`.
Scene setCurveHandle(const Scene& scene, const CurveChannel& curve, int key, bool leaving, const Vec2& end,
                     bool broken);

/// Replaces each of the tracks by what `restyle` makes of it. Those of flags and choices stay as they are.
Scene restyleTracks(const Scene& scene, const LaneSelection& keys,
                    const std::function<Track(const Track&, const ChosenKeys&)>& restyle);
/// How the key at a scene time goes on. Throws if there is none, or it can only step.
Scene setInterpolation(const Scene& scene, ObjectId object, const TrackId& id, double time, Interpolation method);
/// Sets what the chosen keys' channels do on one side of their keys; with no key of a track, all of its channels.
/// Throws if they are a take's.
Scene extendTracks(const Scene& scene, const LaneSelection& keys, Extensions Track::* side, Extension extension);

} // namespace marey
