#include "core/io/project/project_clips.h"

#include "core/io/project/skeleton_json.h"
#include "core/io/text/json_values.h"

namespace marey {

namespace {

constexpr int highestLayerId = 1'000'000'000;

TrackSet jointTracksFromJson(const QJsonArray& json, const Skeleton& skeleton, const ArrayPool& pool) {
    TrackSet tracks;
    for (const auto& entry : json) {
        const JsonFields fields(entry);
        const TrackId id{fields.integer("node", 0, skeleton.size() - 1), fields.text("parameter")};
        const Track blank = skeleton.joints[id.node].blankTrack(channelKindOf(id.key));
        JsonFields::require(id.key == trackKeyOf(channelKindOf(id.key)) && blank.free.any() && !tracks.contains(id),
                            "parameter");
        tracks[id] = trackFromJson(fields, blank, pool);
    }
    return tracks;
}

template <HasParams Owner>
Owner withStoredValues(Owner owner, const JsonFields& fields) {
    assignValues(owner, valuesFromJson(specsOf<Owner>(), JsonFields(fields["parameters"]).object()));
    return owner;
}

QJsonArray stripsToJson(const Strips& strips, ProjectPool& pool) {
    QJsonArray json;
    for (const Strip& strip : strips) {
        QJsonObject entry{{"take", pool.storeTake(strip.take)}, {"parameters", valuesToJson(valuesOf(strip))}};
        QJsonArray more;
        for (const Shared<Take>& take : strip.moreTakes)
            more << QJsonObject{{"take", pool.storeTake(take)}};
        if (!more.empty())
            entry["more_takes"] = more;
        json << entry;
    }
    return json;
}

Strips stripsFromJson(const QJsonArray& json, const ProjectPool& pool) {
    Strips strips;
    for (const auto& entry : json) {
        const JsonFields fields(entry);
        strips.push_back(withStoredValues(Strip{.take = pool.loadTake(fields)}, fields));
        for (const auto& more : fields.list("more_takes"))
            strips.back().moreTakes.push_back(pool.loadTake(JsonFields(more)));
    }
    checkStrips(strips);
    return strips;
}

} // namespace

int ProjectPool::storeTake(const Shared<Take>& take) {
    const auto index = std::ranges::find(takes_, take) - takes_.begin();
    if (index == countOf(takes_))
        takes_.push_back(take);
    return static_cast<int>(index);
}

QJsonArray ProjectPool::takesToJson() {
    QJsonArray json;
    for (const Shared<Take>& take : takes_)
        json << QJsonObject{{"fps", take->rate},
                            {"metres_per_unit", take->metresPerUnit},
                            {"up_axis", choiceFor(take->axes, axesChoices()).key},
                            {"joints", skeletonToJson(*take->skeleton)},
                            {"contacts", contactsToJson(take->contacts)},
                            {"tracks", tracksToJson(take->tracks, *this)}};
    return json;
}

void ProjectPool::readTakes(const QJsonArray& takes) {
    for (const auto& entry : takes) {
        const JsonFields fields(entry);
        Take take{skeletonFromJson(fields.list("joints")),
                  {},
                  fields.number("fps"),
                  fields.number("metres_per_unit"),
                  fields.choice<Axes>("up_axis", choiceKeys(axesChoices())),
                  retimedContacts(contactsFromJson(fields.list("contacts")), std::identity())};
        JsonFields::require(!take.skeleton->joints.empty(), "joints");
        JsonFields::require(take.rate >= limits::minRate && take.rate <= limits::maxRate, "fps");
        JsonFields::require(take.metresPerUnit >= 1e-9 && take.metresPerUnit <= 1e6, "metres_per_unit");
        take.tracks = jointTracksFromJson(fields.list("tracks"), *take.skeleton, *this);
        JsonFields::require(take.frameCount() > 0 && take.frameCount() <= limits::frames, "tracks");
        takes_.emplace_back(std::move(take));
    }
}

Shared<Take> ProjectPool::loadTake(const JsonFields& fields) const {
    return takes_[fields.integer("take", 0, countOf(takes_) - 1)];
}

QJsonArray tracksToJson(const TrackSet& tracks, ArrayPool& pool) {
    QJsonArray json;
    for (const auto& [id, track] : tracks) {
        QJsonObject entry = trackToJson(track, pool);
        entry["node"] = id.node;
        entry["parameter"] = id.key;
        if (id.layer != LayerId::Base)
            entry["layer"] = static_cast<int>(id.layer);
        json << entry;
    }
    return json;
}

QJsonArray clipsToJson(std::span<const Clip> clips, ProjectPool& pool) {
    QJsonArray json;
    for (const auto& [name, take] : clips)
        json << QJsonObject{{"name", name}, {"take", pool.storeTake(take)}};
    return json;
}

std::vector<Clip> clipsFromJson(const QJsonArray& json, const ProjectPool& pool) {
    std::vector<Clip> clips;
    for (const auto& entry : json)
        clips.push_back({JsonFields(entry).text("name"), pool.loadTake(JsonFields(entry))});
    return clips;
}

void writeLayers(QJsonObject& json, const Character& character, ProjectPool& pool) {
    if (!character.strips->empty()) {
        json["strips"] = stripsToJson(*character.strips, pool);
        json["figure"] = tracksToJson(*character.figure, pool);
    }
    QJsonArray layers;
    for (const Layer& layer : character.layers) {
        QJsonArray joints;
        std::ranges::copy(layer.joints, std::back_inserter(joints));
        layers << QJsonObject{{"id", static_cast<int>(layer.id)},
                              {"parameters", valuesToJson(valuesOf(layer))},
                              {"joints", joints},
                              {"strips", stripsToJson(*layer.strips, pool)}};
    }
    if (!layers.empty()) {
        json["layers"] = layers;
        json["active_layer"] = static_cast<int>(character.activeLayer);
    }
}

void readLayers(Character& character, const JsonFields& fields, const ProjectPool& pool) {
    character.strips = stripsFromJson(fields.list("strips"), pool);
    character.figure = jointTracksFromJson(fields.list("figure"), *character.skeleton, pool);
    JsonFields::require(fields.list("layers").size() <= limits::listItems, "layers");
    for (const auto& entry : fields.list("layers")) {
        const JsonFields own(entry);
        Layer layer = withStoredValues(Layer{.id = static_cast<LayerId>(own.integer("id", 1, highestLayerId)),
                                             .strips = stripsFromJson(own.list("strips"), pool)},
                                       own);
        JsonFields::require(!character.findLayer(layer.id), "id");
        JsonFields::require(std::ranges::none_of(*layer.strips, &Strip::isRoute), keys::route);
        for (const auto& joint : own.list("joints"))
            JsonFields::require(
                layer.joints.emplace_back(joint.toInt(-1)) >= 0 && joint.toInt() < character.nodeCount(), "joints");
        character.layers.push_back(std::move(layer));
    }
    if (fields.has("active_layer"))
        character.activeLayer = static_cast<LayerId>(fields.integer("active_layer", 0, highestLayerId));
    JsonFields::require(character.activeLayer == LayerId::Base || character.findLayer(character.activeLayer),
                        "active_layer");
}

LayerId storedLayerOf(const JsonFields& track, const Object& object) {
    const auto* character = object.as<Character>();
    const bool ofJoint = track["node"] != objectNode;
    if (!track.has("layer")) {
        JsonFields::require(!ofJoint || !character || character->strips->empty(), "strips");
        return LayerId::Base;
    }
    const Layer* layer =
        character ? character->findLayer(static_cast<LayerId>(track.integer("layer", 1, highestLayerId))) : nullptr;
    JsonFields::require(layer && (!ofJoint || layer->strips->empty()), "layer");
    return layer ? layer->id : LayerId::Base;
}

} // namespace marey
