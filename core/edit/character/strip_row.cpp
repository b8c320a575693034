#include "core/edit/character/strip_row.h"

#include "core/animation/sequence.h"
#include "core/edit/character/strip_edits.h"
#include "core/edit/edits.h"
#include "core/route/journey.h"

namespace marey {

StripRow::StripRow(const Scene& scene, PartRef layer)
    : strips(stripsOf(scene.at(layer.object), layer.layer)), scene_(scene), layer_(layer),
      rig_(rigOf(scene.at(layer.object))), origins_(strips.begin(), strips.end()) {
    if (layer.isStrip())
        stripAt(scene, layer);
}

std::optional<double> StripRow::overlapOf(int index) const {
    if (index < 1 || index >= countOf(strips))
        return std::nullopt;
    const double overlap = strips[index - 1].end() - strips[index].start;
    return overlap > -1.5 / scene_.settings.rate ? std::optional(overlap) : std::nullopt;
}

void StripRow::join(int index, JoinFreedom freedom, std::optional<double> overlap) {
    const Strip& next = strips[index];
    const double room = std::min(strips[index - 1].length, next.length);
    if (!next.matchesFrames || next.fade > 0)
        freedom.fade = freedom.fade.value_or(next.matchesFrames || !overlap ? next.fade : std::max(*overlap, 0.0));
    if (freedom.fade)
        freedom.fade = std::min(*freedom.fade, room);
    matchJoin(rig_, strips, index, freedom);
}

void StripRow::change(int index, Strip strip, bool changesStart, JoinFreedom atEnd) {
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

void StripRow::add(int index, Strip strip) {
    strips.insert(strips.begin() + index, std::move(strip));
    origins_.insert(origins_.begin() + index, std::nullopt);
}

void StripRow::insert(int index, Strip strip) {
    const std::optional<double> after = overlapOf(index);
    strip.start = strips[index - 1].end();
    add(index, std::move(strip));
    if (after)
        shiftStrips(strips, index + 1, strips[index].length);
    join(index, newJoin);
    if (after || overlapOf(index + 1))
        join(index + 1, newJoin, after);
}

Vec3 StripRow::placeIn(int first, int end, double time) const {
    const Pose pose = Sequence(rig_, Strips(strips.begin() + first, strips.begin() + end)).poseAt(time);
    return characterOf(scene_.at(layer_.object)).takeToObject() * rig_->level(rig_->hipsOf(pose));
}

void StripRow::joinRouteEnds(int index) {
    const Strip before = strips[index];
    Route route = before.route;
    const auto moveTo = [](RoutePoint& point, Vec3 place) {
        place.y() = point.position.y();
        point.position = (place - point.position).norm() > 2 * Route::spot ? place : point.position;
    };
    const auto next =
        std::find_if(strips.begin() + index + 1, strips.end(), [](const Strip& one) { return one.isRoute(); });
    const bool isTied =
        before.tied && std::any_of(strips.begin() + index + 1, next, [](const Strip& one) { return one.pinned; });
    if (index > 0)
        moveTo(route.points.front(), placeIn(0, index, before.start));
    if (isTied && route.size() > 1)
        moveTo(route.points.back(), placeIn(index + 1, static_cast<int>(next - strips.begin()), before.end()));
    if (route == before.route)
        return;
    // Two points that were one spot may now need time between them.
    for (int point = 1; point < route.size(); ++point)
        if (route.points[point].timed)
            route.points[point].time = std::max(route.points[point].time, roomForArrival(route, point).start);
    // What is pinned stays on its frames; otherwise the route keeps its speed.
    strips[index] = routeStrip(before, isTied ? routeLasting(route, Transport::OnFoot, before.length) : route);
    shiftStrips(strips, index + 1, strips[index].end() - before.end());
}

Scene StripRow::finished(int firstRoute) const {
    StripRow row = *this;
    // This throws for strips that cannot be played, before any is.
    Scene scene = withStrips(scene_, layer_, strips);
    for (int index = firstRoute; index < countOf(strips); ++index)
        if (strips[index].isRoute())
            row.joinRouteEnds(index);
    if (row.strips != strips)
        scene = withStrips(scene_, layer_, row.strips);
    if (layer_.layer != LayerId::Base || std::ranges::all_of(origins_, std::logical_not()))
        return scene;
    const auto newTime = [&](double time) { return row.newTimeOf(time); };
    return withObject(scene, withLayersRetimed(scene.at(layer_.object), newTime, scene.settings.rate));
}

LaneEdit StripRow::finishedWith(int chosen) const {
    Scene scene = finished();
    LaneSelection items;
    if (layer_.layer != LayerId::Base || !characterOf(scene.at(layer_.object)).strips->empty())
        items[stripsLane(layer_.object, layer_.layer)] = {chosen};
    return {std::move(scene), std::move(items)};
}

double StripRow::newTimeOf(double time) const {
    const auto distanceTo = [&](const std::optional<Strip>& strip) {
        return strip ? std::max(strip->start - time, time - strip->end()) : 4 * limits::time;
    };
    const auto nearest = std::ranges::min_element(origins_, {}, distanceTo);
    const Strip& now = strips[nearest - origins_.begin()];
    const Strip before = nearest->value_or(now);
    const double within = std::clamp(time, before.start, before.end());
    // A frame that a time curve holds has many times, so the curve is not inverted unless it has changed.
    if (before.warp == now.warp && before.reversed == now.reversed)
        return now.start + (before.unwarpedAt(within) - now.offset) / now.speed + time - within;
    const double shown = before.clipTimeAt(within);
    return now.sceneTimeOf(before.reversed == now.reversed ? shown : now.take->duration() - shown) + time - within;
}

} // namespace marey
