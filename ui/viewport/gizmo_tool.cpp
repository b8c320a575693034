#include "ui/viewport/gizmo_tool.h"

#include "core/edit/character/posing.h"
#include "core/edit/parenting.h"
#include "core/edit/route/route_edits.h"
#include "core/edit/swarm_edits.h"
#include "core/scene/references.h"
#include "core/view/dropping.h"
#include "core/view/picking.h"
#include "ui/widgets/colours.h"

namespace marey {

std::vector<ObjectId> GizmoTool::movedObjects(ObjectId camera) const {
    const PartRef strip = document_.selectedStrip();
    if (document_.selection().current().node != objectNode || (strip && strip.layer == LayerId::Base))
        return {};
    std::vector<ObjectId> ids = document_.selectedObjects();
    std::erase_if(ids, [&](ObjectId id) { return id == camera || document_.scene().isLocked(id); });
    const std::vector<ObjectId> tops = topmost(document_.scene(), ids);
    std::erase_if(ids, [&](ObjectId id) {
        const NodeRef followed = linkedNode(document_.scene().at(id), Link::Follows);
        return std::ranges::count(tops, id) == 0 || std::ranges::any_of(tops, [&](ObjectId top) {
                   return followed && document_.scene().isWithin(followed.object, top);
               });
    });
    return ids;
}

std::optional<Gizmo> GizmoTool::gizmo(const Picture& picture, const Projection& projection) const {
    const NodeRef node = document_.selection().current();
    const PartRef strip = document_.selectedStrip();
    const Handling& handling = view_.handling();
    if (!node || !hasPlace(document_.scene().at(node.object)) || document_.scene().isLocked(node.object) ||
        node.object == picture.camera || handling.gizmo == GizmoMode::None || handling.flies ||
        view_.routeDrawer() != ObjectId::None || document_.selectedPoint() || hasRoute(document_.scene(), strip))
        return std::nullopt;
    const Evaluator now = document_.posedNow();
    const std::vector<ObjectId> ids = movedObjects(picture.camera);
    // A camera that aims can only roll, which is about none of the scene's axes.
    const bool rolls = ids.size() == 1 && handling.gizmo == GizmoMode::Rotate && isCamera(now.scene().at(ids[0])) &&
                       cameraOf(now.scene().at(ids[0])).aim;
    if (strip && strip.layer == LayerId::Base)
        return Gizmo(std::make_shared<Manipulator>(now, strip), projection, handling.gizmo);
    if (ids.empty() && isBoid(now.scene(), node))
        return Gizmo(std::make_shared<BoidMover>(now, node), projection, GizmoMode::Move);
    if (ids.empty() || rolls)
        return Gizmo(std::make_shared<Manipulator>(now, node), projection, handling.gizmo);
    return Gizmo(std::make_shared<ObjectMover>(now, ids, handling.axes, document_.tools().autoKey), projection,
                 handling.gizmo);
}

bool GizmoTool::grab(const Picture& picture, const Projection& projection, QPointF position, bool copies) {
    std::optional<Gizmo> shown = gizmo(picture, projection);
    if (!shown || !shown->grab(toVec2(position)))
        return false;
    const std::vector<ObjectId> ids = movedObjects(picture.camera);
    const Vec3 underside =
        ids.empty() ? shown->target().origin() : undersideOf(document_.posedNow(), picture.frame, ids);
    held_ = {*shown,        ids,        copies && !ids.empty() && shown->mode() == GizmoMode::Move,
             picture.frame, projection, projection.toPixel(underside).value_or(toVec2(position)) - toVec2(position)};
    return true;
}

QString GizmoTool::label() const {
    if (!held_ || held_->gizmo.mode() == GizmoMode::Move)
        return held_ && held_->copies ? Tr::tr("Duplicate") : Tr::tr("Move");
    return held_->gizmo.mode() == GizmoMode::Rotate ? Tr::tr("Rotate") : Tr::tr("Scale");
}

Vec3 GizmoTool::droppedWay(const Held& held, QPointF position, const Vec3& way, Gizmo::Rounding rounding) const {
    const Scene& scene = document_.sceneBeforeGesture();
    const Evaluator before(scene, document_.playhead(), document_.caches());
    const bool isFree = held.gizmo.held() == Gizmo::centreHandle;
    if (!view_.handling().dropsOnSurfaces || held.objects.empty() || (!isFree && std::abs(way.y()) > 1e-9))
        return way;
    const Vec3 underside = undersideOf(before, held.frame, held.objects);
    const std::optional<Vec3> hit =
        isFree ? pickGround(scene, held.frame, held.projection.rayThrough(toVec2(position) + held.toUnderside),
                            held.objects)
               : std::nullopt;
    Vec3 level = hit ? Vec3(*hit - underside) : way;
    if (const double spacing = held.gizmo.gridSpacing(); hit && rounding == Gizmo::Rounding::Grid) {
        const Vec3 origin = held.gizmo.target().origin();
        const Vec3 snapped = spacing * ((origin + level) / spacing).array().round();
        level = {snapped.x() - origin.x(), level.y(), snapped.z() - origin.z()};
    }
    return level + fallOf(before, held.frame, held.objects, level) * Vec3::UnitY();
}

void GizmoTool::dragTo(QPointF position, bool stepped) {
    if (!held_ || !document_.inGesture())
        return;
    Held& held = *held_;
    const Gizmo::Rounding rounding = view_.handling().snaps == stepped ? Gizmo::Rounding::None
                                     : stepped                         ? Gizmo::Rounding::Steps
                                                                       : Gizmo::Rounding::Grid;
    if (held.gizmo.mode() != GizmoMode::Move)
        return document_.updateGesture(held.gizmo.dragTo(toVec2(position), rounding));
    const Vec3 way = droppedWay(held, position, held.gizmo.wayTo(toVec2(position), rounding), rounding);
    if (!held.copies)
        return document_.updateGesture(held.gizmo.target().moved(way));
    const auto [scene, copies] =
        duplicateAside({document_.sceneBeforeGesture(), document_.playhead(), document_.caches()}, held.objects, way);
    document_.updateGesture(scene);
    if (document_.inGesture())
        document_.selectNodes(copies);
}

} // namespace marey
