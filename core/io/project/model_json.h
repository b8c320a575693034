#pragma once

#include "core/io/text/json_fields.h"
#include "core/mesh/model.h"

namespace marey {

/// A model within a project. Vertices are base64 of 19 little-endian floats each, in the order of Vertex's fields.
QJsonObject modelToJson(const Model& model);
Shared<Model> modelFromJson(const JsonFields& fields);

} // namespace marey
