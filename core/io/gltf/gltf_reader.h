#pragma once

#include "core/io/model/model_reading.h"
#include "core/io/model/source_scene.h"

namespace marey {

/// Reads a .gltf or a .glb: its default scene, and all its animations.
SourceScene readGltf(ModelReading& reading);

} // namespace marey
