#include "core/io/text/json_fields.h"

#include <QJsonDocument>

#include <cmath>

namespace marey {

JsonFields::JsonFields(const QJsonValue& value) : object_(value.toObject()) {
    if (!value.isObject())
        throw Error(Tr::tr("An entry that should be a JSON object is missing or is something else."));
}

void JsonFields::require(bool holds, const char* key) {
    if (!holds)
        throw Error(Tr::tr("The field “%1” is missing or has an impossible value.").arg(key));
}

double JsonFields::number(const char* key) const {
    require((*this)[key].isDouble() && std::abs((*this)[key].toDouble()) <= limits::magnitude, key);
    return (*this)[key].toDouble();
}

int JsonFields::integer(const char* key, int min, int max) const {
    const double value = number(key);
    require(value >= min && value <= max && value == std::floor(value), key);
    return static_cast<int>(value);
}

QString JsonFields::text(const char* key) const {
    require((*this)[key].isString(), key);
    return (*this)[key].toString();
}

bool JsonFields::flag(const char* key) const {
    require(!has(key) || (*this)[key].isBool(), key);
    return (*this)[key].toBool();
}

Eigen::Vector3d JsonFields::vector(const char* key) const {
    const ParamSpec spec{.key = key, .label = key, .type = ParamType::Vector};
    const Value value = fromJson(spec, (*this)[key]);
    validate(spec, value);
    return value.toVector();
}

QJsonArray JsonFields::list(const char* key) const {
    require(!has(key) || (*this)[key].isArray(), key);
    return (*this)[key].toArray();
}

QJsonObject parseJsonObject(const QByteArray& text, const QString& file) {
    QJsonParseError problem{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &problem);
    if (problem.error != QJsonParseError::NoError)
        throw Error(Tr::tr("The file is not valid JSON: %1.").arg(problem.errorString()), file,
                    static_cast<int>(text.left(problem.offset).count('\n')) + 1);
    if (!document.isObject())
        throw Error(Tr::tr("An entry that should be a JSON object is missing or is something else."), file);
    return document.object();
}

} // namespace marey
