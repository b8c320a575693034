#include "core/io/project/project.h"

#include "core/edit/values.h"
#include "core/io/project/keys_json.h"
#include "core/io/project/migrations.h"
#include "core/io/project/model_json.h"
#include "core/io/project/project_clips.h"
#include "core/io/project/skeleton_json.h"
#include "core/scene/memory.h"
#include "core/scene/references.h"
#include "core/scene/shots.h"

#include <QJsonDocument>

#include <unordered_set>

namespace marey {

namespace {

/// Throws rather than write a file that would be too large to open again.
void checkSavable(const Scene& scene) {
    double bytes = 0;
    // Tracks mostly share their times, and strips their clips, which are then stored once.
    std::unordered_set<const void*> counted;
    const ArrayVisitor count = [&](const void* array, std::size_t size) {
        bytes += counted.insert(array).second ? static_cast<double>(size) : 0;
    };
    const ArrayVisitor forget = [&](const void* array, std::size_t /*size*/) { counted.erase(array); };
    for (const Shared<Object>& object : scene.objects) {
        forEachArray(*object, count);
        // Only takes are pooled; meshes, sounds and frozen flights are written for each object that has them.
        if (const auto* character = object->as<Character>())
            visitArrays(*character->skin, forget);
        else
            forEachArray(*object, forget);
    }
    for (const Clip& clip : scene.clips)
        visitArrays(clip.take->tracks, count);
    if (1.4 * bytes > limits::fileBytes)
        throw Error(Tr::tr("The project would be larger than the limit of %1 MB. Unfreeze a swarm, or shorten a take.")
                        .arg(limits::fileBytes >> 20));
}

void writeModel(QJsonObject& json, const Model& model) {
    if (!model.empty())
        json["model"] = modelToJson(model);
}

Shared<Model> storedModel(const JsonFields& fields) {
    return fields.has("model") ? modelFromJson(JsonFields(fields["model"])) : Shared<Model>();
}

/// writeData and readData handle what a kind has besides its parameters.
template <class Data>
void writeData(QJsonObject& /*json*/, const Data& /*data*/, ProjectPool& /*pool*/) {}

template <class Data>
void readData(Data& /*data*/, const JsonFields& /*fields*/, const ProjectPool& /*pool*/) {}

void writeData(QJsonObject& json, const Character& character, ProjectPool& pool) {
    json["joints"] = skeletonToJson(*character.skeleton);
    json["contacts"] = contactsToJson(character.contacts);
    writeModel(json, *character.skin);
    writeLayers(json, character, pool);
}

void readData(Character& character, const JsonFields& fields, const ProjectPool& pool) {
    character.skeleton = skeletonFromJson(fields.list("joints"));
    JsonFields::require(!character.skeleton->joints.empty(), "joints");
    character.contacts = retimedContacts(contactsFromJson(fields.list("contacts")), std::identity());
    character.skin = storedModel(fields);
    JsonFields::require(character.skin->empty() || character.skin->skeleton.size() == character.nodeCount(), "model");
    readLayers(character, fields, pool);
}

void writeData(QJsonObject& json, const Prop& prop, ProjectPool& /*pool*/) {
    writeModel(json, *prop.imported);
}

void readData(Prop& prop, const JsonFields& fields, const ProjectPool& /*pool*/) {
    prop.imported = storedModel(fields);
}

void writeData(QJsonObject& json, const Swarm& swarm, ProjectPool& pool) {
    writeModel(json, *swarm.imported);
    if (!swarm.frozen->poses.empty())
        json["frozen"] = flightToJson(*swarm.frozen, pool);
}

void readData(Swarm& swarm, const JsonFields& fields, const ProjectPool& pool) {
    swarm.imported = storedModel(fields);
    if (fields.has("frozen"))
        swarm.frozen = flightFromJson(JsonFields(fields["frozen"]), pool);
}

void writeData(QJsonObject& json, const Sound& sound, ProjectPool& /*pool*/) {
    json["sound"] = QString::fromLatin1(sound.bytes.toBase64());
    json["duration"] = sound.duration;
}

void readData(Sound& sound, const JsonFields& fields, const ProjectPool& /*pool*/) {
    sound.bytes = QByteArray::fromBase64(fields.text("sound").toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    sound.duration = fields.number("duration");
    JsonFields::require(!sound.bytes.isEmpty(), "sound");
    JsonFields::require(sound.duration > 0 && sound.duration <= longestSound, "duration");
}

QJsonObject objectToJson(const Object& object, ProjectPool& pool) {
    QJsonObject json{{"id", static_cast<int>(object.id)},
                     {"name", object.name},
                     {"kind", kindOf(object).key},
                     {"parameters", valuesToJson(staticValues(object))},
                     {"tracks", tracksToJson(object.tracks, pool)}};
    std::visit([&](const auto& data) { writeData(json, data, pool); }, object.data);
    return json;
}

void readTrack(Object& object, const JsonFields& fields, const ProjectPool& pool) {
    const TrackId id{fields.integer("node", objectNode, object.skeleton().size() - 1), fields.text("parameter"),
                     storedLayerOf(fields, object)};
    const ParamSpecs specs = specsOf(object, id);
    const ParamSpec* spec = findSpec(specs, id.key);
    if (!spec || !spec->keyable || object.tracks.contains(id))
        throw Error(Tr::tr("“%1” cannot have this track for “%2”.").arg(nodeName(object, id.node), id.key));
    Track track = trackFromJson(fields, trackFor(object, id), pool);
    JsonFields::require(
        !spec->isStepped() ||
            (track.interpolation == Interpolation::Step &&
             std::ranges::none_of(*track.handles, [](const Handle& handle) { return handle.onward.has_value(); })),
        "interpolation");
    JsonFields::require(!id.isOfTake() || !track.isExtended(), "after");
    object.tracks[id] = std::move(track);
}

Object objectFromJson(const JsonFields& fields, const Scene& scene, const ProjectPool& pool) {
    const QString name = fields.text("name");
    try {
        Object object = blankObject(fields.text("kind"));
        object.id = static_cast<ObjectId>(fields.integer("id", 1, scene.nextId - 1));
        JsonFields::require(!scene.find(object.id), "id");
        if (scene.findNamed(name))
            throw Error(Tr::tr("Another object has this name."));
        object.name = name;

        assignStaticValues(object,
                           valuesFromJson(specsOf(object, objectNode), JsonFields(fields["parameters"]).object()));
        checkOwnRoute(object);
        std::visit([&](auto& data) { readData(data, fields, pool); }, object.data);
        for (const auto& track : fields.list("tracks"))
            readTrack(object, JsonFields(track), pool);
        return object;
    } catch (const Error& error) {
        throw Error(Tr::tr("In the object “%1”: %2").arg(name, error.cause()));
    }
}

QJsonObject shotToJson(QJsonObject times, ObjectId camera, const Slate& slate) {
    times["camera"] = static_cast<int>(camera);
    times["slate"] = valuesToJson(valuesOf(slate));
    return times;
}

Cut cutFromJson(const JsonFields& fields, const Scene& scene) {
    const Object* camera = scene.find(static_cast<ObjectId>(fields.integer("camera", 1, scene.nextId)));
    JsonFields::require(camera && isCamera(*camera), "camera");
    Cut cut{fields.number("time"), camera->id};
    if (fields.has("slate"))
        assignValues(cut.slate, valuesFromJson(specsOf<Slate>(), JsonFields(fields["slate"]).object()));
    return cut;
}

void readShots(Scene& scene, const JsonFields& project) {
    std::vector<double> times;
    for (const auto& entry : project.list("cuts"))
        times.push_back(scene.cuts.emplace_back(cutFromJson(JsonFields(entry), scene)).time);
    JsonFields::require(times.empty() || areValidTimes(times), "cuts");
    for (const auto& entry : project.list("extra_shots")) {
        const auto [start, camera, slate] = cutFromJson(JsonFields(entry), scene);
        const std::array ends{start, JsonFields(entry).number("end")};
        JsonFields::require(areValidTimes(ends), "end");
        scene.extraShots.push_back({{ends[0], ends[1]}, camera, slate});
    }
}

void readMarkers(Scene& scene, const QJsonArray& markers) {
    std::vector<double> times;
    for (const auto& entry : markers) {
        assignValues(scene.markers.emplace_back(), valuesFromJson(specsOf<TimeMarker>(), JsonFields(entry).object()));
        times.push_back(scene.markers.back().time);
    }
    JsonFields::require(times.empty() || areValidTimes(times), "markers");
}

int versionOf(const JsonFields& fields) {
    if (fields["format"] != "marey")
        throw Error(Tr::tr("This is not a Marey project."));
    const int version = fields.integer("version", 1, 1'000'000'000);
    if (version > projectVersion)
        throw Error(
            Tr::tr(
                "The project was saved by a newer Marey (%1), in format version %2. This one reads up to version %3.")
                .arg(fields["written_by"].toString("?"))
                .arg(version)
                .arg(projectVersion));
    return version;
}

Scene sceneFromJson(const JsonFields& stored, Warnings& warnings) {
    const int version = versionOf(stored);
    ProjectPool pool(stored.list("packed_arrays"));
    const JsonFields fields(migratedProject(stored.object(), version, pool));
    pool.readTakes(fields.list("takes"));
    Scene scene{.nextId = fields.integer("next_id", 1, 1'000'000'000),
                .clips = clipsFromJson(fields.list("clips"), pool)};
    assignValues(scene.settings, valuesFromJson(specsOf<SceneSettings>(), JsonFields(fields["settings"]).object()));
    if (fields.list("objects").size() > limits::objects)
        throw Error(Tr::tr("A scene holds at most %1 objects.").arg(limits::objects));

    for (const auto& entry : fields.list("objects")) {
        Object object = objectFromJson(JsonFields(entry), scene, pool);
        const auto place = std::ranges::lower_bound(scene.objects, object.id, {}, &Object::id);
        scene.objects.emplace(place, std::move(object));
    }
    readShots(scene, fields);
    readMarkers(scene, fields.list("markers"));
    scene = withShotsNamed(migratedScene(std::move(scene), version, warnings));
    checkReferences(scene);
    return scene;
}

} // namespace

QByteArray projectText(const Scene& scene) {
    checkSavable(scene);
    ProjectPool pool;
    QJsonArray objects;
    for (const Shared<Object>& object : scene.objects)
        objects << objectToJson(*object, pool);
    QJsonArray cuts;
    for (const Cut& cut : scene.cuts)
        cuts << shotToJson({{"time", cut.time}}, cut.camera, cut.slate);
    QJsonArray extraShots;
    for (const auto& [span, camera, slate] : scene.extraShots)
        extraShots << shotToJson({{"time", span.start}, {"end", span.end}}, camera, slate);
    QJsonArray markers;
    for (const TimeMarker& marker : scene.markers)
        markers << valuesToJson(valuesOf(marker));
    const QJsonArray clips = clipsToJson(scene.clips, pool);
    const QJsonArray takes = pool.takesToJson();
    return QJsonDocument(QJsonObject{{"format", "marey"},
                                     {"version", projectVersion},
                                     {"written_by", MAREY_VERSION},
                                     {"settings", valuesToJson(valuesOf(scene.settings))},
                                     {"next_id", scene.nextId},
                                     {"objects", objects},
                                     {"cuts", cuts},
                                     {"extra_shots", extraShots},
                                     {"markers", markers},
                                     {"clips", clips},
                                     {"takes", takes},
                                     {"packed_arrays", pool.packed()}})
        .toJson();
}

Scene parseProject(const QByteArray& text, const QString& file, Warnings* warnings) {
    Warnings unheard;
    const JsonFields fields(parseJsonObject(text, file));
    try {
        return sceneFromJson(fields, warnings ? *warnings : unheard);
    } catch (const Error& error) {
        throw Error(error.cause(), file);
    }
}

} // namespace marey
