#pragma once

#include "core/camera/viewpoint.h"
#include "core/scene/scene.h"

namespace marey {

/// What the user looks at, and the place on the ground or on the set there.
struct Outlook {
    Orbit view{};
    Vec3 ground = view.target.cwiseProduct(Vec3(1, 0, 1));
};

/// Something that the Add menu offers.
struct Addable {
    const char* key;
    const char* label;
    /// The kind's key, which names its icon.
    const char* kind;
    /// Makes the object to suit the scene, at or near what the user looks at.
    Object (*make)(const Scene& scene, const Outlook& outlook);
};

std::span<const Addable> addables();

/// A new zone, source, sink or attractor is for the selected swarm, and an attractor rides on the selected joint.
Object suitedTo(Object object, const Scene& scene, std::span<const NodeRef> selection);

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

/// A camera that sees what the view does.
Object cameraAt(const Orbit& view);

} // namespace marey
