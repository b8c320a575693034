#pragma once

#include "core/camera/viewpoint.h"
#include "core/edit/character/posing.h"
#include "ui/viewport/view_state.h"

#include <QPainter>

namespace marey {

/// The arrows or rings on the selected node, and one drag of them.
class Gizmo {
public:
    Gizmo(Manipulator manipulator, Projection projection, GizmoMode mode);

    /// Takes hold of the handle under the pixel; false if there is none.
    bool grab(const Vec2& pixel);

    std::optional<int> held() const { return held_; }

    /// The value that the held handle has reached. `stepped` moves by 10 cm or 15°.
    ValueEdits dragTo(const Vec2& pixel, bool stepped);

    void paint(QPainter& painter, std::optional<int> lit) const;
    /// A handle's outline in pixels; empty if it is not shown. 0 to 2 are the axes, and 3 the centre of the arrows.
    QPolygonF outline(int handle) const;

    bool turns() const { return turns_; }

private:
    Vec3 ringPoint(int axis, double degrees) const;
    QPolygonF arc(int axis, double from, double to) const;
    Vec3 pointOnHandle(const Vec2& pixel) const;
    double angleOnRing(const Vec2& pixel) const;

    Manipulator manipulator_;
    Projection projection_;
    bool turns_;
    /// Metres from the centre to an arrow's point.
    double reach_;
    std::optional<int> held_;
    Vec2 grabPixel_ = Vec2::Zero();
    double turned_ = 0;
};

} // namespace marey
