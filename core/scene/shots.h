#pragma once

#include "core/scene/scene.h"
#include "core/sound/mix.h"

namespace marey {

/// A cut's shot or an extra one, as the edit sees it.
struct Shot {
    Slate slate;
    ObjectId camera;
    /// None, with the last before the first, if it lies beyond the scene's end.
    FrameRange frames;
    bool isExtra;
    /// Among the scene's cuts, or its extra shots.
    int index;

    bool plays() const { return !slate.omitted && frames.count() > 0; }

    bool operator==(const Shot&) const = default;
};

/// All of them, in the edit's order.
std::vector<Shot> shotsOf(const Scene& scene);
Slate& slateOf(Scene& scene, const Shot& shot);
std::vector<Shot> shotsThatPlay(const Scene& scene);
/// The same, but it throws if there are none.
std::vector<Shot> editOf(const Scene& scene);
/// A span for each shot that plays.
Reel reelOfEdit(const Scene& scene);
/// How many frames they last together.
int framesIn(std::span<const Shot> shots);
/// Throws, with the nearest names, if there is none.
Shot shotNamed(const Scene& scene, const QString& name);
/// The cut's shot that has a frame, if there are cuts.
std::optional<Shot> shotOn(const Scene& scene, int frame);

/// From the start of the first to the end of the last.
inline TimeSpan spanOfFrames(const SceneSettings& settings, FrameRange frames) {
    return {settings.timeOf(frames.first), settings.timeOf(frames.last + 1)};
}

/// Numbers each shot that has no name, or an earlier one's: in tens, or halfway between its neighbours.
Scene withShotsNamed(Scene scene);

} // namespace marey
