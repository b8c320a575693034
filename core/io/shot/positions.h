#pragma once

#include "core/base/progress.h"
#include "core/scene/scene.h"

namespace marey {

/// Takes CSV text piece by piece.
using TextSink = std::function<void(std::string_view)>;

/// CSV `frame,joint,x,y,z` in the take's own unit and axes.
void writePositions(const Take& take, FrameRange frames, const TextSink& sink);

/// CSV `frame,joint,x,y,z` in scene metres, with rows named "Object/joint".
Warnings writePositions(const Scene& scene, FrameRange frames, const TextSink& sink);

} // namespace marey
