#include "core/params/params.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace marey {

namespace {

void require(bool holds, const ParamSpec& spec, const QString& expectation) {
    if (!holds)
        throw Error(Tr::tr("%1 must be %2.").arg(rowName(spec), expectation));
}

void validateNumber(const ParamSpec& spec, const Value& value) {
    require(value.is<double>(), spec, Tr::tr("a number"));
    const double number = value.toDouble();
    require(number >= spec.min && number <= spec.max, spec,
            Tr::tr("between %1 and %2, not %3")
                .arg(spec.min, 0, 'g', 10)
                .arg(spec.max, 0, 'g', 10)
                .arg(number, 0, 'g', 10));
    require(spec.type != ParamType::Integer || number == std::floor(number), spec, Tr::tr("a whole number"));
}

} // namespace

QString rowName(const ParamSpec& spec) {
    const QString key = spec.key;
    const bool repeats = key.isEmpty() || QString(key).replace('_', ' ').compare(spec.label, Qt::CaseInsensitive) == 0;
    return repeats ? translated(spec.label) : QString("%1 (%2)").arg(translated(spec.label), key);
}

void validate(const ParamSpec& spec, const Value& value) {
    switch (spec.type) {
    case ParamType::Number:
    case ParamType::Integer:
        return validateNumber(spec, value);
    case ParamType::Flag:
        return require(value.is<bool>(), spec, Tr::tr("true or false"));
    case ParamType::Text:
        return require(value.is<QString>(), spec, Tr::tr("text"));
    case ParamType::Choice:
        return require(choiceKeys(spec.choices).contains(value.toString()), spec,
                       Tr::tr("one of %1").arg(choiceKeys(spec.choices).join(", ")));
    case ParamType::Reference:
        return require(value.is<NodeRef>() && value.toReference().object >= ObjectId::None &&
                           value.toReference().node >= objectNode,
                       spec, Tr::tr("an object's id and a node"));
    case ParamType::List:
        return require(value.is<ValueList>() && countOf(value.toList()) <= spec.mostItems, spec,
                       Tr::tr("a list of at most %1 objects").arg(spec.mostItems));
    case ParamType::Vector:
    case ParamType::Colour:
        require(value.is<Eigen::Vector3d>(), spec, Tr::tr("three numbers"));
        for (const double item : value.toVector())
            validateNumber(spec, item);
    }
}

Value parseValue(const ParamSpec& spec, const QString& text) {
    const auto number = [](const QString& digits) {
        bool valid = false;
        const double value = digits.toDouble(&valid);
        return valid ? Value(value) : Value();
    };
    const QString word = text.trimmed().toLower();
    Value value = spec.type == ParamType::Text ? text : word;
    if (spec.type == ParamType::Number || spec.type == ParamType::Integer) {
        value = number(word);
    } else if (const qsizetype index = QStringList{"false", "true", "0", "1", "no", "yes", "off", "on"}.indexOf(word);
               spec.type == ParamType::Flag && index >= 0) {
        value = index % 2 == 1;
    } else if (const QStringList parts = word.split(',');
               spec.width() == 3 && parts.size() == 3 && std::ranges::none_of(parts, &Value::isNone, number)) {
        value = Eigen::Vector3d(number(parts[0]).toDouble(), number(parts[1]).toDouble(), number(parts[2]).toDouble());
    }
    validate(spec, value);
    return value;
}

ParamSpec frameSpec(const char* key, const char* label, const char* help, int least) {
    return {.key = key,
            .label = label,
            .help = help,
            .min = static_cast<double>(least),
            .max = limits::frames,
            .step = 1,
            .type = ParamType::Integer};
}

const ParamSpec* findSpec(std::span<const ParamSpec> specs, const QString& key) {
    const auto found =
        std::ranges::find_if(specs, [&](const ParamSpec& spec) { return key == QLatin1String(spec.key); });
    return found == specs.end() ? nullptr : &*found;
}

std::optional<Value> rememberedValue(const ParamSpec& spec, const QString& text) {
    try {
        return parseValue(spec, text);
    } catch (const Error&) {
        return std::nullopt;
    }
}

QString typedForm(const Value& value) {
    const auto number = [](double figure) { return QString::number(figure, 'g', QLocale::FloatingPointShortest); };
    if (const Eigen::Vector3d parts = value.toVector(); value.is<Eigen::Vector3d>())
        return number(parts.x()) + ',' + number(parts.y()) + ',' + number(parts.z());
    if (value.is<bool>())
        return value.toBool() ? "true" : "false";
    return value.is<double>() ? number(value.toDouble()) : value.toString();
}

Value withReferencesMapped(const Value& value, const std::function<NodeRef(NodeRef)>& replace) {
    if (!value.is<ValueList>())
        return value.toReference() ? replace(value.toReference()) : value;
    ValueList items = value.toList();
    for (Values& item : items)
        for (const auto& [key, entry] : item)
            item.set(key, withReferencesMapped(entry, replace));
    return items;
}

QStringList choiceKeys(std::span<const Choice> choices) {
    QStringList keys;
    for (const Choice& choice : choices)
        keys << choice.key;
    return keys;
}

QStringList keysOf(std::span<const ParamSpec> specs) {
    QStringList keys;
    for (const ParamSpec& spec : specs)
        keys << spec.key;
    return keys;
}

} // namespace marey
