#pragma once

#include "core/scene/scene.h"

namespace marey {

/// Makes room for so many frames before `frame`, and moves all that follows. What is locked stays.
Scene withTimeInserted(const Scene& scene, int frame, int count);
/// Takes out so many frames from `frame` on, with what lies wholly within them. Throws unless the scene has them, and
/// one more.
Scene withTimeRemoved(const Scene& scene, int frame, int count);
/// What becomes of a scene time when so many frames are inserted, or removed if they are negative.
double timeAfterGap(const SceneSettings& settings, int frame, int count, double time);

} // namespace marey
