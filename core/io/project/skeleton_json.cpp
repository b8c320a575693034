#include "core/io/project/skeleton_json.h"

#include "core/io/text/take_text.h"
#include "core/skeleton/anatomy.h"

#include <limits>

namespace marey {

namespace {

const QStringList channelKindNames{keys::position, keys::rotation, keys::scale, keys::length};
const QStringList orderNames(eulerOrderNames.begin(), eulerOrderNames.end());

QJsonObject fixedToJson(const FixedRotation& rotation) {
    return {{"degrees", toJson(rotation.degrees)}, {"order", orderNames[static_cast<int>(rotation.order)]}};
}

FixedRotation fixedFromJson(const JsonFields& joint, const char* key) {
    if (!joint.has(key))
        return {};
    const JsonFields fields(joint[key]);
    return {fields.vector("degrees"), fields.choice<EulerOrder>("order", orderNames)};
}

QJsonObject jointToJson(const Joint& joint) {
    QJsonArray channels;
    for (const Channel& channel : joint.channels) {
        QJsonObject entry{{"kind", trackKeyOf(channel.kind)}, {"axis", channel.axis}};
        // JSON has no infinity: Qt writes an open end as null.
        if (channel.limit)
            entry["limit"] = QJsonArray{channel.limit->min, channel.limit->max};
        channels << entry;
    }
    QJsonObject json{{"name", joint.name},
                     {"parent", joint.parent},
                     {"offset", toJson(joint.offset)},
                     {"channels", channels},
                     {"order", orderNames[static_cast<int>(joint.order)]},
                     {"position_replaces_offset", joint.positionReplacesOffset},
                     {"tip", joint.isTip}};
    if (joint.orientation != FixedRotation{})
        json["orientation"] = fixedToJson(joint.orientation);
    if (joint.axis != FixedRotation{})
        json["axis"] = fixedToJson(joint.axis);
    if (joint.bone)
        json["bone"] = QJsonObject{{"direction", toJson(joint.bone->direction)}, {"length", joint.bone->length}};
    return json;
}

Channel channelFromJson(const JsonFields& fields) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const auto kind = fields.choice<ChannelKind>("kind", channelKindNames);
    Channel channel{kind, fields.integer("axis", 0, kind == ChannelKind::Length ? 0 : 2)};
    if (fields.has("limit"))
        channel.limit = Limit{fields["limit"][0].toDouble(-infinity), fields["limit"][1].toDouble(infinity)};
    return channel;
}

Joint jointFromJson(const JsonFields& fields, int index) {
    Joint joint{.name = fields.text("name"),
                .parent = fields.integer("parent", -1, index - 1),
                .offset = fields.vector("offset"),
                .order = fields.choice<EulerOrder>("order", orderNames),
                .positionReplacesOffset = fields.flag("position_replaces_offset"),
                .isTip = fields.flag("tip"),
                .orientation = fixedFromJson(fields, "orientation"),
                .axis = fixedFromJson(fields, "axis")};
    for (const auto& entry : fields.list("channels")) {
        const Channel channel = channelFromJson(JsonFields(entry));
        JsonFields::require(!joint.isTip && !joint.findChannel(channel.kind, channel.axis), "channels");
        joint.channels.push_back(channel);
    }
    if (fields.has("bone")) {
        const JsonFields bone(fields["bone"]);
        joint.bone = Bone{bone.vector("direction"), bone.number("length")};
    }
    return joint;
}

QJsonArray bodyPartsOf(const BodyMap& body, int joint) {
    QJsonArray parts;
    for (int place = 0; place < BodyMap::size; ++place)
        if (body.joints[place] == joint)
            parts << BodyMap::choices()[place].key;
    return parts;
}

/// Of the joint that is to be added next.
void readBodyParts(Skeleton& skeleton, const JsonFields& fields) {
    if (!fields.has("body_parts"))
        return;
    BodyMap& body = skeleton.body ? *skeleton.body : skeleton.body.emplace();
    for (const auto& part : fields.list("body_parts")) {
        const qsizetype place = choiceKeys(BodyMap::choices()).indexOf(part.toString());
        JsonFields::require(place >= 0, "body_parts");
        body.joints[place] = skeleton.size();
    }
}

} // namespace

QJsonArray skeletonToJson(const Skeleton& skeleton) {
    QJsonArray joints;
    for (const Joint& joint : skeleton.joints) {
        QJsonObject json = jointToJson(joint);
        if (skeleton.body)
            json["body_parts"] = bodyPartsOf(*skeleton.body, countOf(joints));
        joints << json;
    }
    return joints;
}

Skeleton skeletonFromJson(const QJsonArray& joints) {
    if (joints.size() > limits::joints)
        throw Error(tooManyJoints());
    Skeleton skeleton;
    std::vector<int> depths;
    for (const auto& entry : joints) {
        Joint joint = jointFromJson(JsonFields(entry), skeleton.size());
        depths.push_back(joint.parent < 0 ? 1 : depths[joint.parent] + 1);
        JsonFields::require(depths.back() <= limits::depth &&
                                (joint.parent < 0 ? !joint.isTip : !skeleton.joints[joint.parent].isTip),
                            "parent");
        readBodyParts(skeleton, JsonFields(entry));
        skeleton.joints.push_back(std::move(joint));
    }
    if (skeleton.body)
        checkBodyMap(skeleton, *skeleton.body);
    return skeleton;
}

} // namespace marey
