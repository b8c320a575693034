#pragma once

#include "core/scene/object.h"
#include "core/swarm/body/phases.h"
#include "core/swarm/solver/bake.h"

namespace marey {

struct SceneSettings {
    static const ParamTable<SceneSettings>& params();

    double rate = 24;
    int frames = 240;
    int width = 1280;
    int height = 720;

    double timeOf(int frame) const { return frame / rate; }

    int frameAt(double time) const { return roundToInt(time * rate); }

    FrameRange range() const { return {0, frames - 1}; }

    double endTime() const { return timeOf(frames - 1); }

    bool operator==(const SceneSettings&) const = default;
};

/// The bakes that travel with a scene. They are a cache: no part of its value, its history or its file.
struct Bakes {
    std::map<ObjectId, Bake> bySwarm;

    /// Copies share these, and so each other's checkpoints.
    std::map<ObjectId, std::shared_ptr<PhaseLog>> phases{};

    const Bake* find(ObjectId swarm) const {
        const auto found = bySwarm.find(swarm);
        return found == bySwarm.end() ? nullptr : &found->second;
    }

    bool operator==(const Bakes& /*other*/) const { return true; }
};

/// From this moment on, the film shows what a camera sees.
struct Cut {
    double time = 0;
    ObjectId camera = ObjectId::None;

    bool operator==(const Cut&) const = default;
};

/// Everything that a project holds, as a value. Copies share the objects that they do not change.
struct Scene {
    SceneSettings settings{};
    /// In the order of their ids.
    std::vector<Shared<Object>> objects{};
    int nextId = 1;
    /// In time order, and no two at one moment.
    std::vector<Cut> cuts{};
    Bakes bakes{};

    /// Null if there is no such object. The pointer lives as long as this scene is unchanged.
    const Object* find(ObjectId id) const;
    /// Throws if there is no such object.
    const Object& at(ObjectId id) const;
    const Object* findNamed(const QString& name) const;
    bool contains(NodeRef node) const;

    /// Replaces the object that has the same id, unless the two are equal.
    void replace(Object object);

    /// The camera that the cuts make live: before the first cut, that cut's. None without cuts.
    ObjectId liveCamera(double time) const;

    std::vector<ObjectId> idsWhere(bool (*wanted)(const Object&)) const;

    std::vector<ObjectId> characters() const { return idsWhere(isCharacter); }

    std::vector<ObjectId> cameras() const { return idsWhere(isCamera); }

    std::vector<ObjectId> swarms() const { return idsWhere(isSwarm); }

    bool operator==(const Scene&) const = default;
};

/// The clock of a node's tracks: the take's for a joint, the scene's otherwise.
Clock clockOf(const Scene& scene, const Object& object, int node);

/// Metres in one unit of a track that counts in its take's own unit; empty for any other.
std::optional<double> takeUnitOf(const Object& object, const TrackId& track);

} // namespace marey
