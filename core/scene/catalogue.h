#pragma once

#include "core/scene/scene.h"

namespace marey {

/// Something that the Add menu offers.
struct Addable {
    const char* key;
    const char* label;
    /// The kind's key, which names its icon.
    const char* kind;
    /// Makes the object to suit the scene, near the point that the user looks at.
    Object (*make)(const Scene& scene, const Vec3& focus);
};

std::span<const Addable> addables();

/// A project made from Marey's own assets.
struct Example {
    const char* key;
    const char* label;
    Scene (*make)();
};

/// The first is the default.
std::span<const Example> examples();

/// Throws, listing the names, if there is no such example.
Scene exampleScene(const QString& key);

} // namespace marey
