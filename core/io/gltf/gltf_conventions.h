#pragma once

#include "core/math/geometry.h"

#include <array>

namespace marey {

/// Lux or candela for an intensity of 1. Blender's importer makes that a light under which white is just white.
constexpr double luxPerUnit = 683 * pi;

/// glTF's names for LightType, in its order.
constexpr std::array gltfLightTypes{"directional", "spot", "point"};

/// glTF's numbers for Wrap, in its order.
constexpr std::array gltfWraps{10497, 33071, 33648};

/// Among the extras of a file's asset: its frames a second.
constexpr const char* gltfRateKey = "fps";

constexpr const char* unlitExtension = "KHR_materials_unlit";
constexpr const char* dracoExtension = "KHR_draco_mesh_compression";
constexpr const char* glossyExtension = "KHR_materials_pbrSpecularGlossiness";
constexpr const char* transformExtension = "KHR_texture_transform";
constexpr const char* lightsExtension = "KHR_lights_punctual";
constexpr const char* pointerExtension = "KHR_animation_pointer";

} // namespace marey
