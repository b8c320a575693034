#include "core/io/project/migrations.h"

#include "core/io/project/project.h"
#include "core/scene/references.h"

#include <map>

namespace marey {

namespace {

/// Removes one of the object's own tracks, and returns it.
std::optional<JsonFields> takeTrack(QJsonObject& object, const char* parameter) {
    QJsonArray tracks = JsonFields(object).list("tracks");
    for (qsizetype index = 0; index < tracks.size(); ++index) {
        if (JsonFields track(tracks[index]); track["parameter"] == parameter) {
            tracks.removeAt(index);
            object["tracks"] = tracks;
            return track;
        }
    }
    return std::nullopt;
}

/// Version 1 has a list of poses, and a track whose keys' values are indices into it.
void moveFlightOutOfTracks(QJsonObject& swarm, const ArrayPool& pool) {
    const std::optional<JsonFields> track = takeTrack(swarm, "flight");
    const QJsonArray stored = JsonFields(swarm).list("frozen");
    swarm.remove("frozen");
    if (!track || stored.isEmpty())
        return;
    QJsonArray poses;
    const SharedArray<double> indices = pool.load(*track, "values");
    for (const double index : *indices)
        poses << stored[std::clamp(roundToInt(index), 0, countOf(stored) - 1)];
    swarm["frozen"] = QJsonObject{{"times", (*track)["times"]}, {"poses", poses}};
}

/// Version 1 counts contacts in scene seconds, and snaps them to the take's frames as it reads them.
void countContactsFromTheTake(QJsonObject& character) {
    const JsonFields fields(character);
    const Clock clock{fields["parameters"]["start"].toDouble(0), fields["parameters"]["take_fps"].toDouble(120)};
    character["contacts"] = contactsToJson(
        retimedContacts(contactsFromJson(fields.list("contacts")), [&](double time) { return clock.snap(time); }));
}

/// Version 1 has a cut as a key on its camera's track. Of two at one moment, the later camera's is live.
void moveCutsOutOfTracks(QJsonObject& camera, const ArrayPool& pool, std::map<double, QJsonValue>& cuts) {
    const std::optional<JsonFields> track = takeTrack(camera, "cut");
    const SharedArray<double> times = track ? pool.load(*track, "times") : SharedArray<double>();
    for (const double time : *times) {
        cuts.erase(cuts.lower_bound(time - timeTolerance), cuts.upper_bound(time + timeTolerance));
        cuts[time] = camera["id"];
    }
}

void toVersion2(QJsonObject& project, const ArrayPool& pool) {
    std::map<double, QJsonValue> camerasByTime;
    QJsonArray objects;
    for (const auto& entry : JsonFields(project).list("objects")) {
        const JsonFields fields(entry);
        QJsonObject object = fields.object();
        QJsonObject parameters = JsonFields(fields["parameters"]).object();
        parameters[keys::visible] = !fields.flag("hidden");
        if (fields["kind"] == "swarm")
            parameters["plant_feet"] = false;
        object["parameters"] = parameters;
        if (fields["kind"] == "swarm")
            moveFlightOutOfTracks(object, pool);
        else if (fields["kind"] == "character")
            countContactsFromTheTake(object);
        else if (fields["kind"] == "camera")
            moveCutsOutOfTracks(object, pool, camerasByTime);
        objects << object;
    }
    QJsonArray cuts;
    for (const auto& [time, camera] : camerasByTime)
        cuts << QJsonObject{{"time", time}, {"camera", camera}};
    project["objects"] = objects;
    project["cuts"] = cuts;
}

bool hasValidReferences(const Scene& scene) {
    try {
        checkReferences(scene);
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// In version 1, an attractor on a following camera pulls toward the camera's offset, so the camera may follow the
/// flock that it steers. That is a circle now, so such an attractor takes the offset as its own place.
void freeAttractorsFromCameras(Scene& scene, Warnings& warnings) {
    for (const ObjectId id : scene.idsWhere([](const Object& object) { return object.as<Attractor>() != nullptr; })) {
        Object attractor = scene.at(id);
        const Object* camera = scene.find(attractor.as<Attractor>()->target.object);
        if (!camera || !isCamera(*camera) || !camera->as<Camera>()->follow || hasValidReferences(scene))
            continue;
        const TrackId path{objectNode, keys::position};
        std::get<Attractor>(attractor.data).target = {};
        attractor.placement.position = camera->placement.position;
        attractor.tracks.erase(path);
        if (const Track* track = findTrack(camera->tracks, path))
            attractor.tracks[path] = *track;
        warnings << Tr::tr("“%1” was on “%2”, which follows the boids that it steers. It now stands by itself, and "
                           "pulls as before.")
                        .arg(attractor.name, camera->name);
        scene.replace(std::move(attractor));
    }
}

} // namespace

Scene migratedScene(Scene scene, int version, Warnings& warnings) {
    if (version < 2)
        freeAttractorsFromCameras(scene, warnings);
    return scene;
}

QJsonObject migratedProject(QJsonObject project, int version, const ArrayPool& pool) {
    constexpr std::array<void (*)(QJsonObject&, const ArrayPool&), projectVersion - 1> steps{toVersion2};
    for (const auto step : std::span(steps).subspan(version - 1))
        step(project, pool);
    return project;
}

} // namespace marey
