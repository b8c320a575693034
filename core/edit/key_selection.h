#pragma once

#include "core/keys/key_edits.h"
#include "core/scene/scene.h"

namespace marey {

struct TrackAddress {
    ObjectId object = ObjectId::None;
    TrackId track{};

    bool operator==(const TrackAddress&) const = default;

    bool operator<(const TrackAddress& other) const {
        return object != other.object ? object < other.object : track < other.track;
    }
};

/// Chosen keys; holds no empty list.
using KeySelection = std::map<TrackAddress, KeyIndices>;

/// Some tracks: those of every object or of one, of every node or one, of every parameter or one.
/// Cuts belong to the shot more than to their camera, so only a scope that names them covers them.
struct TrackScope {
    ObjectId object = ObjectId::None;
    std::optional<int> node{};
    QString key{};

    bool covers(const TrackAddress& address) const;
    bool operator==(const TrackScope&) const = default;
};

/// A joint's tracks, all of an object's, or for no reference the whole scene's.
inline TrackScope scopeOf(NodeRef ref) {
    return {ref.object, ref.node == objectNode ? std::nullopt : std::optional(ref.node)};
}

/// A track of a scene, which must outlive this.
struct TrackView {
    TrackAddress address;
    const Track* track;
    Clock clock;
};

std::vector<TrackView> tracksIn(const Scene& scene, const TrackScope& scope);
std::optional<TrackView> findTrack(const Scene& scene, const TrackAddress& address);

/// A scene after an edit of keys, and where those keys are now.
struct KeyEdit {
    Scene scene;
    KeySelection keys;
};

/// The keys within a span of scene time.
KeySelection keysIn(const Scene& scene, const TrackScope& scope, TimeSpan span);
KeySelection united(KeySelection keys, const KeySelection& more);
KeySelection without(KeySelection keys, const KeySelection& removed);
/// Without the keys that the scene does not have.
KeySelection existingKeys(const Scene& scene, KeySelection keys);

/// The same keys after an edit that may have added or removed others: those that are still at their times.
KeySelection followedKeys(const Scene& before, const Scene& after, KeySelection keys);

/// From the first to the last key, in scene time.
std::optional<TimeSpan> spanOf(const Scene& scene, const KeySelection& keys);
std::optional<TimeSpan> spanOf(const Scene& scene, const TrackScope& scope);

/// The scene time of the nearest key later (`direction` 1) or earlier (-1) than `time`.
std::optional<double> neighbouringKey(const Scene& scene, const TrackScope& scope, double time, int direction);

/// Replaces each track that has chosen keys by what `edit` makes of it. A parameter that loses its
/// last key keeps that key's value.
KeyEdit editKeys(const Scene& scene, const KeySelection& keys,
                 const std::function<EditedTrack(const TrackView&, const KeyIndices&)>& edit);

/// Moves keys by `seconds`, snapped to their own frames, and no further back than the scene's start.
KeyEdit shiftKeys(const Scene& scene, const KeySelection& keys, double seconds);
/// Stretches keys about a scene time; a negative factor reverses them.
KeyEdit scaleKeys(const Scene& scene, const KeySelection& keys, double pivot, double factor);
KeyEdit deleteKeys(const Scene& scene, const KeySelection& keys);

/// Moves a character's take by whole scene frames.
Scene shiftTake(const Scene& scene, ObjectId id, double seconds);

/// The cuts of every camera.
inline const TrackScope cutsScope{ObjectId::None, objectNode, keys::cut};

/// Removes other cameras' cuts from the frames where the edit has put one.
KeyEdit withoutRivalCuts(const KeyEdit& edit);

} // namespace marey
