#pragma once

#include "core/io/project/project_parts.h"

namespace marey {

/// A project's JSON, rewritten from an older format version to the present one. `pool` has its packed arrays.
QJsonObject migratedProject(QJsonObject project, int version, const ArrayPool& pool);

} // namespace marey
