#include "core/io/text/json_values.h"

#include <QJsonDocument>

namespace marey {

namespace {

Values typedItem(const ParamSpec& list, const QJsonObject& json, const NodeFinder& find) {
    const ParamSpecs specs = list.items();
    Values item;
    for (const QString& key : json.keys()) {
        const ParamSpec* spec = findSpec(specs, key);
        if (!spec)
            throw Error(Tr::tr("An item of “%1” has no key “%2”. The nearest are: %3.")
                            .arg(list.key, key, nearestTo(key, keysOf(specs)).join(", ")));
        item.set(key,
                 json[key].isString() ? parseTyped(*spec, json[key].toString(), find) : fromJson(*spec, json[key]));
    }
    return item;
}

} // namespace

QJsonValue toJson(const Value& value) {
    if (const Eigen::Vector3d vector = value.toVector(); value.is<Eigen::Vector3d>())
        return QJsonArray{vector.x(), vector.y(), vector.z()};
    if (value.is<NodeRef>())
        return QJsonArray{static_cast<int>(value.toReference().object), value.toReference().node};
    if (value.is<ValueList>()) {
        QJsonArray items;
        for (const Values& item : value.toList())
            items << valuesToJson(item);
        return items;
    }
    if (value.is<bool>())
        return value.toBool();
    return value.is<double>() ? value.toDouble() : value.isNone() ? QJsonValue() : value.toString();
}

std::string jsonText(const QJsonValue& value) {
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).chopped(1).mid(1).toStdString();
}

QJsonObject valuesToJson(const Values& values) {
    QJsonObject json;
    for (const auto& [key, value] : values)
        json.insert(key, toJson(value));
    return json;
}

Value fromJson(const ParamSpec& spec, const QJsonValue& json) {
    if (json.isBool())
        return json.toBool();
    if (!json.isArray())
        return json.isDouble() ? json.toDouble() : json.isString() ? json.toString() : Value();
    const QJsonArray parts = json.toArray();
    if (spec.items && std::ranges::all_of(parts, &QJsonValueConstRef::isObject)) {
        const ParamSpecs specs = spec.items();
        ValueList items;
        for (const auto& item : parts)
            items.push_back(valuesFromJson(specs, item.toObject()));
        return items;
    }
    if (parts.size() == 3 && std::ranges::all_of(parts, &QJsonValueConstRef::isDouble))
        return Eigen::Vector3d(parts[0].toDouble(), parts[1].toDouble(), parts[2].toDouble());
    return parts.size() == 2 ? NodeRef{static_cast<ObjectId>(parts[0].toInt(-1)), parts[1].toInt(-2)} : Value();
}

Values valuesFromJson(std::span<const ParamSpec> specs, const QJsonObject& json) {
    Values values;
    for (const ParamSpec& spec : specs)
        if (const QJsonValue entry = json.value(QLatin1String(spec.key)); !entry.isUndefined())
            values.set(spec.key, fromJson(spec, entry));
    return values;
}

Value parseTyped(const ParamSpec& spec, const QString& text, const NodeFinder& find) {
    if (spec.type == ParamType::Reference)
        return find(text);
    if (spec.type != ParamType::List)
        return parseValue(spec, text);
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    validate(spec, json.isArray() ? fromJson(spec, json.array()) : Value());
    ValueList items;
    for (const auto& item : json.array())
        items.push_back(typedItem(spec, item.toObject(), find));
    return items;
}

} // namespace marey
