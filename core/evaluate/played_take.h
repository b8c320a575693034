#pragma once

#include "core/base/progress.h"
#include "core/evaluate/evaluator.h"

namespace marey {

/// Even frames that cover all that a character plays.
struct PlayedFrames {
    /// At the character's own rate.
    static PlayedFrames ofTake(const Scene& scene, const Object& character);
    /// At least as many, among which is every frame of the scene.
    static PlayedFrames ofScene(const Scene& scene, const Object& character);

    Clock clock;
    int count;
};

/// Throws, naming the character, if some of its arrangement cannot be played.
void checkPlayable(const Object& character, const Arrangement& arrangement);

/// What a character plays, as one take in its own space. Throws if some of it cannot be played.
Take playedTake(const Evaluator& start, ObjectId character, PlayedFrames frames, const Progress& progress = {});
/// The same at its own rate; of a plain character, its own take with its own keys.
Take playedTake(const Scene& scene, ObjectId character, const Caches& caches = Caches::none(),
                const Progress& progress = {});

} // namespace marey
