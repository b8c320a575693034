#include "ui/viewport/gizmo.h"

#include "core/evaluate/frame.h"
#include "ui/widgets/colours.h"

namespace marey {

namespace {

constexpr double gizmoPixels = 72;
constexpr double grabPixels = 7;
constexpr int handleCount = 7;

/// What cannot be scaled is moved, and what cannot be moved is turned.
GizmoMode modeFor(const GizmoTarget& target, GizmoMode wanted) {
    if (wanted == GizmoMode::Scale && target.isScalable())
        return wanted;
    return wanted == GizmoMode::Rotate || target.movable().none() ? GizmoMode::Rotate : GizmoMode::Move;
}

} // namespace

Gizmo::Gizmo(std::shared_ptr<const GizmoTarget> target, Projection projection, GizmoMode mode)
    : target_(std::move(target)), projection_(std::move(projection)), mode_(modeFor(*target_, mode)),
      reach_(gizmoPixels * projection_.metresPerPixel(target_->origin())) {}

Vec3 Gizmo::towardEye() const {
    const Viewpoint& eye = projection_.viewpoint();
    return eye.isFlat() ? Vec3(-eye.forward()) : Vec3((eye.position - target_->origin()).normalized());
}

Vec3 Gizmo::directionOf(int axis) const {
    return mode_ == GizmoMode::Scale ? target_->stretchDirection(axis) : target_->moveDirection(axis);
}

Vec3 Gizmo::ringPoint(int axis, double degrees) const {
    // Angles count from the side that faces the eye, where a joint's limits are easiest to read.
    const Vec3 normal = target_->turnDirection(axis);
    const Vec3 facing = towardEye() - normal * normal.dot(towardEye());
    const Vec3 zero = facing.norm() > 1e-3 ? facing.normalized() : normal.unitOrthogonal();
    return target_->origin() + Eigen::AngleAxisd(toRadians(degrees), normal) * zero * (0.8 * reach_);
}

QPolygonF Gizmo::arc(int axis, double from, double to) const {
    constexpr int segments = 48;
    QPolygonF points;
    for (int step = 0; step <= segments; ++step)
        if (const std::optional<Vec2> pixel =
                projection_.toPixel(ringPoint(axis, from + (to - from) * step / segments)))
            points << toPoint(*pixel);
    return points;
}

QPolygonF Gizmo::planeOutline(int axis) const {
    const Vec3 along = directionOf((axis + 1) % 3);
    const Vec3 across = directionOf((axis + 2) % 3);
    if (mode_ != GizmoMode::Move || !(target_->movable() | AxisSet().set(axis)).all() ||
        std::abs(along.cross(across).dot(towardEye())) < 0.15)
        return {};
    QPolygonF corners;
    for (const Vec2& corner : {Vec2(0.35, 0.35), Vec2(0.6, 0.35), Vec2(0.6, 0.6), Vec2(0.35, 0.6)})
        if (const std::optional<Vec2> pixel =
                projection_.toPixel(target_->origin() + reach_ * (corner.x() * along + corner.y() * across)))
            corners << toPoint(*pixel);
    return corners;
}

QPolygonF Gizmo::outline(int handle) const {
    const std::optional<Vec2> centre = projection_.toPixel(target_->origin());
    if (!centre)
        return {};
    if (handle >= planeHandle)
        return planeOutline(handle - planeHandle);
    if (handle == centreHandle)
        return mode_ == GizmoMode::Rotate ? QPolygonF() : QPolygonF({toPoint(*centre), toPoint(*centre)});
    if (mode_ == GizmoMode::Rotate)
        return target_->turnable()[handle] ? arc(handle, 0, 360) : QPolygonF();
    const std::optional<Vec2> point = projection_.toPixel(target_->origin() + reach_ * directionOf(handle));
    const AxisSet shown = mode_ == GizmoMode::Scale ? target_->stretchable() : target_->movable();
    if (!shown[handle] || !point || (*point - *centre).norm() < 2 * grabPixels)
        return {};
    return QPolygonF({toPoint(*centre + 0.2 * (*point - *centre)), toPoint(*point)});
}

bool Gizmo::grab(const Vec2& pixel) {
    double nearest = grabPixels;
    const auto consider = [&](int handle, double distance) {
        if (distance < nearest)
            std::tie(nearest, held_) = std::pair(distance, handle);
    };
    for (int handle = 0; handle < handleCount; ++handle) {
        const QPolygonF points = outline(handle);
        for (int point = 1; point < points.size(); ++point)
            consider(handle, distanceToSegment(pixel, toVec2(points[point - 1]), toVec2(points[point])) +
                                 (handle >= planeHandle ? 3 : 0));
        // An arrow that runs across a plane's handle can still be taken.
        if (handle >= planeHandle && points.containsPoint(toPoint(pixel), Qt::OddEvenFill))
            consider(handle, 2);
    }
    grabPixel_ = pixel;
    return held_.has_value();
}

Vec3 Gizmo::pointOnHandle(const Vec2& pixel) const {
    const int handle = held_.value_or(centreHandle);
    const Vec3 forward = projection_.viewpoint().forward();
    const Vec3 along = handle < centreHandle ? directionOf(handle) : Vec3::Zero();
    const Vec3 normal =
        handle < planeHandle
            ? Vec3(forward - along * along.dot(forward))
            : directionOf((handle - planeHandle + 1) % 3).cross(directionOf((handle - planeHandle + 2) % 3));
    const Eigen::Hyperplane<double, 3> plane(normal.normalized(), target_->origin());
    const Vec3 offset = projection_.rayThrough(pixel).intersectionPoint(plane) - target_->origin();
    return handle < centreHandle ? Vec3(along * along.dot(offset)) : offset;
}

double Gizmo::angleOnRing(const Vec2& pixel) const {
    const int axis = held_.value_or(0);
    const Vec3 normal = target_->turnDirection(axis);
    if (std::abs(normal.dot(projection_.rayThrough(grabPixel_).direction())) < 0.25) {
        // Seen edge-on, a ring rolls under the mouse like a drum.
        const auto pixelAt = [&](double degrees) {
            return projection_.toPixel(ringPoint(axis, degrees)).value_or(Vec2::Zero());
        };
        const Vec2 perDegree = pixelAt(1) - pixelAt(0);
        return (pixel - grabPixel_).dot(perDegree) / std::max(perDegree.squaredNorm(), 1e-9);
    }
    const auto spoke = [&](const Vec2& at) -> Vec3 {
        return projection_.rayThrough(at).intersectionPoint(Eigen::Hyperplane<double, 3>(normal, target_->origin())) -
               target_->origin();
    };
    const Vec3 from = spoke(grabPixel_);
    const Vec3 to = spoke(pixel);
    return unwrapDegrees(toDegrees(std::atan2(normal.dot(from.cross(to)), from.dot(to))), turned_);
}

double Gizmo::gridSpacing() const {
    constexpr double leastPixels = 5;
    for (const double spacing : {0.01, 0.1, 0.5, 1.0})
        if (spacing >= leastPixels * reach_ / gizmoPixels)
            return spacing;
    return 10;
}

Vec3 Gizmo::wayTo(const Vec2& pixel, Rounding rounding) const {
    Vec3 way = pointOnHandle(pixel) - pointOnHandle(grabPixel_);
    if (!way.allFinite() || way.norm() > 1e3 * reach_)
        return Vec3::Zero();
    const double spacing = rounding == Rounding::Grid ? gridSpacing() : 0.1;
    Vec3 rounded = way;
    for (int axis = 0; axis < 3 && rounding != Rounding::None; ++axis) {
        // The grid is the scene's, so along a slanting axis there are only steps.
        const Vec3 direction = directionOf(axis);
        const bool onGrid = rounding == Rounding::Grid && direction.cwiseAbs().maxCoeff() > 1 - 1e-9;
        const double along = direction.dot(way);
        const double reached = along + (onGrid ? direction.dot(target_->origin()) : 0);
        if (std::abs(along) > 1e-9)
            rounded += (spacing * std::round(reached / spacing) - reached) * direction;
    }
    return rounded;
}

double Gizmo::scaleFactorAt(const Vec2& pixel) const {
    // The centre has no lever, so it grows to the right and upward.
    if (held_ == centreHandle)
        return std::exp2((pixel - grabPixel_).dot(Vec2(1, -1)) / (2 * gizmoPixels));
    const Vec3 from = pointOnHandle(grabPixel_);
    const double factor = pointOnHandle(pixel).dot(from) / from.squaredNorm();
    return std::isfinite(factor) ? std::clamp(factor, 0.01, 1e3) : 1;
}

ValueEdits Gizmo::dragTo(const Vec2& pixel, Rounding rounding) {
    if (mode_ == GizmoMode::Move)
        return target_->moved(wayTo(pixel, rounding));
    if (mode_ == GizmoMode::Scale) {
        const bool stepped = rounding == Rounding::Steps || (rounding == Rounding::Grid && held_ == centreHandle);
        const double factor = scaleFactorAt(pixel);
        return target_->scaled(held_ == centreHandle ? std::nullopt : held_,
                               stepped ? std::max(std::round(10 * factor) / 10, 0.1) : factor,
                               rounding == Rounding::Grid ? gridSpacing() : 0);
    }
    const double angle = angleOnRing(pixel);
    turned_ = std::isfinite(angle) ? angle : turned_;
    return target_->turned(held_.value_or(0), rounding == Rounding::None ? turned_ : 15 * std::round(turned_ / 15));
}

void Gizmo::paintAxis(QPainter& painter, int axis, const QColor& colour) const {
    const QPolygonF points = outline(axis);
    const std::optional<Limit> room = mode_ == GizmoMode::Rotate ? target_->turnRoom(axis) : std::nullopt;
    painter.setPen(QPen(colour, room ? 1.2 : 2.4, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(colour);
    painter.drawPolyline(points);
    if (mode_ == GizmoMode::Scale) {
        painter.drawRect(QRectF(points.back() - QPointF(3.5, 3.5), QSizeF(7, 7)));
    } else if (mode_ == GizmoMode::Move) {
        const QPointF along = toPoint(toVec2(points.back() - points.front()).normalized());
        const QPointF across(-along.y() * 3.5, along.x() * 3.5);
        painter.drawConvexPolygon(QPolygonF(
            {points.back() + 4 * along, points.back() - 7 * along + across, points.back() - 7 * along - across}));
    } else if (room) {
        // The thick arc is the range that the limits allow, and the dot is where the joint stands in it.
        painter.drawEllipse(points.front(), 4, 4);
        painter.setPen(QPen(colour, 4, Qt::SolidLine, Qt::FlatCap));
        painter.drawPolyline(arc(axis, std::max(room->min, -360.0), std::min(room->max, 360.0)));
    }
}

void Gizmo::paint(QPainter& painter, std::optional<int> lit) const {
    for (int handle = handleCount - 1; handle >= 0; --handle) {
        const QPolygonF points = outline(handle);
        if (points.isEmpty())
            continue;
        const QColor colour = lit == handle            ? keyColour
                              : handle == centreHandle ? QColor(Qt::white)
                                                       : axisColours[handle % planeHandle];
        if (handle < centreHandle) {
            paintAxis(painter, handle, colour);
        } else if (handle == centreHandle) {
            painter.setPen(QPen(colour, 2.4));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(points.front(), grabPixels - 1, grabPixels - 1);
        } else {
            painter.setPen(QPen(colour, 1.2));
            painter.setBrush(translucent(colour, 110));
            painter.drawConvexPolygon(points);
        }
    }
}

} // namespace marey
