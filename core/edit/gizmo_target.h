#pragma once

#include "core/edit/values.h"

namespace marey {

/// What a gizmo stands on at one moment: which handles it has, and what dragging them means. Places and directions are
/// in scene space.
class GizmoTarget {
public:
    virtual ~GizmoTarget() = default;

    const Vec3& origin() const { return origin_; }

    AxisSet movable() const { return movable_; }

    AxisSet turnable() const { return turnable_; }

    /// Whether it can be scaled evenly, and along which of its own axes it can be stretched.
    bool isScalable() const { return scalable_; }

    AxisSet stretchable() const { return stretchable_; }

    Vec3 moveDirection(int axis) const { return moveAxes_.col(axis).normalized(); }

    /// A right-handed turn about it raises the angle.
    Vec3 turnDirection(int axis) const { return turnAxes_.col(axis); }

    Vec3 stretchDirection(int axis) const { return stretchAxes_.col(axis); }

    /// How far the angle may go either way from where it is, if a joint has limits.
    std::optional<Limit> turnRoom(int axis) const { return room_[axis]; }

    virtual ValueEdits moved(const Vec3& metres) const = 0;
    /// Whole turns count: two of them add 720°.
    virtual ValueEdits turned(int axis, double degrees) const = 0;

    /// Along one axis, or evenly for none. A size is rounded to `grid` metres, unless that is 0.
    virtual ValueEdits scaled(std::optional<int> /*axis*/, double /*factor*/, double /*grid*/) const { return {}; }

protected:
    Vec3 origin_ = Vec3::Zero();
    AxisSet movable_ = allAxes;
    AxisSet turnable_ = allAxes;
    bool scalable_ = false;
    AxisSet stretchable_;
    /// Each column is the way in the scene that one unit of a position channel goes.
    Mat3 moveAxes_ = Mat3::Identity();
    Mat3 turnAxes_ = Mat3::Identity();
    Mat3 stretchAxes_ = Mat3::Identity();
    std::array<std::optional<Limit>, 3> room_;
};

} // namespace marey
