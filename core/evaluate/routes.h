#pragma once

#include "core/evaluate/evaluator.h"
#include "core/scene/routes.h"

namespace marey {

inline const Vec3 routeColour(0.98, 0.78, 0.35);
/// Metres by which a line is drawn above the ground, so that it is not hidden in that.
constexpr double routeLift = 0.012;

/// A character's score, with the props that its routes lead over. Only those count that are visible and stay put, and
/// only for a character that is not carried about itself.
Score scoreOnGround(const Scene& scene, const Object& character);

/// A route as it is to be drawn. It lasts as long as the evaluator that it came from.
struct ShownRoute {
    OwnedRoute owned;
    Affine toScene;
    std::shared_ptr<const Journey> journey;
    /// For each point, in scene seconds.
    std::vector<TimeSpan> stays{};
    /// How a character walks it, which may lag behind an edit; otherwise null.
    const WalkPlan* plan = nullptr;
    /// Whether the plan is for these very points.
    bool isSolved = false;
    /// Whether its first and its last point are wherever the neighbouring strips need them.
    std::array<bool, 2> joined{};

    bool isFree(int point) const {
        return !(point == 0 && joined[0]) && !(point + 1 == owned.route.size() && joined[1]);
    }

    /// These are in the scene.
    Vec3 placeOf(int point) const;
    std::vector<Vec3> legTo(int point) const;
    /// Null if there is none.
    const LegProblem* problemBefore(int point) const;
};

std::vector<ShownRoute> shownRoutes(const Evaluator& now, const Object& object);

} // namespace marey
