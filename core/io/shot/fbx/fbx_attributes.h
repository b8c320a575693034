#pragma once

#include "core/io/shot/fbx/fbx_keys.h"

namespace marey {

/// One source's keys in each take.
using SampledTakes = std::vector<SampledSource>;

/// These add what makes a node a camera or a light, with its keys, and return it.
FbxId addFbxCamera(FbxDocument& document, const QString& name, const Camera& camera, const Footage& footage,
                   const SampledTakes& keys, std::span<const FbxTake> takes);
FbxId addFbxLight(FbxDocument& document, const QString& name, const FrameLight& light, const SampledTakes& keys,
                  std::span<const FbxTake> takes);

} // namespace marey
