#include "core/edit/character/strip_edits.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/character/clip_edits.h"
#include "core/edit/character/layer_edits.h"
#include "core/edit/character/strip_row.h"
#include "core/edit/edits.h"

namespace marey {

namespace {

/// Whether these two followed each other in just this way before.
bool wereJoined(const Strips& before, const Strip& first, const Strip& next) {
    const auto playsLike = [](const Strip& a, const Strip& b) {
        return a.take == b.take && a.offset == b.offset && a.length == b.length;
    };
    return std::ranges::adjacent_find(before, [&](const Strip& a, const Strip& b) {
               return playsLike(a, first) && playsLike(b, next) &&
                      std::abs(b.start - a.start - (next.start - first.start)) < timeTolerance;
           }) != before.end();
}

} // namespace

bool hasStrip(const Scene& scene, PartRef ref) {
    const Object* object = scene.find(ref.object);
    if (!object || !isCharacter(*object) || !ref.isStrip())
        return false;
    // Menus ask this after every change, so no strip is copied.
    const Character& character = characterOf(*object);
    if (const Layer* layer = character.findLayer(ref.layer); ref.layer != LayerId::Base)
        return layer && ref.strip < countOf(*layer->strips);
    return ref.strip < countOf(*character.strips) || (ref.strip == 0 && takeSpan(*object));
}

Strip stripAt(const Scene& scene, PartRef ref) {
    Strips strips = stripsOf(scene.at(ref.object), ref.layer);
    if (ref.strip < 0 || ref.strip >= countOf(strips))
        throw Error(Tr::tr("“%1” has no such strip.").arg(scene.at(ref.object).name));
    return std::move(strips[ref.strip]);
}

PartRef onlyStripIn(const LaneSelection& items) {
    if (items.size() != 1 || items.begin()->first.kind != LaneKind::Strips || items.begin()->second.size() != 1)
        return {};
    return {items.begin()->first.object, items.begin()->first.track.layer, items.begin()->second.front()};
}

PartRef stripNear(const Object& character, double time) {
    const Strips& strips = *characterOf(character).strips;
    if (strips.empty())
        return {character.id, LayerId::Base, 0};
    const auto nearest = std::ranges::min_element(
        strips, {}, [&](const Strip& strip) { return std::max(strip.start - time, time - strip.end()); });
    return {character.id, LayerId::Base, static_cast<int>(nearest - strips.begin())};
}

std::shared_ptr<const Rig> rigOf(const Object& character) {
    return Rig::of(figureOf(takeOf(character)));
}

Scene withStrips(const Scene& scene, PartRef layer, Strips strips) {
    checkStrips(strips);
    Object object = scene.at(layer.object);
    const std::shared_ptr<const Rig> rig = rigOf(object);
    // Those that go are kept too, so that deleting a strip never loses its take.
    Scene result = withClipsOf(scene, stripsOf(object, layer.layer));
    for (Strip& strip : strips) {
        if (strip.isRoute() && layer.layer != LayerId::Base)
            throw Error(Tr::tr("Only the base can hold a route: a layer does not decide where the figure is."));
        for (const Shared<Take>& take : strip.takes())
            result = addClip(std::move(result), {strip.name, take});
        strip.take = std::ranges::find(result.clips, strip.take, &Clip::take)->take;
        checkPlayable(rig, strip);
    }
    const Take& figure = rig->figure();
    if (layer.layer != LayerId::Base) {
        if (!strips.empty() && hasJointKeys(object, layer.layer))
            throw Error(Tr::tr("“%1” holds keys, and a layer holds either keys or strips.")
                            .arg(layerIn(object, layer.layer).name));
        layerIn(object, layer.layer).strips = std::move(strips);
    } else if (strips.size() == 1 && strips[0].isPlain() && strips[0].take->skeleton->hasBonesOf(*figure.skeleton)) {
        const Take& own = *strips[0].take;
        object =
            withTake(object, {figure.skeleton, own.tracks, own.rate, figure.metresPerUnit, figure.axes, own.contacts});
        std::get<Character>(object.data).start = strips[0].start;
    } else {
        object = withTake(object, {figure.skeleton, strips.empty() ? figure.tracks : TrackSet(),
                                   characterOf(object).rate, figure.metresPerUnit, figure.axes});
        auto& character = std::get<Character>(object.data);
        character.start = strips.empty() ? character.start : strips.front().start;
        character.figure = strips.empty() ? TrackSet() : figure.tracks;
        character.strips = std::move(strips);
    }
    if (object == scene.at(layer.object))
        return scene;
    const bool isEmptied = layer.layer == LayerId::Base && takeSpan(object).value_or(TimeSpan{}).length() == 0;
    result.replace(std::move(object));
    return isEmptied ? result : withRoomForTake(scene, std::move(result), layer.object);
}

Scene withStripsMoved(const Scene& scene, PartRef layer, Strips kept, const Strips& moved) {
    StripRow row(scene, {layer.object, layer.layer});
    const Strips before = std::exchange(row.strips, std::move(kept));
    row.forgetOrigins();
    for (const Strip& strip : moved)
        layOver(row.strips, strip);
    const Strips laid = row.strips;
    for (int index = 1; index < countOf(laid); ++index) {
        Strip& next = row.strips[index];
        const std::optional<double> overlap = row.overlapOf(index);
        if (!overlap ||
            (wereJoined(before, laid[index - 1], laid[index]) && row.strips[index - 1].end() == laid[index - 1].end()))
            continue;
        // Strips that only touch get a fade of Marey's choice; any other overlap is the user's.
        const bool touches = *overlap < 1.5 / scene.settings.rate;
        next.fade = touches ? 0 : std::min(*overlap, Strip::longestFade);
        if (!next.matchesFrames && !next.isRoute() && !laid[index - 1].isRoute())
            continue;
        const double end = next.end();
        row.join(index, {.fade = touches ? std::nullopt : overlap});
        if (index + 1 < countOf(laid) && next.end() < laid[index + 1].end())
            shiftStrips(row.strips, index + 1, end - next.end());
    }
    // Without a strip to join, the last one gets its end back.
    if (Strip* last = row.strips.empty() ? nullptr : &row.strips.back(); last && last->cut > 0)
        last->length += std::exchange(last->cut, 0) / last->speed;
    return row.finished();
}

LaneEdit addStrip(const Scene& scene, PartRef layer, const Clip& clip, double time) {
    constexpr double wellClear = 1;
    StripRow row(scene, {layer.object, layer.layer});
    Strips& strips = row.strips;
    Strip strip = newStrip(clip, std::max(scene.settings.onFrame(time), 0.0));
    checkStrips({strip});
    const bool onBase = layer.layer == LayerId::Base;
    strip.matchesFrames = onBase;
    // A single frame is a figure's pose, and no motion to go on from.
    if (onBase && strips.size() == 1 && strips[0].take->frameCount() == 1)
        return {withStrips(scene, layer, {strip}), {}};
    const auto index = static_cast<int>(std::ranges::upper_bound(strips, time, {}, &Strip::start) - strips.begin());
    if (onBase && index > 0 && time < strips[index - 1].end() + wellClear) {
        row.insert(index, std::move(strip));
    } else if (onBase) {
        row.add(index, std::move(strip));
        if (row.overlapOf(index + 1))
            row.join(index + 1, newJoin);
    } else {
        layOver(strips, strip);
        return row.finishedWith(static_cast<int>(std::ranges::find(strips, strip) - strips.begin()));
    }
    return row.finishedWith(index);
}

LaneEdit duplicateStrip(const Scene& scene, PartRef ref) {
    StripRow row(scene, ref);
    Strip copy = unmatchedStrip(row.strips[ref.strip]);
    copy.pinned = false;
    row.insert(ref.strip + 1, std::move(copy));
    return row.finishedWith(ref.strip + 1);
}

LaneEdit splitStrip(const Scene& scene, PartRef ref, double time) {
    StripRow row(scene, ref);
    const Strip whole = row.strips[ref.strip];
    if (whole.isRoute())
        throw Error(Tr::tr("A route is not split. Give one of its points a wait, or drag a strip onto it."));
    const auto marginAt = [&](int index) { return std::max(row.overlapOf(index).value_or(0), Strip::shortest); };
    if (time < whole.start + marginAt(ref.strip) || time > whole.end() - marginAt(ref.strip + 1))
        throw Error(Tr::tr("Put the playhead where “%1” plays alone, outside its cross-fades.").arg(whole.name));
    const std::array halves = partedStrip(whole, time, time);
    row.strips[ref.strip] = halves[0];
    row.add(ref.strip + 1, halves[1]);
    return row.finishedWith(ref.strip + 1);
}

Scene withStripChanged(const Scene& scene, PartRef ref, const Strip& strip, const Strip& origin) {
    StripRow row(scene, ref);
    row.setOrigin(ref.strip, origin);
    if (strip.length == row.strips[ref.strip].length)
        row.strips[ref.strip] = strip;
    else
        row.change(ref.strip, strip, true);
    return row.finished();
}

Scene withStripStart(const Scene& scene, PartRef ref, double start) {
    StripRow row(scene, ref);
    Strips& strips = row.strips;
    Strip& strip = strips[ref.strip];
    const double earliest = std::max(ref.strip > 0 ? strips[ref.strip - 1].start : std::min(strip.start, 0.0),
                                     strip.end() - Strip::longest);
    const double latest = std::min(ref.strip + 1 < countOf(strips) ? strips[ref.strip + 1].start : limits::time,
                                   strip.end() - Strip::shortest);
    strip = trimmedStrip(strip, {std::max(std::min(start, latest), earliest), strip.end()});
    strip.fade = std::clamp(row.overlapOf(ref.strip).value_or(0), 0.0, Strip::longestFade);
    return row.finished();
}

Scene withStripEnd(const Scene& scene, PartRef ref, double end, bool exactly) {
    StripRow row(scene, ref);
    const Strip strip = row.strips[ref.strip];
    const double earliest = strip.start + std::max(row.overlapOf(ref.strip).value_or(0), scene.settings.timeOf(1));
    row.change(ref.strip, trimmedStrip(strip, {strip.start, std::max(end, earliest)}), false,
               exactly ? JoinFreedom() : gentleJoin);
    return row.finished();
}

PartRef stripStartingNear(const Scene& scene, PartRef layer, double start) {
    const Strips strips = stripsOf(scene.at(layer.object), layer.layer);
    layer.strip = static_cast<int>(
        std::ranges::min_element(strips, {}, [&](const Strip& strip) { return std::abs(strip.start - start); }) -
        strips.begin());
    return layer;
}

} // namespace marey
