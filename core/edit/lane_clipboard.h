#pragma once

#include "core/edit/lane_content.h"

namespace marey {

/// Copied items, which outlive the scene that they came from.
struct LaneClipboard {
    struct Entry {
        LaneAddress lane;
        /// Empty for the object itself. Joints are matched by name, so that keys paste onto another character.
        QString joint;
        /// Times count from the earliest copied item.
        LaneContent content;
        /// Metres in one of their units, if they are a take's lengths; otherwise 1.
        double unit;
    };

    std::vector<Entry> entries;
    /// The paths of the cameras and holders that items refer to. Ids may mean other objects by the time of a paste.
    std::map<NodeRef, QString> paths;
};

LaneClipboard copyItems(const Scene& scene, const LaneSelection& items);

/// Pastes with the earliest item at a scene time. Items of a single object go to `target`, if one is given.
/// Throws if no item has a lane to go to.
LaneEdit pasteItems(const Scene& scene, const LaneClipboard& clipboard, double time, ObjectId target = ObjectId::None);

/// Copies items to the playhead's `time`, or to just after themselves if it stands on the first of them. A
/// single strip's copy is always joined on after it.
LaneEdit duplicateItems(const Scene& scene, const LaneSelection& items, double time);

} // namespace marey
