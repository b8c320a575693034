#include "core/view/dropping.h"

#include "core/edit/parenting.h"
#include "core/edit/placing.h"
#include "core/evaluate/evaluate.h"
#include "core/view/picking.h"

namespace marey {

Vec3 undersideOf(const Evaluator& now, const Frame& frame, std::span<const ObjectId> ids) {
    if (ids.size() == 1 && isCharacter(now.scene().at(ids[0])))
        return pivotOf(now, ids[0]);
    const Box box = boundsWithChildren(now.scene(), frame, ids);
    return {box.center().x(), box.min().y(), box.center().z()};
}

double fallOf(const Evaluator& now, const Frame& frame, std::span<const ObjectId> ids, const Vec3& shift) {
    const Vec3 underside = undersideOf(now, frame, ids) + shift;
    const double top = boundsWithChildren(now.scene(), frame, ids).max().y() + shift.y() + 1e-3;
    return groundBelow(now.scene(), frame, {underside.x(), top, underside.z()}, ids).y() - underside.y();
}

ValueEdits dropObjects(const Evaluator& now, const std::vector<ObjectId>& ids) {
    std::vector<ObjectId> waiting = topmost(now.scene(), ids);
    const Frame before = evaluate(now);
    std::ranges::sort(waiting, {}, [&](ObjectId id) { return undersideOf(now, before, std::array{id}).y(); });
    Scene scene = now.scene();
    ValueEdits edits;
    for (const ObjectId id : waiting) {
        const Evaluator present(scene, now.time(), now.caches());
        const std::array one{id};
        const double fall = fallOf(present, evaluate(present), one, Vec3::Zero());
        edits.push_back(ObjectMover(present, one, GizmoAxes::World).moved(fall * Vec3::UnitY()).front());
        scene = setValue(present, edits.back());
    }
    return edits;
}

} // namespace marey
