#pragma once

#include "core/edit/derived.h"

namespace marey {

namespace keys {
constexpr const char* sunHeight = "sun_height";
constexpr const char* sunHeading = "sun_heading";
} // namespace keys

/// A directional light's rotation, as where it stands in the sky.
DerivedRows sunRows();

/// A scene with an object that it may have just been given.
struct SceneWith {
    Scene scene;
    ObjectId object;
};

/// Its first directional light. A new one stands where the default sun does.
SceneWith withSun(const Scene& scene);
/// The one that is in force at a time, or else its first.
SceneWith withEnvironment(const Scene& scene, double time);

/// The environment's rows and the sun's, which a script may address as the scene's own.
ParamSpecs pictureRows();
/// With the one of those two that has a row.
SceneWith withHolderOf(const Scene& scene, const QString& key, double time);

/// The sun, at the same heading, so many degrees high.
SceneWith withSunHeight(const Evaluator& now, double height);

} // namespace marey
