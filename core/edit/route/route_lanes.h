#pragma once

#include "core/edit/lane_types.h"
#include "core/scene/routes.h"

namespace marey {

/// When each point of an object's routes is reached. Moving one makes it timed, and erasing it removes the point.
extern const LaneType arrivalsLaneType;
/// From then until it is left, which for most is no time at all.
extern const LaneType waitsLaneType;

inline LaneAddress arrivalsLane(ObjectId id) {
    return {id, {}, LaneKind::Arrivals};
}

inline LaneAddress waitsLane(ObjectId id) {
    return {id, {}, LaneKind::Waits};
}

/// The point, if the items are exactly one's arrival or wait; and the reverse.
PointRef onlyPointIn(const Scene& scene, const LaneSelection& items);
LaneSelection itemsOfPoint(const Scene& scene, PointRef point);

} // namespace marey
