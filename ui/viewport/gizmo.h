#pragma once

#include "core/camera/viewpoint.h"
#include "core/edit/gizmo_target.h"
#include "ui/viewport/view_state.h"

#include <QPainter>

namespace marey {

/// The arrows, rings or knobs on the selection, and one drag of them. Handles 0 to 2 are the axes.
class Gizmo {
public:
    static constexpr int centreHandle = 3;
    /// Plus the axis that the plane stands across.
    static constexpr int planeHandle = 4;

    /// How a drag is rounded: not at all, by steps from where it began, or to the scene's grid.
    enum class Rounding : std::uint8_t { None, Steps, Grid };

    Gizmo(std::shared_ptr<const GizmoTarget> target, Projection projection, GizmoMode mode);

    const GizmoTarget& target() const { return *target_; }

    GizmoMode mode() const { return mode_; }

    /// Takes hold of the handle under the pixel; false if there is none.
    bool grab(const Vec2& pixel);

    std::optional<int> held() const { return held_; }

    /// The values that the held handle has reached. Steps are 10 cm, 15° or a tenth of the size.
    ValueEdits dragTo(const Vec2& pixel, Rounding rounding);
    /// For a move: the metres that it has come.
    Vec3 wayTo(const Vec2& pixel, Rounding rounding) const;
    /// Metres: the finest of 1 cm, 10 cm, 50 cm, 1 m and 10 m that can be told apart at this distance.
    double gridSpacing() const;

    void paint(QPainter& painter, std::optional<int> lit) const;
    /// A handle's outline in pixels; empty if it is not shown.
    QPolygonF outline(int handle) const;

private:
    Vec3 towardEye() const;
    Vec3 directionOf(int axis) const;
    Vec3 ringPoint(int axis, double degrees) const;
    QPolygonF arc(int axis, double from, double to) const;
    QPolygonF planeOutline(int axis) const;
    Vec3 pointOnHandle(const Vec2& pixel) const;
    double angleOnRing(const Vec2& pixel) const;
    double scaleFactorAt(const Vec2& pixel) const;
    void paintAxis(QPainter& painter, int axis, const QColor& colour) const;

    std::shared_ptr<const GizmoTarget> target_;
    Projection projection_;
    GizmoMode mode_;
    /// Metres from the centre to an arrow's point.
    double reach_;
    std::optional<int> held_;
    Vec2 grabPixel_ = Vec2::Zero();
    double turned_ = 0;
};

} // namespace marey
