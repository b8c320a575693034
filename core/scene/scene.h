#pragma once

#include "core/scene/object.h"

namespace marey {

struct SceneSettings {
    static const ParamTable<SceneSettings>& params();

    double rate = 24;
    int frames = 240;
    int width = 1280;
    int height = 720;
    /// The user has set them, so imports, strips and routes leave them alone.
    bool rateIsSet = false;
    bool lengthIsSet = false;
    /// Guides in a camera's gate. The mask is a width for a height of 1, or 0 for none.
    bool thirds = false;
    bool safeAreas = false;
    double aspectMask = 0;

    double timeOf(int frame) const { return frame / rate; }

    int frameAt(double time) const { return roundToInt(time * rate); }

    /// The time of the nearest frame.
    double onFrame(double time) const { return timeOf(frameAt(time)); }

    FrameRange range() const { return {0, frames - 1}; }

    double endTime() const { return timeOf(frames - 1); }

    /// Makes it last until a time at least, unless the user has set its length.
    void growToHold(double time) {
        frames = lengthIsSet ? frames : std::clamp(frameAt(time) + 1, frames, limits::frames);
    }

    bool operator==(const SceneSettings&) const = default;
};

/// What a shot has besides its camera and its time.
struct Slate {
    static const ParamTable<Slate>& params();

    /// No other shot has it.
    QString name{};
    QString notes{};
    /// The edit plays shots in the order of these, and of equal ones in that of their times.
    int place = 0;
    bool omitted = false;

    bool operator==(const Slate&) const = default;
};

/// From this moment on, the film shows what a camera sees. It begins a shot, which lasts until the next.
struct Cut {
    double time = 0;
    ObjectId camera = ObjectId::None;
    Slate slate{};

    bool operator==(const Cut&) const = default;
};

/// A shot that only the edit has, with a range of its own, so that it can show an action again.
struct ExtraShot {
    /// From the start of its first frame to the end of its last.
    TimeSpan span;
    ObjectId camera = ObjectId::None;
    Slate slate{};

    bool operator==(const ExtraShot&) const = default;
};

/// A named moment on the timeline.
struct TimeMarker {
    static const ParamTable<TimeMarker>& params();

    double time = 0;
    QString name{};
    /// sRGB.
    Vec3 colour = Vec3(0.95, 0.62, 0.25);
    QString notes{};
    /// The sound on whose beat it stands, if any.
    NodeRef sound{};

    bool operator==(const TimeMarker&) const = default;
};

/// Everything that a project holds, as a value. Copies share the objects that they do not change.
struct Scene {
    SceneSettings settings{};
    /// In the order of their ids.
    std::vector<Shared<Object>> objects{};
    int nextId = 1;
    /// In time order, and no two at one moment.
    std::vector<Cut> cuts{};
    /// The takes that are kept for strips, whether or not one plays them. No two are equal, or have one name.
    std::vector<Clip> clips{};
    std::vector<ExtraShot> extraShots{};
    /// In time order, and no two at one moment.
    std::vector<TimeMarker> markers{};

    /// Null if there is no such object. The pointer lives as long as this scene is unchanged.
    const Object* find(ObjectId id) const;
    /// Throws if there is no such object.
    const Object& at(ObjectId id) const;
    const Object* findNamed(const QString& name) const;
    bool contains(NodeRef node) const;

    /// Whether `id` is `ancestor`, or is below it by parents.
    bool isWithin(ObjectId id, ObjectId ancestor) const;

    /// How many parents stand above it.
    int depthOf(ObjectId id) const;

    /// The objects and all that are below them by parents, in the scene's order.
    std::vector<ObjectId> withDescendants(std::span<const ObjectId> ids) const;

    /// Whether the object or one above it is locked.
    bool isLocked(ObjectId id) const;

    /// Whether the object and all above it are shown at a time.
    bool isVisible(ObjectId id, double time) const;

    /// Replaces the object that has the same id, unless the two are equal.
    void replace(Object object);

    /// The camera that the cuts make live: before the first cut, that cut's. None without cuts.
    ObjectId liveCamera(double time) const;

    std::vector<ObjectId> idsWhere(const std::function<bool(const Object&)>& wanted) const;

    std::vector<ObjectId> characters() const { return idsWhere(isCharacter); }

    std::vector<ObjectId> cameras() const { return idsWhere(isCamera); }

    std::vector<ObjectId> swarms() const { return idsWhere(isSwarm); }

    bool operator==(const Scene&) const = default;
};

/// Throws if the object's parameters contradict each other or the scene.
void checkObject(const Scene& scene, const Object& object);

/// "Object", "Object/joint" or "Swarm.17".
QString pathOf(const Scene& scene, NodeRef node);

/// The clock of a node's tracks: the take's for a joint, the scene's otherwise.
Clock clockOf(const Scene& scene, const Object& object, int node);
/// The same, but a layer's tracks run on the scene's.
Clock clockOf(const Scene& scene, const Object& object, const TrackId& track);

/// Metres in one unit of a track that counts in its take's own unit; empty for any other.
std::optional<double> takeUnitOf(const Object& object, const TrackId& track);

} // namespace marey
