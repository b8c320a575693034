#pragma once

#include "core/edit/lanes.h"

namespace marey {

/// A point of one of an object's routes, counted through all of them, and its item's span as it was read.
struct LanePoint {
    int index;
    TimeSpan read;
};

/// One key of a frozen flock. Its statuses may be none.
struct FrozenPose {
    SharedArray<BoidKey> boids;
    SharedArray<BoidStatus> statuses;
};

/// An item of any lane but a track, which keeps its keys in arrays.
struct LaneItem {
    /// Seconds on its lane's clock.
    TimeSpan span;
    /// What it holds besides: a cut's or an attachment's node, a flock's pose, a strip as it was read, a
    /// point or a marker.
    std::variant<std::monostate, NodeRef, FrozenPose, Shared<Strip>, LanePoint, TimeMarker> payload{};
    /// Of a cut.
    Shared<Slate> slate{};

    /// The same item at another time.
    LaneItem during(TimeSpan other) const { return {other, payload, slate}; }
};

/// In order.
using LaneItems = std::vector<LaneItem>;

/// How the timeline shows an item as a bar.
struct LaneBar {
    /// Scene seconds.
    TimeSpan span;
    QString label;
    /// sRGB.
    Vec3 colour;
    /// Seconds at its start during which it takes over from the bar before.
    double fade = 0;
    /// The name of an icon that stands before the label.
    const char* icon = nullptr;
    /// Follows the label, where there is room.
    QString note{};
};

/// A lane that the timeline gives a row of its own, unless it has no label.
struct NamedLane {
    LaneAddress address;
    /// Marked for translation.
    const char* label = nullptr;
    const char* icon = "";
    /// Stands in for the label, for a lane that the user has named.
    QString name{};

    bool operator==(const NamedLane&) const = default;
};

/// All that is particular to one kind of lane. Selecting, moving, scaling, copying and erasing follow from it.
struct LaneType {
    /// Otherwise its items are moments.
    bool hasLengths;
    /// Whether a drag beside its items draws a new one.
    bool drawable;
    /// Adds the lanes of this kind that an object shows, or for null the scene itself.
    void (*list)(const Scene& scene, const Object* owner, std::vector<NamedLane>& lanes);
    /// Whether the lane's owner exists, and can have such a lane. The functions below need that.
    bool (*fits)(const Scene& scene, const LaneAddress& lane);
    Clock (*clock)(const Scene& scene, const LaneAddress& lane);
    LaneItems (*read)(const Scene& scene, const LaneAddress& lane);
    /// Throws if the items do not suit the lane.
    void (*write)(Scene& scene, const LaneAddress& lane, const LaneItems& items);
    /// One for each item; null if they are not shown as bars.
    std::vector<LaneBar> (*bars)(const Scene& scene, const LaneAddress& lane);
    /// For a kind whose items hold more than their ends: what giving one other ends, in scene time, means.
    Scene (*resize)(const Scene& scene, const LaneAddress& lane, int item, TimeSpan ends) = nullptr;
    /// For a kind that only shows part of what an object's other lanes hold: the first such kind. An edit of any kind
    /// from there up to this one takes its items along, and they are not copied by themselves.
    std::optional<LaneKind> partOf{};
    /// Whether an item has rows in Properties. Selecting it then selects its object, and a double click keeps it.
    bool hasRows = false;
    /// Whether removing time deletes the items that lie wholly within it. Other kinds shrink with it.
    bool goesWithRemovedTime = false;
};

/// The clock of a kind whose items are in scene time.
Clock sceneClock(const Scene& scene, const LaneAddress& lane);

/// For any kind but Keys.
const LaneType& laneTypeOf(LaneKind kind);

/// The lanes other than tracks of an object, or for null of the scene itself.
std::vector<NamedLane> namedLanes(const Scene& scene, const Object* owner);

LaneAddress contactsLane(ObjectId character, FootPoint point);

/// Whether the timeline has a row for an object with these lanes while it is not selected.
bool isInTime(const Scene& scene, const Object& object, std::span<const NamedLane> lanes);

} // namespace marey
