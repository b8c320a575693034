#pragma once

#include "core/evaluate/frame.h"
#include "core/scene/scene.h"

namespace marey {

/// What lies under a pixel, looking through locked objects. A joint or a guide line is hit from a few pixels away.
NodeRef pick(const Scene& scene, const Frame& frame, const Projection& projection, const Vec2& pixel);

} // namespace marey
