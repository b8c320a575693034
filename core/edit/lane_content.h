#pragma once

#include "core/edit/lane_types.h"

namespace marey {

/// The items of one lane, taken out of the scene.
using LaneContent = std::variant<Track, LaneItems>;

/// A lane after an edit, and where the edited items are in it.
struct EditedLane {
    LaneContent content;
    ChosenKeys items{};
};

/// The lane must exist.
LaneContent contentOf(const Scene& scene, const LaneAddress& lane);

LaneContent picked(const LaneContent& content, const ChosenKeys& items);
LaneContent erased(const LaneContent& content, const ChosenKeys& items);

/// Every item at `newTime` of its times. Of items that land together the last stays, and one that loses its length
/// goes.
LaneContent retimedContent(const LaneContent& content, const std::function<double(double)>& newTime);

/// Puts items into a lane of their kind. They replace what they land on, and cut short what they partly cover.
EditedLane merged(const LaneContent& content, const LaneContent& incoming);

/// A scene after an edit of lanes, and where the edited items are now.
struct LaneEdit {
    Scene scene;
    LaneSelection items;
};

/// Writes lanes back. A parameter that loses its last key keeps that key's value.
LaneEdit withLanes(const Scene& scene, std::map<LaneAddress, EditedLane> lanes);

} // namespace marey
