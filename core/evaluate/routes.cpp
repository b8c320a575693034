#include "core/evaluate/routes.h"

namespace marey {

namespace {

/// Whether nothing can move it over time.
bool staysPut(const Scene& scene, const Object& object) {
    const auto isKeyed = [&](const char* key) { return object.tracks.contains({objectNode, key}); };
    return std::ranges::none_of(std::array{keys::position, keys::rotation, keys::scale, "size"}, isKeyed) &&
           object.attachments.empty() && object.route.empty() && !isCamera(object) &&
           (!object.parent || (object.parent.node == objectNode && staysPut(scene, scene.at(object.parent.object))));
}

/// All that a character's routes may pass over, in its own space. A curve swings out, and a joined end may lie
/// anywhere.
Box rangeOfRoutes(const Character& character) {
    Box range;
    for (const Strip& strip : *character.strips) {
        if (strip.pinned)
            range.extend(strip.position);
        for (const RoutePoint& point : strip.route.points)
            range.extend(point.position);
    }
    // Rounded, so that a prop seldom comes or goes while a point is dragged.
    constexpr double margin = 20;
    const Vec3 more = Vec3::Constant(margin + 0.2 * range.sizes().maxCoeff());
    return {Vec3(((range.min() - more) / margin).array().floor() * margin),
            Vec3(((range.max() + more) / margin).array().ceil() * margin)};
}

} // namespace

Score scoreOnGround(const Scene& scene, const Object& character) {
    Score score = scoreOf(scene, character);
    if (!hasRoutes(character) || !staysPut(scene, character))
        return score;
    const Evaluator start(scene, 0);
    const Affine toOwn = start.worldOf({character.id}).inverse();
    const Box range = rangeOfRoutes(characterOf(character));
    score.ground.floor = toOwn.translation().y();
    for (const Shared<Object>& object : scene.objects) {
        if (!object->as<Prop>() || object->as<Prop>()->isReference() || !staysPut(scene, *object) ||
            scene.isWithin(object->id, character.id) || !scene.isVisible(object->id, characterOf(character).start))
            continue;
        const auto prop = start.dataOf<Prop>(*object);
        const Affine placement = toOwn * start.worldOf({object->id}) * prop.modelToObject();
        if (range.intersects(prop.model()->bounds().transformed(placement)))
            score.ground.parts.push_back({prop.model(), placement.matrix(), object->name});
    }
    return score;
}

Vec3 ShownRoute::placeOf(int point) const {
    Vec3 place = owned.route.points[point].position;
    place.y() = isSolved ? plan->levels[journey->line().stationOf(point)] : place.y();
    return toScene * place;
}

std::vector<Vec3> ShownRoute::legTo(int point) const {
    const RouteLine& line = journey->line();
    const std::vector<RoutePoint>& points = owned.route.points;
    std::vector<Vec3> path;
    for (int index = line.stationOf(point - 1) + (point > 1 ? 1 : 0); index <= line.stationOf(point); ++index) {
        const RouteLine::Station& station = line.stations()[index];
        Vec3 place = line.placeOf(station);
        if (owned.transport() == Transport::OnFoot)
            place.y() = isSolved ? plan->levels[index]
                                 : std::lerp(points[point - 1].position.y(), points[point].position.y(), station.part);
        path.emplace_back(toScene * place + routeLift * Vec3::UnitY());
    }
    return path;
}

const LegProblem* ShownRoute::problemBefore(int point) const {
    if (!plan)
        return nullptr;
    const auto found = std::ranges::find(plan->problems, point, &LegProblem::point);
    return found == plan->problems.end() ? nullptr : &*found;
}

std::vector<ShownRoute> shownRoutes(const Evaluator& now, const Object& object) {
    std::vector<ShownRoute> shown;
    for (OwnedRoute& owned : routesOf(object)) {
        const int strip = owned.owner.strip;
        ShownRoute& route = shown.emplace_back(
            ShownRoute{std::move(owned), strip < 0 ? now.routeSpaceOf(object.id) : now.worldOf({object.id}), nullptr});
        std::vector<RoutePoint>& points = route.owned.route.points;
        const Sequence* base = strip < 0 ? nullptr : now.performerOf(object.id).arrangement().sequenceOf(LayerId::Base);
        route.plan = base && strip < base->size() ? base->planOf(strip) : nullptr;
        if (route.plan) {
            const std::vector<RoutePoint>& solved = route.plan->route.points;
            route.joined = {strip > 0, base->isTied(strip) && points.size() > 1};
            points.front().position = (route.joined[0] ? solved : points).front().position;
            points.back().position = (route.joined[1] ? solved : points).back().position;
            route.isSolved = std::ranges::equal(points, solved, {}, &RoutePoint::position, &RoutePoint::position) &&
                             std::ranges::equal(points, solved, {}, &RoutePoint::corner, &RoutePoint::corner);
        }
        route.journey = route.isSolved ? route.plan->journey : route.owned.journey();
        for (int point = 0; point < countOf(points); ++point) {
            const TimeSpan stay = route.journey->stayAt(point);
            route.stays.push_back({route.owned.start + stay.start, route.owned.start + stay.end});
        }
    }
    return shown;
}

} // namespace marey
