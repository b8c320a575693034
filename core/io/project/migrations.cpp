#include "core/io/project/migrations.h"

#include "core/io/project/project.h"

#include <map>

namespace marey {

namespace {

/// Removes one of the object's own tracks, and returns it.
std::optional<JsonFields> takeTrack(QJsonObject& object, const char* parameter) {
    QJsonArray tracks = JsonFields(object).list("tracks");
    for (qsizetype index = 0; index < tracks.size(); ++index) {
        if (const JsonFields track(tracks[index]); track["parameter"] == parameter) {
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

} // namespace

QJsonObject migratedProject(QJsonObject project, int version, const ArrayPool& pool) {
    constexpr std::array<void (*)(QJsonObject&, const ArrayPool&), projectVersion - 1> steps{toVersion2};
    for (const auto step : std::span(steps).subspan(version - 1))
        step(project, pool);
    return project;
}

} // namespace marey
