#pragma once

#include "core/params/params.h"

#include <QJsonArray>
#include <QJsonObject>

namespace marey {

/// A vector or a colour is three numbers, a reference [object, node], and a list an array of objects.
QJsonValue toJson(const Value& value);
QJsonObject valuesToJson(const Values& values);

/// Any value as compact UTF-8 text.
std::string jsonText(const QJsonValue& value);

/// What the JSON means for a row; none if it has the wrong shape. It is not validated.
Value fromJson(const ParamSpec& spec, const QJsonValue& json);

/// The entries that `specs` has rows for.
Values valuesFromJson(std::span<const ParamSpec> specs, const QJsonObject& json);

/// The node that a user means by a text. It throws if there is none.
using NodeFinder = std::function<NodeRef(const QString&)>;

/// As parseValue, for any row: a list is JSON, and a reference, within a list too, is a name for `find`.
Value parseTyped(const ParamSpec& spec, const QString& text, const NodeFinder& find);

} // namespace marey
