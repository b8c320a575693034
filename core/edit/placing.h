#pragma once

#include "core/edit/gizmo_target.h"

namespace marey {

enum class GizmoAxes : std::uint8_t { World, Local };

/// Whole objects, as one rigid thing about the middle of their pivots. A character's pivot is at its feet.
class ObjectMover : public GizmoTarget {
public:
    /// None may be below another. Local axes are those of the last. With `autoKey`, its edits will set keys.
    ObjectMover(const Evaluator& now, std::span<const ObjectId> ids, GizmoAxes axes, bool autoKey = false);

    ValueEdits moved(const Vec3& metres) const override;
    ValueEdits turned(int axis, double degrees) const override;
    /// Only props stretch, each along its own axis. They stay on what they stand on.
    ValueEdits scaled(std::optional<int> axis, double factor, double grid) const override;

private:
    struct Member {
        NodeRef node;
        /// What its position is relative to, and its rotation.
        Affine space;
        Quat turnSpace;
        Placement placement;
        bool aims;
        bool keepsRoutes;
        /// Of a prop: its size, and how far its origin is above its underside, in its own units.
        std::optional<Vec3> size{};
        double stand = 0;

        Vec3 place() const { return space * placement.position; }

        Vec3 up() const { return space.linear() * (fromEuler(placement.rotation, Placement::order) * Vec3::UnitY()); }
    };

    /// Adds the edit that puts a member's origin there, unless it is there.
    static void addMove(ValueEdits& edits, const Member& member, const Vec3& place, bool even = false);

    std::vector<Member> members_;
};

/// The floor under a character's hips, or any other object's origin.
Vec3 pivotOf(const Evaluator& now, ObjectId id);

/// A scene with copies of some objects, and the copies of those that were named.
struct Duplication {
    Scene scene;
    std::vector<NodeRef> copies;
};

/// The copies stand `shift` metres from the originals, with all of their keys.
Duplication duplicateAside(const Evaluator& now, const std::vector<ObjectId>& ids, const Vec3& shift = Vec3::Zero());

} // namespace marey
