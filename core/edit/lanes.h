#pragma once

#include "core/keys/key_edits.h"
#include "core/scene/scene.h"

namespace marey {

/// What a lane lists. Keys come first, because the other lanes of an object are written to fit them.
enum class LaneKind : std::uint8_t {
    Keys,
    FrozenPoses,
    Strips,
    Arrivals,
    Waits,
    Contacts,
    Attachments,
    Sounds,
    Markers,
    Cuts
};

/// One list of items in time.
struct LaneAddress {
    /// None for the scene's own.
    ObjectId object = ObjectId::None;
    /// For keys, their track. For another kind, its key tells an object's lanes of that kind apart.
    TrackId track{};
    LaneKind kind = LaneKind::Keys;

    bool operator==(const LaneAddress&) const = default;

    bool operator<(const LaneAddress& other) const {
        return std::tie(object, kind, track) < std::tie(other.object, other.kind, other.track);
    }
};

/// Chosen items; holds no empty list.
using LaneSelection = std::map<LaneAddress, ChosenKeys>;

/// Some lanes: those of the whole scene or of one object, and of every node, key, kind and layer, or of one.
struct LaneScope {
    ObjectId object = ObjectId::None;
    std::optional<int> node{};
    QString key{};
    std::optional<LaneKind> kind{};
    std::optional<LayerId> layer{};

    bool covers(const LaneAddress& address) const;

    bool operator==(const LaneScope&) const = default;
};

/// A joint's lanes, all of an object's, or for no reference the whole scene's.
inline LaneScope scopeOf(NodeRef ref) {
    return {ref.object, ref.node == objectNode ? std::nullopt : std::optional(ref.node)};
}

inline LaneScope scopeOf(const LaneAddress& lane) {
    return {lane.object, lane.track.node, lane.track.key, lane.kind, lane.track.layer};
}

inline const LaneAddress cutsLane{.kind = LaneKind::Cuts};

inline const LaneAddress markersLane{.kind = LaneKind::Markers};

inline LaneAddress soundLane(ObjectId id) {
    return {id, {}, LaneKind::Sounds};
}

inline LaneAddress attachmentsLane(ObjectId id) {
    return {id, {}, LaneKind::Attachments};
}

inline LaneAddress stripsLane(ObjectId id, LayerId layer) {
    return {id, {objectNode, {}, layer}, LaneKind::Strips};
}

/// When a lane's items are. Their starts are in order, and so are their ends. Only strips overlap.
struct Lane {
    LaneAddress address;
    Clock clock;
    /// Seconds on the clock.
    SharedArray<double> starts;
    /// Empty if the items are moments.
    SharedArray<double> ends{};

    int size() const { return countOf(*starts); }

    bool hasLengths() const { return !ends->empty(); }

    /// In scene time.
    TimeSpan spanOf(int item) const {
        return {clock.toScene((*starts)[item]), clock.toScene((*(hasLengths() ? ends : starts))[item])};
    }

    /// The first item that starts at or after a scene time, or size(); and the first that starts later.
    int firstFrom(double time) const;
    int firstAfter(double time) const;

    /// The item at a scene time, or no further than `reach` seconds from it; of several, the nearest.
    std::optional<int> itemAt(double time, double reach = timeTolerance) const;
};

/// Those that have items.
std::vector<Lane> lanesIn(const Scene& scene, const LaneScope& scope);

/// It has no items if the scene has no such lane.
Lane laneAt(const Scene& scene, const LaneAddress& address);

/// A track of a scene, which must outlive this.
struct TrackView {
    LaneAddress address;
    const Track* track;
    Clock clock;
};

std::vector<TrackView> tracksIn(const Scene& scene, const LaneScope& scope);
std::optional<TrackView> findTrack(const Scene& scene, const LaneAddress& address);

/// The items within a span of scene time. One with a length counts if the span has one too, and holds its middle.
LaneSelection itemsIn(const Scene& scene, const LaneScope& scope, TimeSpan span);

LaneSelection united(LaneSelection items, const LaneSelection& more);
LaneSelection without(LaneSelection items, const LaneSelection& removed);

/// Whether all of `some`, which are not none, are among `items` on at least one channel.
bool includes(const LaneSelection& items, const LaneSelection& some);

/// Without the items that the scene does not have, on any of their chosen channels.
LaneSelection existingItems(const Scene& scene, LaneSelection items);

/// The same items after an edit that may have added or removed others: those that still start when they did.
LaneSelection followedItems(const Scene& before, const Scene& after, LaneSelection items);

/// From the start of the first item to the end of the last, in scene time.
std::optional<TimeSpan> spanOf(const Scene& scene, const LaneSelection& items);
std::optional<TimeSpan> spanOf(const Scene& scene, const LaneScope& scope);

/// The scene time of the nearest key, pose or cut later (`direction` 1) or earlier (-1) than `time`.
std::optional<double> neighbouringKey(const Scene& scene, const LaneScope& scope, double time, int direction);

} // namespace marey
