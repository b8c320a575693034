#pragma once

#include "core/io/gltf/gltf_file.h"
#include "core/io/model/source_scene.h"

namespace marey {

/// A sampler's keys, played as the glTF specification says. Empty if it has none.
std::optional<SourceKeys> keysOfSampler(const GltfFile& file, const tinygltf::AnimationSampler& sampler,
                                        bool isRotation);

} // namespace marey
