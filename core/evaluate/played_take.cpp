#include "core/evaluate/played_take.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace marey {

PlayedFrames PlayedFrames::ofTake(const Scene& scene, const Object& character) {
    const Character& data = characterOf(character);
    const TimeSpan span = playedSpan(scene, character);
    const double start = data.start - std::ceil((data.start - span.start) * data.rate - 1e-3) / data.rate;
    return {{start, data.rate}, roundToInt((span.end - start) * data.rate) + 1};
}

PlayedFrames PlayedFrames::ofScene(const Scene& scene, const Object& character) {
    const double sceneRate = scene.settings.rate;
    const double rate = sceneRate * std::ceil(characterOf(character).rate / sceneRate - 1e-9);
    const TimeSpan span = playedSpan(scene, character);
    const double first = std::floor(span.start * rate + 1e-3);
    return {{first / rate, rate}, roundToInt(std::ceil(span.end * rate - 1e-3) - first) + 1};
}

void checkPlayable(const Object& character, const Arrangement& arrangement) {
    if (!arrangement.problem.isEmpty())
        throw Error(Tr::tr("In the object “%1”: %2").arg(character.name, arrangement.problem));
}

Take playedTake(const Evaluator& start, ObjectId character, PlayedFrames frames, const Progress& progress) {
    const Object& object = start.scene().at(character);
    const Arrangement& arrangement = start.performerOf(character).arrangement();
    checkPlayable(object, arrangement);
    Take take = takeOfPoses(takeOf(object), frames.clock.rate, frames.count, [&](int frame) {
        progress.report(frame, frames.count);
        return start.at(frames.clock.toScene(frame / frames.clock.rate)).poseOf(character);
    });
    take.contacts = retimedContacts(arrangement.base ? arrangement.base->contacts() : sceneContacts(object),
                                    [&](double time) { return frames.clock.snap(time); }, {0, take.duration()});
    return take;
}

Take playedTake(const Scene& scene, ObjectId character, const Caches& caches, const Progress& progress) {
    const Object& object = scene.at(character);
    if (!isLayered(object))
        return takeOf(object);
    // An outdated arrangement may stand in for a picture, but not for a take.
    const Caches flights = caches.withoutArrangements();
    return playedTake({scene, 0, flights}, character, PlayedFrames::ofTake(scene, object), progress);
}

} // namespace marey
