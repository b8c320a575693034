#include "core/edit/character/strip_edits.h"

#include "core/animation/match.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/edit/character/clip_edits.h"
#include "core/edit/character/layer_edits.h"
#include "core/edit/edits.h"

namespace marey {

namespace {

/// One row of strips on its way through an edit.
class StripRow {
public:
    StripRow(const Scene& scene, PartRef layer)
        : strips(stripsOf(scene.at(layer.object), layer.layer)), scene_(scene), layer_(layer),
          rig_(rigOf(scene.at(layer.object))) {
        if (layer.isStrip())
            stripAt(scene, layer);
        origins_.assign(strips.begin(), strips.end());
    }

    /// Seconds by which a strip overlaps the one before it; negative for a gap, and empty if they are well apart.
    std::optional<double> overlapOf(int index) const {
        if (index < 1 || index >= countOf(strips))
            return std::nullopt;
        const double overlap = strips[index - 1].end() - strips[index].start;
        return overlap > -1.5 / scene_.settings.rate ? std::optional(overlap) : std::nullopt;
    }

    /// `overlap` is what a strip that does not match its frames keeps. A fade that no longer fits is shortened.
    void join(int index, JoinFreedom freedom, std::optional<double> overlap = {}) {
        Strip& next = strips[index];
        const double room = std::min(strips[index - 1].length, next.length);
        if (!next.matchesFrames || next.fade > 0)
            freedom.fade = freedom.fade.value_or(next.matchesFrames || !overlap ? next.fade : std::max(*overlap, 0.0));
        if (freedom.fade)
            freedom.fade = std::min(*freedom.fade, room);
        matchJoin(rig_, strips, index, freedom);
    }

    /// Replaces a strip. Those after it move along with its end, and its joins are matched anew.
    void change(int index, Strip strip, bool changesStart, JoinFreedom atEnd = gentleJoin) {
        const std::optional<double> before = overlapOf(index);
        const std::optional<double> after = overlapOf(index + 1);
        const double growth = strip.end() - strips[index].end();
        strips[index] = std::move(strip);
        if (after)
            shiftStrips(strips, index + 1, growth);
        if (before && (changesStart || *before > strips[index].length))
            join(index, {}, before);
        if (after || overlapOf(index + 1))
            join(index + 1, atEnd, after);
    }

    void add(int index, Strip strip) {
        strips.insert(strips.begin() + index, std::move(strip));
        origins_.insert(origins_.begin() + index, std::nullopt);
    }

    /// For an edit after which a strip is no longer what the one in its place was. The layers then stay where they are.
    void forgetOrigins() { origins_.clear(); }

    /// For a strip whose clip's frames have moved within it.
    void setOrigin(int index, Strip origin) { origins_[index] = std::move(origin); }

    /// Joins a strip on after the one before `index`.
    void insert(int index, Strip strip) {
        const std::optional<double> after = overlapOf(index);
        strip.start = strips[index - 1].end();
        add(index, std::move(strip));
        if (after)
            shiftStrips(strips, index + 1, strips[index].length);
        join(index, newJoin);
        if (after || overlapOf(index + 1))
            join(index + 1, newJoin, after);
    }

    /// The layers stay on the frames of the base that they were made for.
    Scene finished() const {
        Scene scene = withStrips(scene_, layer_, strips);
        if (layer_.layer != LayerId::Base || std::ranges::none_of(origins_, &std::optional<Strip>::has_value))
            return scene;
        return withObject(
            scene, withLayersRetimed(
                       scene.at(layer_.object), [this](double time) { return newTimeOf(time); }, scene.settings.rate));
    }

    LaneEdit finishedWith(int chosen) const {
        Scene scene = finished();
        LaneSelection items;
        if (layer_.layer != LayerId::Base || !characterOf(scene.at(layer_.object)).strips->empty())
            items[stripsLane(layer_.object, layer_.layer)] = {chosen};
        return {std::move(scene), std::move(items)};
    }

