#include "core/scene/routes.h"

namespace marey {

std::vector<OwnedRoute> routesOf(const Object& object) {
    std::vector<OwnedRoute> routes;
    if (!object.route.empty())
        routes.push_back({{object.id}, object.route, 0});
    const auto* character = object.as<Character>();
    for (int index = 0; character && index < countOf(*character->strips); ++index)
        if (const Strip& strip = (*character->strips)[index]; strip.isRoute())
            routes.push_back({{object.id, LayerId::Base, index}, strip.route, strip.start});
    return routes;
}

bool hasRoutes(const Object& object) {
    return !object.route.empty() ||
           (isCharacter(object) && std::ranges::any_of(*characterOf(object).strips, &Strip::isRoute));
}

bool keepsRoutesWhenScaled(const Object& object) {
    return isCharacter(object) && hasRoutes(object) && !object.tracks.contains({objectNode, keys::scale});
}

Object withRoutesScaled(Object character, double factor) {
    Strips strips = *characterOf(character).strips;
    for (Strip& strip : strips) {
        strip.position *= factor;
        strip.route.speed *= strip.isRoute() ? factor : 1;
        for (RoutePoint& point : strip.route.points)
            point.position *= factor;
    }
    checkStrips(strips);
    std::get<Character>(character.data).strips = std::move(strips);
    return character;
}

Vec3 frontOf(const Object& object) {
    return (isCamera(object) ? -1 : 1) * Vec3::UnitZ();
}

std::vector<PointRef> pointsOf(const Object& object) {
    std::vector<PointRef> points;
    for (const OwnedRoute& owned : routesOf(object))
        for (int point = 0; point < owned.route.size(); ++point)
            points.push_back({owned.owner, point});
    return points;
}

} // namespace marey
