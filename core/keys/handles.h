#pragma once

#include "core/keys/chosen_keys.h"
#include "core/keys/track.h"

// What the edits of keys and of their styles share.
namespace marey {

/// The track after a change: its absent keys have the values that play there, and it stores no handle that says
/// nothing.
Track settled(Track track);

/// The track with these handles, settled.
Track withHandles(Track track, std::vector<Handle> handles);

/// The channels that an edit of these is about. Those that cannot move go along with all the others.
AxisSet editedChannels(const Track& track, AxisSet channels);

/// Whether an edit of these keys leaves some of their channels out.
bool partsChannels(const Track& track, const ChosenKeys& keys);

/// What a key that is set at this time has on a channel.
Handle handleForKeyAt(const Track& track, double time, int channel);

} // namespace marey
