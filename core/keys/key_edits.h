#pragma once

#include "core/keys/track.h"

#include <functional>
#include <span>

namespace marey {

/// Key indices of one track, increasing.
using KeyIndices = std::vector<int>;

/// A track after an edit, and where the edited keys are now.
struct EditedTrack {
    Track track;
    KeyIndices keys;
};

/// `style` with these keys in place of its own; `values` has one entry for each time.
Track withKeys(Track style, SharedArray<double> times, std::span<const Vec3> values);

/// `style` with the keys of `track`, each at a new value. A key's handles go through its matrix, which takes the old
/// values' rates of change to the new ones'.
Track mappedKeys(const Track& track, const Track& style, std::span<const Vec3> values,
                 const std::function<Mat3(int key)>& rates);

/// The keys in `style`'s rotation order and free axes, with their handles.
Track reorderedKeys(const Track& track, const Track& style);

/// Only the given keys, on the given channels. A rotation by quaternions always has all of its channels.
Track pickKeys(const Track& track, std::span<const int> keys, AxisSet channels = allAxes);
Track eraseKeys(const Track& track, std::span<const int> keys, AxisSet channels = allAxes);

/// Sets or adds a key, keeping the handles of one that it replaces. A new one has clamped handles, and goes on as the
/// key before it does. The value is taken as typed: a track that wraps is first unwrapped around the key, so that 720°
/// means two turns.
Track setKey(const Track& track, double time, const Vec3& value, AxisSet channels = allAxes);

/// A channel that has no keys at all stays at one number. This sets those.
Track withKeylessChannelsAt(Track track, const Vec3& value);

/// Puts the keys of `incoming` into `track`; each replaces one at its time, on the channels that it has.
EditedTrack mergeKeys(const Track& track, const Track& incoming);

/// Every key at `newTime` of its time. Of keys that land together, the last stays.
Track retimed(const Track& track, const std::function<double(double)>& newTime);

/// Each key at the time given for it, in whatever order those are.
Track withKeyTimes(const Track& track, std::span<const double> times);
/// Adds to the values of the given keys.
Track offsetKeys(const Track& track, std::span<const int> keys, const Vec3& offset);

/// Multiplies the given keys' distance from `pivot` on one channel, and their slopes.
Track scaleKeyValues(const Track& track, std::span<const int> keys, int channel, double pivot, double factor);

/// A track that wraps, with whole turns added so that it no longer needs to. `anchor` keeps its numbers.
Track unwrapped(const Track& track, int anchor);

/// Replaces the keys between two times by a straight blend of the values there, with a key on every frame at `rate`.
Track bridged(const Track& track, TimeSpan span, double rate, RotationMode mode);

} // namespace marey
