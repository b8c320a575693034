#include "ui/viewport/gizmo.h"

#include "core/evaluate/frame.h"
#include "ui/widgets/colours.h"

namespace marey {

namespace {

constexpr double gizmoPixels = 72;
constexpr double grabPixels = 7;
constexpr int centreHandle = 3;

} // namespace

Gizmo::Gizmo(Manipulator manipulator, Projection projection, GizmoMode mode)
    : manipulator_(std::move(manipulator)), projection_(std::move(projection)),
      turns_(mode == GizmoMode::Rotate || manipulator_.movable().none()),
      reach_(gizmoPixels * projection_.metresPerPixel(manipulator_.origin())) {}

Vec3 Gizmo::ringPoint(int axis, double degrees) const {
    // Angles count from the side that faces the eye, where a joint's limits are easiest to read.
    const Vec3 normal = manipulator_.turnDirection(axis);
    const Vec3 toEye = (projection_.viewpoint().position - manipulator_.origin()).normalized();
    const Vec3 facing = toEye - normal * normal.dot(toEye);
    const Vec3 zero = facing.norm() > 1e-3 ? facing.normalized() : normal.unitOrthogonal();
    return manipulator_.origin() + Eigen::AngleAxisd(toRadians(degrees), normal) * zero * (0.8 * reach_);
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

QPolygonF Gizmo::outline(int handle) const {
    const std::optional<Vec2> centre = projection_.toPixel(manipulator_.origin());
    if (!centre)
        return {};
    if (handle == centreHandle)
        return turns_ ? QPolygonF() : QPolygonF({toPoint(*centre), toPoint(*centre)});
    if (turns_)
        return manipulator_.turnable()[handle] ? arc(handle, 0, 360) : QPolygonF();
    const std::optional<Vec2> point =
        projection_.toPixel(manipulator_.origin() + reach_ * manipulator_.moveDirection(handle));
    if (!manipulator_.movable()[handle] || !point || (*point - *centre).norm() < 2 * grabPixels)
        return {};
    return QPolygonF({toPoint(*centre + 0.2 * (*point - *centre)), toPoint(*point)});
}

bool Gizmo::grab(const Vec2& pixel) {
    double nearest = grabPixels;
    for (int handle = 0; handle <= centreHandle; ++handle) {
        const QPolygonF points = outline(handle);
        for (int point = 1; point < points.size(); ++point) {
            if (const double distance = distanceToSegment(pixel, toVec2(points[point - 1]), toVec2(points[point]));
                distance < nearest) {
                nearest = distance;
                held_ = handle;
            }
        }
    }
    grabPixel_ = pixel;
    return held_.has_value();
}

Vec3 Gizmo::pointOnHandle(const Vec2& pixel) const {
    const int handle = held_.value_or(centreHandle);
    const Vec3 forward = projection_.viewpoint().forward();
    const Vec3 along = handle == centreHandle ? Vec3::Zero() : manipulator_.moveDirection(handle);
    const Eigen::Hyperplane<double, 3> plane((forward - along * along.dot(forward)).normalized(),
                                             manipulator_.origin());
    const Vec3 offset = projection_.rayThrough(pixel).intersectionPoint(plane) - manipulator_.origin();
    return handle == centreHandle ? offset : Vec3(along * along.dot(offset));
}

double Gizmo::angleOnRing(const Vec2& pixel) const {
    const int axis = held_.value_or(0);
    const Vec3 normal = manipulator_.turnDirection(axis);
    if (std::abs(normal.dot(projection_.rayThrough(grabPixel_).direction())) < 0.25) {
        // Seen edge-on, a ring rolls under the mouse like a drum.
        const auto pixelAt = [&](double degrees) {
            return projection_.toPixel(ringPoint(axis, degrees)).value_or(Vec2::Zero());
        };
        const Vec2 perDegree = pixelAt(1) - pixelAt(0);
        return (pixel - grabPixel_).dot(perDegree) / std::max(perDegree.squaredNorm(), 1e-9);
    }
    const auto spoke = [&](const Vec2& at) -> Vec3 {
        return projection_.rayThrough(at).intersectionPoint(
                   Eigen::Hyperplane<double, 3>(normal, manipulator_.origin())) -
               manipulator_.origin();
    };
    const Vec3 from = spoke(grabPixel_);
    const Vec3 to = spoke(pixel);
    return unwrapDegrees(toDegrees(std::atan2(normal.dot(from.cross(to)), from.dot(to))), turned_);
}

ValueEdits Gizmo::dragTo(const Vec2& pixel, bool stepped) {
    if (turns_) {
        const double angle = angleOnRing(pixel);
        turned_ = std::isfinite(angle) ? angle : turned_;
        return {manipulator_.turned(held_.value_or(0), stepped ? 15 * std::round(turned_ / 15) : turned_)};
    }
    const Vec3 way = pointOnHandle(pixel) - pointOnHandle(grabPixel_);
    if (!way.allFinite() || way.norm() > 1e3 * reach_)
        return manipulator_.moved(Vec3::Zero());
    return manipulator_.moved(stepped ? Vec3((way * 10).array().round() / 10) : way);
}

void Gizmo::paint(QPainter& painter, std::optional<int> lit) const {
    for (int handle = 0; handle <= centreHandle; ++handle) {
        const QPolygonF points = outline(handle);
        if (points.isEmpty())
            continue;
        const QColor colour = lit == handle            ? keyColour
                              : handle == centreHandle ? QColor(Qt::white)
                                                       : axisColours[handle];
        const std::optional<Limit> room = turns_ ? manipulator_.turnRoom(handle) : std::nullopt;
        painter.setPen(QPen(colour, room ? 1.2 : 2.4, Qt::SolidLine, Qt::RoundCap));
        painter.setBrush(handle == centreHandle ? QBrush() : colour);
        if (handle == centreHandle) {
            painter.drawEllipse(points.front(), grabPixels - 1, grabPixels - 1);
            continue;
        }
        painter.drawPolyline(points);
        if (!turns_) {
            const QPointF along = toPoint(toVec2(points.back() - points.front()).normalized());
            const QPointF across(-along.y() * 3.5, along.x() * 3.5);
            painter.drawConvexPolygon(QPolygonF(
                {points.back() + 4 * along, points.back() - 7 * along + across, points.back() - 7 * along - across}));
        } else if (room) {
            // The thick arc is the range that the limits allow, and the dot is where the joint stands in it.
            painter.drawEllipse(points.front(), 4, 4);
            painter.setPen(QPen(colour, 4, Qt::SolidLine, Qt::FlatCap));
            painter.drawPolyline(arc(handle, std::max(room->min, -360.0), std::min(room->max, 360.0)));
        }
    }
}

} // namespace marey
