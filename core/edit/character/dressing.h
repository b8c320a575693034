#pragma once

#include "core/base/progress.h"
#include "core/scene/scene.h"

namespace marey {

/// The character with another's skeleton and skin, playing what it played. Its layers are flattened first, and a take
/// of its own stays among the clips. Throws if too few of their joints match.
Scene withBodyOf(const Scene& scene, ObjectId character, const Object& donor, const Progress& progress = {});

/// The character playing a clip in place of its take or its strips, from where those began.
Scene withClipPlayed(const Scene& scene, ObjectId character, const Clip& clip, const Progress& progress = {});

/// Whether a file's character that is dropped on another is meant for its motion, and not for its body: it moves, and
/// has no skin or the one that is worn already.
bool givesMotion(const Object& donor, const Object& character);

/// Says which of a character's joints are which body parts; without a map, Marey finds them again. It holds for the
/// clips that have those bones too. Throws as checkBodyMap does.
Scene withBodyMap(const Scene& scene, ObjectId character, const std::optional<BodyMap>& body);

/// Of a file's characters, the first that has legs and a skin, or else the nearest to that. Throws if it has none.
const Object& donorIn(const Scene& file, const QString& path);

} // namespace marey
