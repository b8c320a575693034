#include "core/edit/character/strip_values.h"

#include "core/base/text.h"
#include "core/edit/character/strip_edits.h"
#include "core/edit/character/strip_row.h"
#include "core/edit/edits.h"
#include "core/edit/route/route_edits.h"

namespace marey {

namespace {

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
    const bool beginsEarly = strip.start < clip.start - timeTolerance;
    strip.looping = loopingOf(beginsEarly, strip.end() > clip.end + timeTolerance);
    return strip;
}

/// For a row that moves neither of the strip's ends.
void changeInPlace(StripRow& row, const Scene& scene, PartRef ref, const Strip& strip, const QString& key) {
    const std::optional<double> overlap = row.overlapOf(ref.strip);
    row.strips[ref.strip] = strip;
    if (ref.strip > 0 && key == "fade")
        matchJoin(rigOf(scene.at(ref.object)), row.strips, ref.strip, {});
    else if (overlap && key == "match_frames" && strip.matchesFrames)
        row.join(ref.strip, gentleJoin);
}

} // namespace

Values stripValues(const Evaluator& now, PartRef ref) {
    const StripRow row(now.scene(), ref);
    Strip strip = row.strips[ref.strip];
    strip.fade = std::max(row.overlapOf(ref.strip).value_or(0), 0.0);
    return valuesOf(strip.pinned || strip.isRoute() ? strip : withPinHere(now, ref, strip));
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
    Strip strip = pins && !before.pinned && !before.isRoute() ? withPinHere({scene, now.time()}, ref, before) : before;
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
    if (strip.route != before.route)
        return withRoute(scene, ref, strip.route);
    if (before.isRoute() && key != "speed")
        checkStrips({strip});
    if (key == "speed") {
        row.change(ref.strip, spedStrip(before, strip.speed), true);
    } else if (key == "offset") {
        row.change(ref.strip, slippedStrip(strip), false);
    } else if (key == "reverse") {
        row.change(ref.strip, reversedStrip(unmatchedStrip(before)), true);
    } else if (key == "mirror" || key == "loop") {
        row.change(ref.strip, strip, true);
    } else {
        changeInPlace(row, scene, ref, strip, key);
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
    Warnings notes = strip.isRoute() ? routeNotes(now, ref) : Warnings();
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
