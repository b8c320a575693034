#include "core/io/project/keys_json.h"

#include <algorithm>
#include <bit>

namespace marey {

namespace {

/// Three numbers a handle: its mode, and its slopes in and out.
std::vector<Handle> handlesFromNumbers(std::span<const double> numbers) {
    std::vector<Handle> handles;
    for (std::size_t first = 0; first + 2 < numbers.size(); first += 3) {
        JsonFields::require(numbers[first] == 0 || numbers[first] == 1 || numbers[first] == 2 || numbers[first] == 3,
                            "handles");
        handles.push_back({static_cast<HandleMode>(numbers[first]), numbers[first + 1], numbers[first + 2]});
    }
    return handles;
}

/// Four numbers a handle: its lengths in and out, its method or -1, and 1 if it is absent. None if all are the usual.
std::vector<double> keyStylesOf(std::span<const Handle> handles) {
    std::vector<double> numbers;
    bool usual = true;
    for (const Handle& handle : handles) {
        usual = usual && handle == Handle{handle.mode, handle.in, handle.out};
        numbers.insert(numbers.end(),
                       {handle.inReach, handle.outReach, handle.onward ? static_cast<double>(*handle.onward) : -1,
                        handle.absent ? 1.0 : 0.0});
    }
    return usual ? std::vector<double>() : numbers;
}

std::vector<Handle> withKeyStyles(std::vector<Handle> handles, std::span<const double> numbers) {
    JsonFields::require(numbers.size() == 4 * handles.size(), "key_styles");
    for (std::size_t index = 0; index < handles.size(); ++index) {
        const Eigen::Map<const Eigen::Array4d> own(&numbers[4 * index]);
        JsonFields::require((own >= Eigen::Array4d(Handle::leastReach, Handle::leastReach, -1, 0)).all() &&
                                (own <= Eigen::Array4d(1, 1, 3, 1)).all() &&
                                (own.tail<2>() == own.tail<2>().round()).all(),
                            "key_styles");
        Handle& handle = handles[index];
        std::tie(handle.inReach, handle.outReach, handle.absent) = std::tuple(own[0], own[1], own[3] == 1);
        if (own[2] >= 0)
            handle.onward = static_cast<Interpolation>(own[2]);
    }
    return handles;
}

QJsonObject extensionsToJson(const Extensions& extensions) {
    const auto nameOf = [&](int channel) { return choiceFor(extensions[channel], extensionChoices()).key; };
    return {{"x", nameOf(0)}, {"y", nameOf(1)}, {"z", nameOf(2)}};
}

Extensions extensionsFromJson(const JsonFields& fields) {
    const auto of = [&](const char* key) { return fields.choice<Extension>(key, choiceKeys(extensionChoices())); };
    return {of("x"), of("y"), of("z")};
}

} // namespace

QJsonObject flightToJson(const Flight& flight, ArrayPool& pool) {
    QJsonArray poses;
    for (const SharedArray<BoidKey>& pose : flight.poses)
        poses << packWords<BoidKey>(*pose);
    QJsonObject json{{"times", pool.store(flight.times)}, {"poses", poses}};
    QJsonArray statuses;
    for (const SharedArray<BoidStatus>& bytes : flight.statuses)
        statuses << QString::fromLatin1(
            QByteArray(reinterpret_cast<const char*>(bytes->data()), countOf(*bytes)).toBase64());
    if (!statuses.isEmpty())
        json["statuses"] = statuses;
    return json;
}

bool areValidTimes(std::span<const double> times) {
    return !times.empty() && times.front() >= -2 * limits::time && times.back() <= 2 * limits::time &&
           std::ranges::adjacent_find(times, [](double a, double b) { return b - a < timeTolerance / 2; }) ==
               times.end();
}

Flight flightFromJson(const JsonFields& fields, const ArrayPool& pool) {
    std::vector<SharedArray<BoidKey>> poses;
    for (const auto& entry : fields.list("poses")) {
        std::vector<BoidKey> pose = unpackWords<BoidKey>(entry, "frozen");
        JsonFields::require(poses.empty() || pose.size() == poses.front()->size(), "frozen");
        JsonFields::require(std::ranges::all_of(pose,
                                                [](const BoidKey& key) {
                                                    return std::isfinite(key.position.sum() + key.heading + key.pitch +
                                                                         key.bank + key.speed);
                                                }),
                            "frozen");
        poses.emplace_back(std::move(pose));
    }
    const SharedArray<double> times = pool.load(fields, "times");
    JsonFields::require(areValidTimes(*times) && times->size() == poses.size(), "times");
    std::vector<SharedArray<BoidStatus>> statuses;
    for (const auto& entry : fields.list("statuses")) {
        const QByteArray bytes =
            QByteArray::fromBase64(entry.toString().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
        JsonFields::require(bytes.size() == countOf(*poses.front()), "statuses");
        std::vector<BoidStatus> row(bytes.size());
        std::ranges::transform(bytes, row.begin(), [](char byte) { return std::bit_cast<BoidStatus>(byte); });
        statuses.emplace_back(std::move(row));
    }
    JsonFields::require(statuses.empty() || statuses.size() == poses.size(), "statuses");
    return {times, std::move(poses), std::move(statuses)};
}

QJsonObject trackToJson(const Track& track, ArrayPool& pool) {
    QJsonObject json{{"interpolation", choiceFor(track.interpolation, interpolationChoices()).key},
                     {"times", pool.store(track.times)},
                     {"values", pool.store(track.values)}};
    if (track.rotation) {
        json["rotation"] = choiceFor(track.rotation->mode, rotationModeChoices()).key;
        json["wraps"] = track.rotation->wraps;
    }
    std::vector<double> handles;
    for (const Handle& handle : *track.handles)
        handles.insert(handles.end(), {static_cast<double>(handle.mode), handle.in, handle.out});
    if (!handles.empty())
        json["handles"] = pool.store(std::move(handles));
    if (std::vector<double> styles = keyStylesOf(*track.handles); !styles.empty())
        json["key_styles"] = pool.store(std::move(styles));
    if (track.isExtended()) {
        json["before"] = extensionsToJson(track.before);
        json["after"] = extensionsToJson(track.after);
    }
    return json;
}

Track trackFromJson(const JsonFields& fields, Track blank, const ArrayPool& pool) {
    Track track = std::move(blank);
    track.interpolation = fields.choice<Interpolation>("interpolation", choiceKeys(interpolationChoices()));
    if (track.rotation)
        track.rotation = {track.order(), fields.choice<RotationMode>("rotation", choiceKeys(rotationModeChoices())),
                          fields.flag("wraps")};
    track.times = pool.load(fields, "times");
    track.values = pool.load(fields, "values");
    if (fields.has("handles"))
        track.handles = handlesFromNumbers(*pool.load(fields, "handles"));
    if (fields.has("key_styles"))
        track.handles = withKeyStyles(*track.handles, *pool.load(fields, "key_styles"));
    for (const auto& [key, extension] : {std::pair{"before", &track.before}, std::pair{"after", &track.after}})
        if (fields.has(key))
            *extension = extensionsFromJson(JsonFields(fields[key]));
    JsonFields::require(track.isExtendedAlike() || (track.width == 3 && !track.usesQuaternions()), "after");
    JsonFields::require(areValidTimes(*track.times), "times");
    JsonFields::require(countOf(*track.values) == track.size() * track.width, "values");
    JsonFields::require(track.handles->empty() || track.handles->size() == track.values->size(), "handles");
    JsonFields::require(!track.usesQuaternions() || std::ranges::none_of(*track.handles, &Handle::absent),
                        "key_styles");
    return track;
}

QJsonArray contactsToJson(const Contacts& contacts) {
    QJsonArray json;
    for (const auto& [point, span] : contacts)
        json << QJsonObject{
            {"point", choiceFor(point, footPointChoices()).key}, {"start", span.start}, {"end", span.end}};
    return json;
}

Contacts contactsFromJson(const QJsonArray& json) {
    Contacts contacts;
    for (const auto& entry : json) {
        const JsonFields fields(entry);
        contacts.push_back({fields.choice<FootPoint>("point", choiceKeys(footPointChoices())),
                            {fields.number("start"), fields.number("end")}});
    }
    return contacts;
}

} // namespace marey
