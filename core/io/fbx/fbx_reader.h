#pragma once

#include "core/io/model/model_reading.h"
#include "core/io/model/source_scene.h"

namespace marey {

/// Reads FBX 7, binary or text.
SourceScene readFbx(ModelReading& reading);

} // namespace marey
