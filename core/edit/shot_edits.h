#pragma once

#include "core/scene/shots.h"

namespace marey {

/// What a form or a script sets on a shot: its slate's rows, "camera", "first" and "last".
ParamSpecs shotRows();
Values valuesOfShot(const Shot& shot);
/// An end of a cut's shot rolls the cut there, as far as leaves both shots a frame. Throws if the value cannot be.
Scene withShotValue(Scene scene, const Shot& shot, const QString& key, const Value& value);

/// The second part begins on `frame`, and follows the first. Throws unless both get a frame.
Scene withShotSplit(const Scene& scene, const Shot& shot, int frame);
/// With an extra shot of the same frames after it, from the next camera.
Scene withShotRepeated(Scene scene, const Shot& shot);
/// At another place in the edit, counted from 0.
Scene withShotMoved(Scene scene, const Shot& shot, int place);
/// The frames of a cut's shot go to the shot before it.
Scene withoutShot(Scene scene, const Shot& shot);

} // namespace marey
