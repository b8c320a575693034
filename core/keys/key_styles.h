#pragma once

#include "core/keys/chosen_keys.h"
#include "core/keys/track.h"

namespace marey {

/// Whether every key is one of all channels, with one method and one pair of lengths, and all extend alike, so that
/// they can be mixed.
bool areChannelsAlike(const Track& track);

/// The track with another way of interpolating its rotations; any other track as it is. For quaternions,
/// each key becomes one of all channels.
Track withRotationMode(Track track, RotationMode mode);

Track withExtension(Track track, Extensions Track::* side, Extension extension, AxisSet channels = allAxes);
bool hasExtension(const Track& track, Extensions Track::* side, Extension extension, AxisSet channels);

/// For all of its keys.
Track withInterpolation(Track track, Interpolation interpolation);
/// How the chosen keys go on to the next.
Track withInterpolation(const Track& track, const ChosenKeys& keys, Interpolation interpolation);
/// Whether all of the chosen keys go on so; for none, all of the track's.
bool hasInterpolation(const Track& track, const ChosenKeys& keys, Interpolation interpolation);

/// Sets one key's handle on one channel. With quaternions, its lengths hold for all channels.
Track setHandle(const Track& track, int key, int channel, Handle handle);

enum class HandlePreset : std::uint8_t { Clamped, Automatic, Aligned, Broken, Flat, EaseIn, EaseOut };

/// Applies a preset to the chosen keys, and makes the segments beside them Béziers, unless they are steps. Ease in
/// slows into a key, and ease out leaves it slowly.
Track applyPreset(const Track& track, const ChosenKeys& keys, HandlePreset preset);

} // namespace marey
