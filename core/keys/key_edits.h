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

/// Only the given keys.
Track pickKeys(const Track& track, std::span<const int> keys);
Track eraseKeys(const Track& track, std::span<const int> keys);

/// Sets or adds a key, keeping the handles of one that it replaces. The value is taken as typed: a
/// track that wraps is first unwrapped around the key, so that 720° means two turns.
Track setKey(const Track& track, double time, const Vec3& value);

/// Puts the keys of `incoming` into `track`; each replaces one at its time.
EditedTrack mergeKeys(const Track& track, const Track& incoming);

/// Every key at `newTime` of its time. Of keys that land together, the last stays.
Track retimed(const Track& track, const std::function<double(double)>& newTime);

/// Each key at the time given for it, in whatever order those are.
Track withKeyTimes(const Track& track, std::span<const double> times);
/// Adds to the values of the given keys.
Track offsetKeys(const Track& track, std::span<const int> keys, const Vec3& offset);

/// A track that wraps, with whole turns added so that it no longer needs to. `anchor` keeps its numbers.
Track unwrapped(const Track& track, int anchor);

/// The track with another way of interpolating its rotations; any other track as it is.
Track withRotationMode(Track track, RotationMode mode);

Track withInterpolation(Track track, Interpolation interpolation);
/// Replaces the keys between two times by a straight blend of the values there, with a key on every frame at `rate`.
Track bridged(const Track& track, TimeSpan span, double rate, RotationMode mode);

/// Makes the track a Bézier, and sets one key's handle on one channel.
Track setHandle(const Track& track, int key, int channel, Handle handle);

enum class HandlePreset : std::uint8_t { Automatic, Aligned, Broken, Flat, EaseIn, EaseOut };

/// Makes the track a Bézier, and applies a preset to the given keys. Ease in slows into a key, ease out leaves it
/// slowly.
Track applyPreset(const Track& track, std::span<const int> keys, HandlePreset preset);

} // namespace marey
