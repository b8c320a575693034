#include "core/edit/placing.h"

#include "core/edit/edits.h"
#include "core/edit/parenting.h"
#include "core/edit/rebase.h"
#include "core/scene/references.h"
#include "core/scene/routes.h"

namespace marey {

Vec3 pivotOf(const Evaluator& now, ObjectId id) {
    const Object& object = now.scene().at(id);
    if (!isCharacter(object))
        return now.positionOf({id});
    const std::vector<Affine> joints = forwardKinematics(object.skeleton(), now.poseOf(id));
    const Affine toOwn = characterOf(object).takeToObject();
    Vec3 place = toOwn * joints[std::max(Anatomy(object.skeleton()).hips, 0)].translation();
    for (const Affine& joint : joints)
        place.y() = std::min(place.y(), (toOwn * joint.translation()).y());
    // A foot's joints are a little above the floor that it stands on.
    place.y() = std::abs(place.y()) < 0.085 * sceneHeight(object) / object.placement.scale ? 0 : place.y();
    return now.worldOf({id}) * place;
}

ObjectMover::ObjectMover(const Evaluator& now, std::span<const ObjectId> ids, GizmoAxes axes, bool autoKey) {
    scalable_ = true;
    stretchable_ = allAxes;
    for (const ObjectId id : ids) {
        const Object& object = now.scene().at(id);
        const Affine space = now.spaceOf(id);
        Member& member = members_.emplace_back(Member{{id},
                                                      space,
                                                      isCamera(object) ? now.turnSpaceOf(id) : rotationOf(space),
                                                      placementAt(object, now.time()),
                                                      static_cast<bool>(linkedNode(object, Link::AimsAt)),
                                                      !autoKey && keepsRoutesWhenScaled(object)});
        if (object.as<Prop>()) {
            const auto prop = now.dataOf<Prop>(object);
            member.size = prop.size;
            member.stand = -prop.model()->bounds().transformed(prop.modelToObject()).min().y();
        } else {
            stretchable_ = {};
        }
        origin_ += pivotOf(now, id) / countOf(ids);
    }
    stretchAxes_ = rotationOf(now.worldOf({ids.back()})).toRotationMatrix();
    if (axes == GizmoAxes::Local)
        moveAxes_ = turnAxes_ = stretchAxes_;
}

void ObjectMover::addMove(ValueEdits& edits, const Member& member, const Vec3& place, bool even) {
    if (even || (place - member.place()).norm() > 1e-9)
        edits.push_back({member.node, keys::position,
                         Vec3(member.placement.position + member.space.linear().inverse() * (place - member.place()))});
}

ValueEdits ObjectMover::moved(const Vec3& metres) const {
    ValueEdits edits;
    for (const Member& member : members_)
        addMove(edits, member, member.place() + metres, true);
    return edits;
}

ValueEdits ObjectMover::turned(int axis, double degrees) const {
    ValueEdits edits;
    for (const Member& member : members_) {
        const Vec3 arm = member.place() - origin_;
        addMove(edits, member, origin_ + Eigen::AngleAxisd(toRadians(degrees), turnDirection(axis)) * arm,
                arm.cross(turnDirection(axis)).norm() > 1e-9);
        const Vec3 about = member.turnSpace.conjugate() * turnDirection(axis);
        if (!member.aims)
            edits.push_back({member.node, keys::rotation,
                             turnedAngles(member.placement.rotation, Placement::order, allAxes, about, degrees)});
    }
    return edits;
}

ValueEdits ObjectMover::scaled(std::optional<int> axis, double factor, double grid) const {
    const auto footOf = [](const Member& member) -> Vec3 {
        return member.place() - member.stand * member.placement.scale * member.up();
    };
    Vec3 centre = origin_;
    for (const Member& member : members_)
        centre.y() = member.size ? std::min(centre.y(), footOf(member).y()) : centre.y();
    ValueEdits edits;
    for (const Member& member : members_) {
        if (!axis) {
            edits.push_back({member.node, keys::scale, std::clamp(factor * member.placement.scale, 1e-4, 1e4)});
            if (!member.keepsRoutes)
                addMove(edits, member, centre + factor * (member.place() - centre));
        } else if (member.size) {
            Vec3 size = *member.size;
            const double wanted = factor * size[*axis];
            size[*axis] = std::clamp(grid > 0 ? grid * std::max(std::round(wanted / grid), 1.0) : wanted, 1e-3, 1e5);
            edits.push_back({member.node, "size", size});
            addMove(edits, member, footOf(member) + size.y() / member.size->y() * (member.place() - footOf(member)));
        }
    }
    return edits;
}

Duplication duplicateAside(const Evaluator& now, const std::vector<ObjectId>& ids, const Vec3& shift) {
    const Scene& scene = now.scene();
    const std::vector<ObjectId> tops = topmost(scene, ids);
    const Scene doubled = duplicateObjects(scene, tops);
    Duplication result{doubled, {}};
    std::size_t place = scene.objects.size();
    for (const ObjectId id : scene.withDescendants(tops)) {
        const ObjectId copy = doubled.objects[place++]->id;
        if (std::ranges::count(tops, id) == 0)
            continue;
        result.copies.push_back({copy});
        if (!shift.isZero(0))
            result.scene = withPoseKept({doubled, now.time(), now.caches()}, std::move(result.scene), copy, shift);
    }
    return result;
}

} // namespace marey
