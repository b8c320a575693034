#pragma once

#include "core/edit/lane_content.h"

namespace marey {

/// Replaces each track among the chosen lanes by what `edit` makes of it.
LaneEdit editKeys(const Scene& scene, const LaneSelection& keys,
                  const std::function<EditedTrack(const TrackView&, const ChosenKeys&)>& edit);

/// Moves items by `seconds`, snapped to their own frames, and no further back than the scene's start.
LaneEdit shiftItems(const Scene& scene, const LaneSelection& items, double seconds);

/// Stretches items about a scene time; a negative factor reverses them.
LaneEdit scaleItems(const Scene& scene, const LaneSelection& items, double pivot, double factor);

LaneEdit deleteItems(const Scene& scene, const LaneSelection& items);

/// Adds an item, in scene time, to a lane that is no track.
LaneEdit placeItem(const Scene& scene, const LaneAddress& lane, const LaneItem& item);

/// Gives an item with a length other ends, in scene time and in either order. They snap to the lane's frames. Without
/// an item, it draws a new one. Of a strip, the first of `ends` is the one that stays.
LaneEdit resizeItem(const Scene& scene, const LaneAddress& lane, std::optional<int> item, TimeSpan ends);

/// Removes the items of a drawable lane that overlap `span`, in scene time; if there are none, draws that one.
Scene toggleItem(const Scene& scene, const LaneAddress& lane, TimeSpan span);

/// Moves a character's take, strips and layers by whole scene frames.
Scene shiftTake(const Scene& scene, ObjectId id, double seconds);

} // namespace marey
