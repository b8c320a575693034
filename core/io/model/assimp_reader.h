#pragma once

#include "core/io/model/model_reading.h"
#include "core/io/model/source_scene.h"

namespace marey {

/// Reads OBJ, or glTF 1.0 without its skins, through Assimp. Throws with Assimp's reason.
SourceScene readWithAssimp(ModelReading& reading);

} // namespace marey
