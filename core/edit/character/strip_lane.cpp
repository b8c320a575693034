#include "core/edit/character/strip_lane.h"

#include "core/base/text.h"
#include "core/edit/character/strip_edits.h"

#include <QColor>

#include <numeric>
#include <ranges>

namespace marey {

namespace {

void listStripLanes(const Scene& /*scene*/, const Object* owner, std::vector<NamedLane>& lanes) {
    const Character* character = owner ? owner->as<Character>() : nullptr;
    if (!character)
        return;
    for (const Layer& layer : std::views::reverse(character->layers))
        lanes.push_back({stripsLane(owner->id, layer.id), "",
                         isAudible(layer, character->layers) ? "layer" : "layer-muted", layer.name});
    if (!character->strips->empty())
        lanes.push_back({stripsLane(owner->id, LayerId::Base), QT_TRANSLATE_NOOP("Marey", "Strips"), "strip"});
}

bool canHoldStrips(const Scene& scene, const LaneAddress& lane) {
    const Object* owner = scene.find(lane.object);
    return owner && isCharacter(*owner) &&
           (lane.track.layer == LayerId::Base || characterOf(*owner).findLayer(lane.track.layer));
}

LaneItems readStrips(const Scene& scene, const LaneAddress& lane) {
    LaneItems items;
    for (const Strip& strip : stripsOf(scene.at(lane.object), lane.track.layer))
        items.push_back({strip.span(), Shared(strip)});
    return items;
}

/// Both ends of an item have snapped to frames by themselves, which must neither stretch a strip that was only moved,
/// nor put strips that moved together out of step.
void writeStrips(Scene& scene, const LaneAddress& lane, const LaneItems& items) {
    const double frame = 1.01 / scene.settings.rate;
    const Strips before = stripsOf(scene.at(lane.object), lane.track.layer);
    Strips kept;
    Strips moved;
    std::optional<double> lastShift;
    for (const auto& [span, payload, slate] : items) {
        Strip strip = *std::get<Shared<Strip>>(payload);
        if (span == strip.span() && std::ranges::count(before, strip) > std::ranges::count(kept, strip)) {
            kept.push_back(std::move(strip));
            continue;
        }
        if (!lastShift || std::abs(span.start - strip.start - *lastShift) > frame)
            lastShift = span.start - strip.start;
        strip.start += *lastShift;
        moved.push_back(std::abs(span.length() - strip.length) > frame
                            ? spedStrip(strip, strip.speed * strip.length / span.length())
                            : strip);
    }
    scene = withStripsMoved(scene, {lane.object, lane.track.layer}, std::move(kept), moved);
}

/// Strips of one clip have one colour.
Vec3 colourOfClip(const Take& take) {
    const QColor colour = QColor::fromHsv(take.frameCount() % 360 * 137 % 360, 115, 135);
    return {colour.redF(), colour.greenF(), colour.blueF()};
}

std::vector<LaneBar> stripBars(const Scene& scene, const LaneAddress& lane) {
    std::vector<LaneBar> bars;
    for (const Strip& strip : stripsOf(scene.at(lane.object), lane.track.layer)) {
        QStringList notes;
        if (strip.speed != 1)
            notes << QString::number(strip.speed, 'g', 3) + "×";
        for (const auto& [applies, note] : {std::pair{strip.reversed, Tr::tr("reversed")},
                                            {strip.mirrored, Tr::tr("mirrored")},
                                            {!strip.warp.empty(), Tr::tr("warped")}})
            if (applies)
                notes << note;
        bars.push_back({strip.span(), strip.name, colourOfClip(*strip.take),
                        bars.empty() ? 0 : std::max(bars.back().span.end - strip.start, 0.0),
                        strip.isRoute() ? "route"
                        : strip.pinned  ? "pin"
                                        : nullptr,
                        notes.join(", ")});
    }
    return bars;
}

Scene dragStripEnd(const Scene& scene, const LaneAddress& lane, int item, TimeSpan ends) {
    const PartRef ref{lane.object, lane.track.layer, item};
    const TimeSpan span = stripAt(scene, ref).span();
    return ends.start < std::midpoint(span.start, span.end) ? withStripEnd(scene, ref, ends.end)
                                                            : withStripStart(scene, ref, ends.end);
}

} // namespace

const LaneType stripsLaneType{
    .hasLengths = true,
    .drawable = false,
    .list = listStripLanes,
    .fits = canHoldStrips,
    .clock = [](const Scene& scene, const LaneAddress& /*lane*/) { return Clock{0, scene.settings.rate}; },
    .read = readStrips,
    .write = writeStrips,
    .bars = stripBars,
    .resize = dragStripEnd,
    .hasRows = true};

} // namespace marey
