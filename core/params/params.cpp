#include "core/params/params.h"

#include <QJsonDocument>

#include <algorithm>
#include <cmath>

namespace marey {

namespace {

void require(bool holds, const ParamSpec& spec, const QString& expectation) {
    if (!holds)
        throw Error(Tr::tr("%1 (%2) must be %3.").arg(translated(spec.label), spec.key, expectation));
}

void validateNumber(const ParamSpec& spec, const QJsonValue& value) {
    require(value.isDouble(), spec, Tr::tr("a number"));
    const double number = value.toDouble();
    require(number >= spec.min && number <= spec.max, spec,
            Tr::tr("between %1 and %2, not %3")
                .arg(spec.min, 0, 'g', 10)
                .arg(spec.max, 0, 'g', 10)
                .arg(number, 0, 'g', 10));
    require(spec.type != ParamType::Integer || number == std::floor(number), spec, Tr::tr("a whole number"));
}

} // namespace

void validate(const ParamSpec& spec, const QJsonValue& value) {
    const QJsonArray items = value.toArray();
    switch (spec.type) {
    case ParamType::Number:
    case ParamType::Integer:
        return validateNumber(spec, value);
    case ParamType::Flag:
        return require(value.isBool(), spec, Tr::tr("true or false"));
    case ParamType::Text:
        return require(value.isString(), spec, Tr::tr("text"));
    case ParamType::Choice:
        return require(choiceKeys(spec.choices).contains(value.toString()), spec,
                       Tr::tr("one of %1").arg(choiceKeys(spec.choices).join(", ")));
    case ParamType::Reference:
        return require(items.size() == 2 && items[0].toInt(-1) >= 0 && items[1].toInt(-2) >= objectNode, spec,
                       Tr::tr("an object's id and a node"));
    case ParamType::List:
        return require(value.isArray() && items.size() <= limits::listItems &&
                           std::ranges::all_of(items, &QJsonValueConstRef::isObject),
                       spec, Tr::tr("a list of at most %1 objects").arg(limits::listItems));
    case ParamType::Vector:
    case ParamType::Colour:
        require(items.size() == 3, spec, Tr::tr("three numbers"));
        for (const auto& item : items)
            validateNumber(spec, item);
    }
}

QJsonValue parseValue(const ParamSpec& spec, const QString& text) {
    const auto number = [](const QString& digits) {
        bool valid = false;
        const double value = digits.toDouble(&valid);
        return valid ? QJsonValue(value) : QJsonValue();
    };
    const QString word = text.trimmed().toLower();
    QJsonValue value = spec.type == ParamType::Text ? text : word;
    if (spec.type == ParamType::Number || spec.type == ParamType::Integer) {
        value = number(word);
    } else if (const qsizetype index = QStringList{"false", "true", "0", "1", "no", "yes", "off", "on"}.indexOf(word);
               spec.type == ParamType::Flag && index >= 0) {
        value = index % 2 == 1;
    } else if (const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
               spec.type == ParamType::List && json.isArray()) {
        value = json.array();
    } else if (spec.width() == 3 || spec.type == ParamType::Reference) {
        QJsonArray items;
        std::ranges::transform(word.split(','), std::back_inserter(items), number);
        value = items;
    }
    validate(spec, value);
    return value;
}

const ParamSpec* findSpec(std::span<const ParamSpec> specs, const QString& key) {
    const auto found =
        std::ranges::find_if(specs, [&](const ParamSpec& spec) { return key == QLatin1String(spec.key); });
    return found == specs.end() ? nullptr : &*found;
}

void mapReferences(std::span<const ParamSpec> specs, QJsonObject& values,
                   const std::function<NodeRef(NodeRef)>& replace) {
    for (const ParamSpec& spec : specs)
        if (spec.type == ParamType::Reference && toReference(values[spec.key]))
            values[spec.key] = toJson(replace(toReference(values[spec.key])));
}

QStringList choiceKeys(std::span<const Choice> choices) {
    QStringList keys;
    for (const Choice& choice : choices)
        keys << choice.key;
    return keys;
}

QJsonValue toJson(const Eigen::Vector3d& vector) {
    return QJsonArray{vector.x(), vector.y(), vector.z()};
}

QJsonValue toJson(NodeRef reference) {
    return QJsonArray{static_cast<int>(reference.object), reference.node};
}

Eigen::Vector3d toVector(const QJsonValue& value) {
    return {value[0].toDouble(), value[1].toDouble(), value[2].toDouble()};
}

NodeRef toReference(const QJsonValue& value) {
    return {static_cast<ObjectId>(value[0].toInt()), value[1].toInt(objectNode)};
}

} // namespace marey
