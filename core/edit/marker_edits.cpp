#include "core/edit/marker_edits.h"

#include "core/base/text.h"
#include "core/edit/lane_edits.h"
#include "core/scene/shots.h"

namespace marey {

namespace {

LaneItem itemOfMarker(const TimeMarker& marker) {
    return {{marker.time, marker.time}, marker};
}

} // namespace

const LaneType markersLaneType{
    .hasLengths = false,
    .drawable = false,
    .list =
        [](const Scene& scene, const Object* owner, std::vector<NamedLane>& lanes) {
            if (!owner && !scene.markers.empty())
                lanes.push_back({markersLane, QT_TRANSLATE_NOOP("Marey", "Markers"), "flag"});
        },
    .fits = [](const Scene& /*scene*/, const LaneAddress& lane) { return lane.object == ObjectId::None; },
    .clock = sceneClock,
    .read =
        [](const Scene& scene, const LaneAddress& /*lane*/) {
            LaneItems items;
            std::ranges::transform(scene.markers, std::back_inserter(items), itemOfMarker);
            return items;
        },
    .write =
        [](Scene& scene, const LaneAddress& /*lane*/, const LaneItems& items) {
            scene.markers.clear();
            for (const LaneItem& item : items)
                scene.markers.emplace_back(std::get<TimeMarker>(item.payload)).time = item.span.start;
        },
    .bars = nullptr,
    .goesWithRemovedTime = true};

LaneEdit addTimeMarker(const Scene& scene, TimeMarker marker) {
    marker.time = scene.settings.onFrame(marker.time);
    if (marker.name.isEmpty()) {
        QStringList taken;
        std::ranges::transform(scene.markers, std::back_inserter(taken), &TimeMarker::name);
        marker.name = numberedName({}, countOf(scene.markers) + 1, taken);
    }
    return placeItem(scene, markersLane, itemOfMarker(marker));
}

LaneEdit withBeatMarkers(const Scene& scene, ObjectId sound, std::span<const double> beats) {
    const Sound& placed = *scene.at(sound).as<Sound>();
    const Lane present = laneAt(scene, markersLane);
    const Reel edit = placed.playsThroughEdit ? reelOfEdit(scene) : Reel();
    std::map<double, TimeMarker> markers;
    int count = 0;
    for (const double beat : beats) {
        const double heard = placed.start - placed.trimStart + beat;
        if (!placed.span().contains(heard) || (!edit.spans.empty() && (heard < 0 || heard >= edit.length())))
            continue;
        ++count;
        const double time = scene.settings.onFrame(edit.spans.empty() ? heard : edit.placeAt(heard).second);
        if (!present.itemAt(time))
            markers.try_emplace(time, TimeMarker{time, Tr::tr("Beat %1").arg(count), {0.35, 0.8, 0.75}, {}, {sound}});
    }
    LaneItems added;
    for (const auto& [time, marker] : markers)
        added.push_back(itemOfMarker(marker));
    if (count == 0)
        throw Error(Tr::tr("No steady beat was found in “%1”. Tap markers in while it plays instead.")
                        .arg(scene.at(sound).name));
    return withLanes(scene, {{markersLane, merged(contentOf(scene, markersLane), added)}});
}

double snappedToMarkers(const Scene& scene, std::span<const double> times, double seconds, double reach) {
    double best = seconds;
    for (const double time : times) {
        for (const TimeMarker& marker : scene.markers) {
            if (const double off = std::abs(marker.time - time - seconds); off <= reach)
                std::tie(reach, best) = std::pair(off, marker.time - time);
        }
    }
    return best;
}

} // namespace marey
