#pragma once

#include "core/evaluate/evaluator.h"

#include <functional>

namespace marey {

/// Adds an object last, with a new id and a unique name.
Scene addObject(Scene scene, Object object);

/// Replaces the object that has the same id.
Scene withObject(Scene scene, Object object);
Scene editObject(Scene scene, ObjectId id, const std::function<void(Object&)>& edit);

/// Deletes objects with all below them, and with the zones and attractors that are only for those.
Scene removeObjects(const Evaluator& now, const std::vector<ObjectId>& ids);

/// Adds copies of objects and of all below them, which refer to each other as the originals do. They come last, in the
/// order of Scene::withDescendants.
Scene duplicateObjects(const Scene& scene, const std::vector<ObjectId>& ids);

Scene withLocks(Scene scene, const std::vector<ObjectId>& ids, bool locked);

/// Throws for an empty name; a name in use gets a number.
Scene renameObject(Scene scene, ObjectId id, const QString& name);

/// Throws for an empty name, or one that another joint has.
Scene renameJoint(Scene scene, NodeRef joint, const QString& name);
/// `after`, grown to hold a character's take or strips, unless its length is kept. It ends with them if it did with the
/// old ones alone.
Scene withRoomForTake(const Scene& before, Scene after, ObjectId character);
/// Gives a character another take, with room for it. What refers to its joints follows them onto another skeleton.
Scene withTake(const Scene& scene, ObjectId character, const Take& take);

/// Sets one setting. A new rate keeps the scene's length in seconds.
SceneSettings withSetting(SceneSettings settings, const QString& key, const Value& value);

/// Transitions at a frame keep their moments at a new rate, as keys do.
Scene withSettings(Scene scene, const SceneSettings& settings);

/// A scene of one character, with the take's rate and length.
Scene sceneOfTake(const QString& name, const Take& take);

/// Adds another scene's objects. An empty scene adopts its rate and length; any other grows to hold it. What
/// the user has set of those stays.
Scene importScene(Scene scene, const Scene& incoming);

/// Stores a swarm's complete bake in the project, as keys.
Scene freezeSwarm(const Scene& scene, ObjectId id, const Bake& bake);
Scene unfreezeSwarm(const Evaluator& now, ObjectId id);

} // namespace marey
