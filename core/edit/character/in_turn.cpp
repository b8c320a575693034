#include "core/edit/character/in_turn.h"

#include "core/animation/match.h"
#include "core/edit/character/strip_edits.h"
#include "core/edit/character/strip_values.h"
#include "core/edit/edits.h"

#include <numeric>

namespace marey {

namespace {

/// The middle of the fade into a strip.
double beginningOf(const Strips& strips, int index) {
    return index == 0 ? strips[0].start : std::midpoint(strips[index].start, strips[index - 1].end());
}

void endAt(Strips& strips, int index, double end) {
    strips[index] =
        trimmedStrip(strips[index], {strips[index].start, index == 0 ? end : std::max(end, strips[index - 1].end())});
    strips[index].cut = 0;
}

/// Joins the last strip on so that the one before lasts exactly `seconds`. Where the feet agree far better a little
/// earlier or later, that one plays up to a twelfth faster or slower to meet them.
void joinAfter(const std::shared_ptr<const Rig>& rig, Strips& strips, double seconds, std::optional<double> given) {
    constexpr double usualFade = 0.4;
    const int index = countOf(strips) - 1;
    const double begun = beginningOf(strips, index - 1);
    const double leeway = std::min(seconds / 12, 0.5);
    std::optional<double> fade = given;
    // The first round only finds the fade.
    for (int round = given ? 1 : 0; round < 2; ++round) {
        endAt(strips, index - 1, begun + seconds + fade.value_or(usualFade) / 2);
        matchJoin(rig, strips, index, {leeway, leeway, 8, fade});
        fade = strips[index - 1].end() - strips[index].start;
    }
    Strip& first = strips[index - 1];
    first.cut = 0;
    const double lasts = beginningOf(strips, index) - begun;
    if (std::abs(lasts - seconds) < timeTolerance || std::abs(lasts - seconds) > leeway + timeTolerance)
        return;
    first.offset = std::max(first.unwarpedAt(begun) - (begun - first.start) * lasts / seconds, 0.0);
    first.speed = lasts / seconds;
    first.length += seconds - lasts;
    strips[index].start += seconds - lasts;
}

} // namespace

Scene sceneOfTurns(const Object& character, std::span<const Turn> turns, std::optional<double> fade,
                   Warnings& warnings) {
    const std::shared_ptr<const Rig> rig = rigOf(character);
    Strips strips;
    for (int index = 0; index < countOf(turns); ++index) {
        Strip& strip = strips.emplace_back(newStrip(turns[index].clip, index == 0 ? 0 : strips.back().end()));
        checkStrips({strip});
        if (index == 0)
            continue;
        // A short turn is not to be all fade.
        const std::optional<double> own = turns[index].seconds;
        const std::optional<double> wanted =
            fade || !own || *own > 1.2 ? fade : std::min(*own / 2, turns[index - 1].seconds.value_or(*own) / 2);
        strip.fade = fade.value_or(0);
        // One that is to loop can begin anywhere in its stride.
        if (own && *own > strip.length && Motion::of(rig, strip)->cycle())
            strip = trimmedStrip(strip, {strip.start, strip.start + std::max(*own, 3.0)});
        if (const std::optional<double> seconds = turns[index - 1].seconds)
            joinAfter(rig, strips, *seconds, wanted);
        else
            matchJoin(rig, strips, index, {newJoin.earlier, 0, 1, wanted});
    }
    if (const int last = countOf(turns) - 1; turns.back().seconds)
        endAt(strips, last, beginningOf(strips, last) + turns.back().seconds.value_or(0));

    Scene scene = addObject(
        {.settings = {.rate = turns.front().clip.take->rate}},
        {.name = character.name,
         .data = Character{.skeleton = characterOf(character).skeleton, .skin = characterOf(character).skin}});
    const ObjectId id = scene.objects.front()->id;
    scene = withStrips(withTake(scene, id, rig->figure()), {id}, strips);

    scene.settings.frames = std::clamp(scene.settings.frameAt(strips.back().end()) + 1, 1, limits::frames);
    for (int index = 0; index < countOf(strips); ++index)
        warnings << stripNotes({scene, 0}, {id, LayerId::Base, index});
    return scene;
}

LaneEdit addStripsInTurn(const Scene& scene, PartRef row, std::span<const Clip> clips, double time) {
    LaneEdit edit{scene, {}};
    for (const Clip& clip : clips) {
        edit = addStrip(edit.scene, row, clip, time);
        const TimeSpan all = takeSpan(edit.scene.at(row.object)).value_or(TimeSpan{});
        time = spanOf(edit.scene, edit.items).value_or(all).end - timeTolerance;
    }
    return edit;
}

} // namespace marey
