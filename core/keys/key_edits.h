#pragma once

#include "core/keys/chosen_keys.h"
#include "core/keys/track.h"

#include <functional>
#include <span>

namespace marey {

/// A track after an edit, and where the edited keys are now.
struct EditedTrack {
    Track track;
    ChosenKeys keys;
};

/// `style` with these keys in place of its own; `values` has one entry for each time.
Track withKeys(Track style, SharedArray<double> times, std::span<const Vec3> values);

/// `style` with the keys of `track`, each at a new value. A key's handles go through its matrix, which takes the old
/// values' rates of change to the new ones'.
Track mappedKeys(const Track& track, const Track& style, std::span<const Vec3> values,
                 const std::function<Mat3(int key)>& rates);

/// The keys in `style`'s rotation order and free axes, with their handles.
Track reorderedKeys(const Track& track, const Track& style);

/// Only the chosen keys. A rotation by quaternions always has all of its channels.
Track pickKeys(const Track& track, const ChosenKeys& keys);
Track eraseKeys(const Track& track, const ChosenKeys& keys);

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

/// Adds to the values of the chosen keys, on their chosen channels.
Track offsetKeys(const Track& track, const ChosenKeys& keys, const Vec3& offset);

/// Multiplies the distance from `pivot`, and the slopes, of the keys that are chosen on one channel.
Track scaleKeyValues(const Track& track, const ChosenKeys& keys, int channel, double pivot, double factor);

/// A track that wraps, with whole turns added so that it no longer needs to. `anchor` keeps its numbers.
Track unwrapped(const Track& track, int anchor);

/// Replaces the keys between two times by a straight blend of the values there, with a key on every frame at `rate`.
Track bridged(const Track& track, TimeSpan span, double rate, RotationMode mode);

} // namespace marey