    Strips strips;

private:
    double newTimeOf(double time) const {
        const auto distanceTo = [&](const std::optional<Strip>& strip) {
            return strip ? std::max(strip->start - time, time - strip->end()) : 4 * limits::time;
        };
        const auto nearest = std::ranges::min_element(origins_, {}, distanceTo);
        const Strip& now = strips[nearest - origins_.begin()];
        const Strip before = nearest->value_or(now);
        const double within = std::clamp(time, before.start, before.end());
        const double shown = before.clipTimeAt(within);
        // A frame that a time curve holds has many times, of which this is the nearest.
        if (before.warp == now.warp && before.reversed == now.reversed)
            return now.start + (before.unwarpedAt(within) - now.offset) / now.speed + time - within;
        return now.sceneTimeOf(before.reversed == now.reversed ? shown : now.take->duration() - shown) + time - within;
    }

    const Scene& scene_;
    PartRef layer_;
    std::shared_ptr<const Rig> rig_;
    /// For each strip, what it was before the edit; none for a new one.
    std::vector<std::optional<Strip>> origins_;
};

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

/// Null while it is not solved.
const Sequence* sequenceFor(const Evaluator& now, PartRef ref) {
    const Sequence* sequence = now.performerOf(ref.object).arrangement().sequenceOf(ref.layer);
    return sequence && ref.strip < sequence->size() ? sequence : nullptr;
}

/// The strip with the pin that leaves it where it is, at the moment that is nearest to the playhead.
Strip withPinHere(const Evaluator& now, PartRef ref, Strip strip) {
    strip.pinTime = strip.clipTimeAt(std::clamp(now.time(), strip.start, strip.end()));
    const Sequence* sequence = sequenceFor(now, ref);
    std::tie(strip.position, strip.heading) =
        sequence ? sequence->pinFor(ref.strip, strip.pinTime)
                 : Sequence(rigOf(now.scene().at(ref.object)), {strip}).pinFor(0, strip.pinTime);
    return strip;
}

/// Another first frame, for the same time in the scene.
Strip slippedStrip(Strip strip) {
    const TimeSpan clip = strip.clipSpan();
    strip.matchesFrames = false;
    strip.slip = 0;
    strip.looping = loopingOf(strip.start<clip.start - timeTolerance, strip.end()> clip.end + timeTolerance);
    return strip;
}

} // namespace

bool hasStrip(const Scene& scene, PartRef ref) {
    const Object* object = scene.find(ref.object);
    return object && isCharacter(*object) && ref.isStrip() && ref.strip < countOf(stripsOf(*object, ref.layer));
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
    Scene result = scene;
    // Those that go are kept too, so that deleting a strip never loses its take.
    result = withClipsOf(std::move(result), stripsOf(object, layer.layer));
    for (const Strip& strip : strips)
        result = addClip(std::move(result), {strip.name, strip.take});
    for (Strip& strip : strips) {
        strip.take = std::ranges::find(result.clips, strip.take, &Clip::take)->take;
        Motion::of(rigOf(object), strip);
    }
    const Take figure = rigOf(object)->figure();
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
        next.fade = touches ? 0 : std::min(*overlap, 600.0);
        if (!next.matchesFrames)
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
    Strip strip = newStrip(clip, std::max(scene.settings.timeOf(scene.settings.frameAt(time)), 0.0));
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
    strip.fade = std::clamp(row.overlapOf(ref.strip).value_or(0), 0.0, 600.0);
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

Values stripValues(const Evaluator& now, PartRef ref) {
    const StripRow row(now.scene(), ref);
    Strip strip = row.strips[ref.strip];
    strip.fade = std::max(row.overlapOf(ref.strip).value_or(0), 0.0);
    return valuesOf(strip.pinned ? strip : withPinHere(now, ref, strip));
}

Scene setStripValue(const Evaluator& now, PartRef ref, const QString& key, const Value& value) {
    const Scene& scene = now.scene();
    StripRow row(scene, ref);
    const Strip before = row.strips[ref.strip];
    const bool pins = key == keys::position || key == "heading" || (key == "pinned" && value.toBool());
    if (pins && ref.layer != LayerId::Base)
        throw Error(Tr::tr("Only a strip of the base can be pinned: a layer does not decide where the figure is."));
    if (key == "name" && ref.layer == LayerId::Base && characterOf(scene.at(ref.object)).strips->empty())
        return renameObject(scene, ref.object, value.toString());
    // A pin must not be taken from an arrangement that only stands in.
    Strip strip = pins && !before.pinned ? withPinHere({scene, now.time()}, ref, before) : before;
    strip.pinned = strip.pinned || pins;
    assignValues(strip, {{key, value}});
    if (strip == before && key != "fade")
        return scene;

    if (key == "start") {
        row.strips.erase(row.strips.begin() + ref.strip);
        return withStripsMoved(scene, ref, row.strips, {strip});
    }
    if (key == "length")
        return withStripEnd(scene, ref, strip.end(), true);
    if (key == "speed") {
        row.change(ref.strip, spedStrip(before, strip.speed), true);
    } else if (key == "offset") {
        row.change(ref.strip, slippedStrip(strip), false);
    } else if (key == "reverse") {
        row.change(ref.strip, reversedStrip(unmatchedStrip(before)), true);
    } else if (key == "mirror" || key == "loop") {
        row.change(ref.strip, strip, true);
    } else {
        const std::optional<double> overlap = row.overlapOf(ref.strip);
        row.strips[ref.strip] = strip;
        if (ref.strip > 0 && key == "fade")
            matchJoin(rigOf(scene.at(ref.object)), row.strips, ref.strip, {});
        else if (overlap && key == "match_frames" && strip.matchesFrames)
            row.join(ref.strip, gentleJoin);
    }
    return row.finished();
}

std::vector<double> stripSeams(const Evaluator& now, PartRef ref, TimeSpan within) {
    constexpr double most = 300;
    const Sequence* sequence = sequenceFor(now, ref);
    const std::optional<TimeSpan> cycle = sequence ? sequence->cycleOf(ref.strip) : std::nullopt;
    if (!cycle)
        return {};
    const Strip strip = stripAt(now.scene(), ref);
    const auto roundAt = [&](double time) {
        return (strip.clipTimeAt(std::clamp(time, strip.start, strip.end())) - cycle->end) / cycle->length();
    };
    std::vector<double> seams;
    for (int round = roundToInt(std::ceil(roundAt(within.start)));
         round < roundAt(within.end) && roundAt(within.end) - round < most; ++round)
        if (strip.loopsAt(round < 0 ? Looping::Start : Looping::End))
            seams.push_back(strip.sceneTimeOf(cycle->end + round * cycle->length()));
    return seams;
}

Warnings stripNotes(const Evaluator& now, PartRef ref) {
    const Strip strip = stripAt(now.scene(), ref);
    const Sequence* sequence = sequenceFor(now, ref);
    Warnings notes;
    if (sequence && strip.looping != Looping::None && !sequence->cycleOf(ref.strip))
        notes << Tr::tr("“%1” has no cycle to loop, so it holds its pose beyond its own %2 s.")
                     .arg(strip.name)
                     .arg(strip.take->duration(), 0, 'f', 1);
    if (sequence && sequence->skipsStop(ref.strip))
        notes
            << Tr::tr("“%1” loops in place of its stop. To stop later, put a longer strip before it.").arg(strip.name);
    if (const double metres = sequence ? sequence->detourTo(ref.strip) : 0; metres >= 0.05)
        notes << Tr::tr("To reach this pin from the one before, the steps make up for %1 m.").arg(metres, 0, 'f', 2);
    return notes;
}

} // namespace marey
