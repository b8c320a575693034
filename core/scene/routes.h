#pragma once

#include "core/route/journey.h"
#include "core/scene/object.h"

namespace marey {

/// A route as its owner holds it: a character as a strip of its base, and any other object by itself.
struct OwnedRoute {
    PartRef owner;
    Route route;
    /// The scene time from which its seconds count.
    double start;

    Transport transport() const { return owner.isStrip() ? Transport::OnFoot : Transport::Free; }

    std::shared_ptr<const Journey> journey() const { return Journey::of(route, transport()); }
};

/// In time order.
std::vector<OwnedRoute> routesOf(const Object& object);
bool hasRoutes(const Object& object);

/// Whether its scale leaves the ways that it walks as they are: it is a character with a route, and that is not keyed.
bool keepsRoutesWhenScaled(const Object& object);
/// Multiplies the lengths of a character's routes and pins, and keeps their times.
Object withRoutesScaled(Object character, double factor);

/// The one of an object's own axes that faces along its route.
Vec3 frontOf(const Object& object);

struct PointRef {
    PartRef owner{};
    int point = 0;

    explicit operator bool() const { return static_cast<bool>(owner); }

    auto operator<=>(const PointRef&) const = default;
};

/// Of all of an object's routes in turn.
std::vector<PointRef> pointsOf(const Object& object);

} // namespace marey
