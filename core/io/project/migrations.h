#pragma once

#include "core/io/project/keys_json.h"
#include "core/scene/scene.h"

namespace marey {

/// A project's JSON, rewritten from an older format version to the present one. `pool` has its packed arrays.
QJsonObject migratedProject(QJsonObject project, int version, const ArrayPool& pool);

/// What can only be mended once the project has been read. It warns of what it changes.
Scene migratedScene(Scene scene, int version, Warnings& warnings);

} // namespace marey
