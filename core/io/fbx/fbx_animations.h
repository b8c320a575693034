#pragma once

#include "core/io/fbx/fbx_file.h"
#include "core/io/model/source_scene.h"

namespace marey {

/// One of the file's animation stacks, counted from its own start. `models` has the model of each of the scene's nodes.
SourceAnimation animationOfStack(const FbxFile& file, const FbxObject& stack, const SourceScene& source,
                                 std::span<const FbxObject* const> models, ModelReading& reading);

} // namespace marey
