#pragma once

#include "core/scene/scene.h"

#include <functional>

namespace marey {

/// Adds an object last, with a new id and a unique name.
Scene addObject(Scene scene, Object object);

/// Replaces the object that has the same id.
Scene withObject(Scene scene, Object object);
Scene editObject(Scene scene, ObjectId id, const std::function<void(Object&)>& edit);

Scene removeObject(Scene scene, ObjectId id);
Scene duplicateObject(Scene scene, ObjectId id);

/// Throws for an empty name; a name in use gets a number.
Scene renameObject(Scene scene, ObjectId id, const QString& name);

/// Gives a character another take. The scene grows to hold it, and ends with it if it did with the old one alone.
Scene withTake(Scene scene, ObjectId character, const Take& take);
/// Sets one setting. A new rate keeps the scene's length in seconds.
SceneSettings withSetting(SceneSettings settings, const QString& key, const Value& value);

/// A scene of one character, with the take's rate and length.
Scene sceneOfTake(const QString& name, const Take& take);

/// Adds another scene's objects. An empty scene adopts its rate and length; any other grows to hold it.
Scene importScene(Scene scene, const Scene& incoming);

} // namespace marey
