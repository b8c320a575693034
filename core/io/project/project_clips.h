#pragma once

#include "core/io/project/keys_json.h"
#include "core/scene/scene.h"

namespace marey {

/// A project's long arrays, and the takes of its clips and strips. Each take is stored once, and is named by its index.
class ProjectPool : public ArrayPool {
public:
    using ArrayPool::ArrayPool;

    int storeTake(const Shared<Take>& take);
    /// Their arrays join the pool, so ask for this before packed().
    QJsonArray takesToJson();

    void readTakes(const QJsonArray& takes);
    Shared<Take> loadTake(const JsonFields& fields) const;

private:
    std::vector<Shared<Take>> takes_;
};

QJsonArray tracksToJson(const TrackSet& tracks, ArrayPool& pool);

QJsonArray clipsToJson(std::span<const Clip> clips, ProjectPool& pool);
std::vector<Clip> clipsFromJson(const QJsonArray& json, const ProjectPool& pool);

/// A character's strips and layers, as fields of its object. Reading needs its skeleton.
void writeLayers(QJsonObject& json, const Character& character, ProjectPool& pool);
void readLayers(Character& character, const JsonFields& fields, const ProjectPool& pool);

/// The layer that a stored track of an object is on. Throws if that holds strips, and so can have no keys for joints.
LayerId storedLayerOf(const JsonFields& track, const Object& object);

} // namespace marey
