#include "core/io/project/project.h"

#include "core/edit/values.h"
#include "core/io/project/model_json.h"
#include "core/io/project/project_parts.h"
#include "core/scene/references.h"

#include <QJsonDocument>

namespace marey {

namespace {

/// Throws rather than write a file that would be too large to open again.
void checkSavable(const Scene& scene) {
    double bytes = 0;
    for (const Shared<Object>& object : scene.objects) {
        bytes += static_cast<double>(object->frozen->size()) * nodeCount(*object) * sizeof(BoidKey);
        for (const ModelPart& part : object->model->parts)
            bytes += static_cast<double>(part.mesh->vertices.size() * sizeof(Vertex) + 4 * part.mesh->indices.size() +
                                         part.mesh->texture.size());
        for (const auto& [id, track] : object->tracks)
            bytes += 8.0 * countOf(*track.values) + 24.0 * countOf(*track.handles);
    }
    if (1.4 * bytes > limits::fileBytes)
        throw Error(Tr::tr("The project would be larger than the limit of %1 MB. Unfreeze a swarm, or shorten a take.")
                        .arg(limits::fileBytes >> 20));
}

QJsonObject objectToJson(const Object& object, ArrayPool& pool) {
    QJsonArray tracks;
    for (const auto& [id, track] : object.tracks) {
        QJsonObject entry = trackToJson(track, pool);
        entry["node"] = id.node;
        entry["parameter"] = id.key;
        tracks << entry;
    }
    QJsonObject json{{"id", static_cast<int>(object.id)},
                     {"name", object.name},
                     {"kind", kindOf(object).key},
                     {"hidden", !object.visible},
                     {"parameters", valuesToJson(staticValues(object))},
                     {"tracks", tracks}};
    if (!object.skeleton->joints.empty())
        json["joints"] = skeletonToJson(*object.skeleton);
    if (const Contacts contacts = sceneContacts(object); !contacts.empty())
        json["contacts"] = contactsToJson(contacts);
    if (!object.model->empty())
        json["model"] = modelToJson(*object.model);
    if (!object.frozen->empty())
        json["frozen"] = posesToJson(*object.frozen);
    return json;
}

void readTrack(Object& object, const JsonFields& fields, const ArrayPool& pool) {
    const TrackId id{fields.integer("node", objectNode, object.skeleton->size() - 1), fields.text("parameter")};
    const ParamSpecs specs = specsOf(object, id.node);
    const ParamSpec* spec = findSpec(specs, id.key);
    if (!spec || !spec->keyable || object.tracks.contains(id))
        throw Error(Tr::tr("“%1” cannot have this track for “%2”.").arg(nodeName(object, id.node), id.key));
    Track track = trackFromJson(fields, trackFor(object, id), pool);
    object.tracks[id] = std::move(track);
}

Object objectFromJson(const JsonFields& fields, const Scene& scene, const ArrayPool& pool) {
    const QString name = fields.text("name");
    try {
        Object object = blankObject(fields.text("kind"));
        object.id = static_cast<ObjectId>(fields.integer("id", 1, scene.nextId - 1));
        JsonFields::require(!scene.find(object.id), "id");
        if (scene.findNamed(name))
            throw Error(Tr::tr("Another object has this name."));
        object.name = name;
        object.visible = !fields.flag("hidden");
        assignStaticValues(object,
                           valuesFromJson(specsOf(object, objectNode), JsonFields(fields["parameters"]).object()));
        object.skeleton = skeletonFromJson(fields.list("joints"));
        JsonFields::require(isCharacter(object) != object.skeleton->joints.empty(), "joints");
        if (fields.has("model"))
            object.model = modelFromJson(JsonFields(fields["model"]));
        JsonFields::require(!isCharacter(object) || object.model->empty() ||
                                object.model->skeleton.size() == object.skeleton->size(),
                            "model");
        object.frozen = posesFromJson(fields.list("frozen"));
        JsonFields::require(isSwarm(object) || object.frozen->empty(), "frozen");
        for (const auto& track : fields.list("tracks"))
            readTrack(object, JsonFields(track), pool);
        return fields.has("contacts") ? withSceneContacts(object, contactsFromJson(fields.list("contacts"))) : object;
    } catch (const Error& error) {
        throw Error(Tr::tr("In the object “%1”: %2").arg(name, error.cause()));
    }
}

Scene sceneFromJson(const JsonFields& fields) {
    if (fields["format"] != "marey")
        throw Error(Tr::tr("This is not a Marey project."));
    if (const int version = fields.integer("version", 1, 1'000'000'000); version > projectVersion)
        throw Error(
            Tr::tr(
                "The project was saved by a newer Marey (%1), in format version %2. This one reads up to version %3.")
                .arg(fields["written_by"].toString("?"))
                .arg(version)
                .arg(projectVersion));
    Scene scene{.nextId = fields.integer("next_id", 1, 1'000'000'000)};
    assignValues(scene.settings, valuesFromJson(specsOf<SceneSettings>(), JsonFields(fields["settings"]).object()));
    if (fields.list("objects").size() > limits::objects)
        throw Error(Tr::tr("A scene holds at most %1 objects.").arg(limits::objects));
    const ArrayPool pool(fields.list("packed_arrays"));
    for (const auto& object : fields.list("objects"))
        scene.objects.emplace_back(objectFromJson(JsonFields(object), scene, pool));
    checkReferences(scene);
    return scene;
}

} // namespace

QByteArray projectText(const Scene& scene) {
    checkSavable(scene);
    ArrayPool pool;
    QJsonArray objects;
    for (const Shared<Object>& object : scene.objects)
        objects << objectToJson(*object, pool);
    return QJsonDocument(QJsonObject{{"format", "marey"},
                                     {"version", projectVersion},
                                     {"written_by", MAREY_VERSION},
                                     {"settings", valuesToJson(valuesOf(scene.settings))},
                                     {"next_id", scene.nextId},
                                     {"objects", objects},
                                     {"packed_arrays", pool.packed()}})
        .toJson();
}

Scene parseProject(const QByteArray& text, const QString& file) {
    const JsonFields fields(parseJsonObject(text, file));
    try {
        return sceneFromJson(fields);
    } catch (const Error& error) {
        throw Error(error.cause(), file);
    }
}

} // namespace marey
