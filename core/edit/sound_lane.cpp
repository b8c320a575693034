#include "core/edit/sound_lane.h"

#include "core/edit/edits.h"

#include <numeric>

namespace marey {

namespace {

const Sound& soundOn(const Scene& scene, const LaneAddress& lane) {
    return *scene.at(lane.object).as<Sound>();
}

void writeSound(Scene& scene, const LaneAddress& lane, const LaneItems& items) {
    if (items.size() > 1)
        throw Error(Tr::tr("A sound plays once. To hear it again, duplicate it in the outliner."));
    scene =
        items.empty() ? removeObjects({scene, 0}, {lane.object}) : editObject(scene, lane.object, [&](Object& object) {
            std::get<Sound>(object.data).start = items[0].span.start;
        });
}

Scene dragSoundEnd(const Scene& scene, const LaneAddress& lane, int /*item*/, TimeSpan ends) {
    const Sound& sound = soundOn(scene, lane);
    const TimeSpan span = sound.span();
    const bool holdsEnd = ends.start < std::midpoint(span.start, span.end);
    return editObject(scene, lane.object, [&](Object& object) {
        object.data = sound.trimmed(holdsEnd ? TimeSpan{span.start, ends.end}
                                             : TimeSpan{std::min(ends.end, span.end - Sound::shortest), span.end});
    });
}

} // namespace

const LaneType soundLaneType{
    .hasLengths = true,
    .drawable = false,
    .list =
        [](const Scene& /*scene*/, const Object* owner, std::vector<NamedLane>& lanes) {
            if (owner && isSound(*owner))
                lanes.push_back({soundLane(owner->id)});
        },
    .fits = [](const Scene& scene,
               const LaneAddress& lane) { return scene.find(lane.object) && isSound(scene.at(lane.object)); },
    .clock = sceneClock,
    .read =
        [](const Scene& scene, const LaneAddress& lane) {
            LaneItems items(1);
            items[0].span = soundOn(scene, lane).span();
            return items;
        },
    .write = writeSound,
    .bars =
        [](const Scene& scene, const LaneAddress& lane) {
            const Sound& sound = soundOn(scene, lane);
            return std::vector<LaneBar>{
                {sound.span(), " ", sound.muted ? Vec3(0.3, 0.31, 0.33) : Vec3(0.16, 0.38, 0.36)}};
        },
    .resize = dragSoundEnd,
    .hasRows = true,
    .goesWithRemovedTime = true};

} // namespace marey
