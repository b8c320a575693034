#include "ui/viewport/route_tool.h"

#include "core/edit/route/route_edits.h"
#include "core/edit/route/route_lanes.h"
#include "core/view/picking.h"
#include "ui/widgets/colours.h"

namespace marey {

namespace {

/// Pixels.
constexpr double pointReach = 9;
constexpr double lineReach = 6;

/// Dark text on a rounded patch, whose lower left corner is at a pixel.
struct Tag {
    /// Of two that would overlap, only the earlier kind shows.
    enum class Kind : std::uint8_t { Selected, Problem, Timed, Plain };

    Kind kind;
    QPointF at;
    QString text;
    QColor colour;
};

void paintTags(QPainter& painter, std::vector<Tag> tags) {
    std::ranges::stable_sort(tags, {}, &Tag::kind);
    std::vector<QRectF> taken;
    for (const auto& [kind, at, text, colour] : tags) {
        const QSizeF size(painter.fontMetrics().horizontalAdvance(text) + 10, painter.fontMetrics().height());
        const QRectF patch(at - QPointF(0, size.height()), size);
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(patch); }))
            continue;
        taken.push_back(patch.adjusted(-4, -2, 4, 2));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(patch, 4, 4);
        painter.setPen(Qt::black);
        painter.drawText(patch, Qt::AlignCenter, text);
    }
}

/// The frames on which a point is reached and left.
Tag tagOfPoint(const SceneSettings& settings, const ShownRoute& route, int point, QPointF at, bool selected) {
    const int arrival = settings.frameAt(route.stays[point].start);
    const int departure = settings.frameAt(route.stays[point].end);
    const bool timed = route.owned.route.points[point].timed;
    return {selected                       ? Tag::Kind::Selected
            : timed || departure > arrival ? Tag::Kind::Timed
                                           : Tag::Kind::Plain,
            at + QPointF(8, -6),
            departure > arrival ? QString("%1–%2").arg(arrival).arg(departure) : QString::number(arrival),
            timed ? keyColour : QColor(225, 228, 232, 190)};
}

/// A leg that cannot be walked is red, and says why.
void paintLeg(QPainter& painter, const Projection& projection, const ShownRoute& route, int point,
              std::vector<Tag>& tags) {
    const LegProblem* problem = route.problemBefore(point);
    QPolygonF line;
    for (const Vec3& place : route.legTo(point))
        if (const std::optional<Vec2> pixel = projection.toPixel(place); pixel && pixel->norm() < 1e5)
            line << toPoint(*pixel);
    painter.setPen(problem ? QPen(axisColours[0], 3) : QPen(translucent(toQColor(routeColour), 130), 2.5));
    painter.drawPolyline(line);
    if (problem && !line.isEmpty())
        tags.push_back(
            {Tag::Kind::Problem, line[line.size() / 2] + QPointF(6, -6), problem->label, axisColours[0].lighter(125)});
}

/// The place on the route's line that is under a pixel, and the point that it leads to.
std::optional<std::pair<int, Vec3>> lineUnder(const ShownRoute& route, const Projection& projection,
                                              const Vec2& pixel) {
    std::optional<std::pair<int, Vec3>> nearest;
    double reach = lineReach;
    for (int point = 1; point < countOf(route.stays); ++point) {
        const std::vector<Vec3> leg = route.legTo(point);
        for (std::size_t index = 1; index < leg.size(); ++index) {
            const std::optional<Vec2> from = projection.toPixel(leg[index - 1]);
            const std::optional<Vec2> to = projection.toPixel(leg[index]);
            if (const double distance = from && to ? distanceToSegment(pixel, *from, *to) : reach; distance < reach) {
                reach = distance;
                nearest = {point, leg[index] - routeLift * Vec3::UnitY()};
            }
        }
    }
    return nearest;
}

} // namespace

std::vector<ShownRoute> RouteTool::routes(ObjectId camera) const {
    const Object* object = document_.currentObject();
    const Scene& scene = document_.scene();
    if (!object || object->id == camera || scene.isLocked(object->id) ||
        !scene.isVisible(object->id, document_.playhead()) || !view_.settings().overlays)
        return {};
    return shownRoutes(document_.now(), *object);
}

void RouteTool::paint(QPainter& painter, const Projection& projection, ObjectId camera) const {
    std::vector<Tag> tags;
    for (const ShownRoute& route : routes(camera)) {
        for (int point = 1; point < countOf(route.stays); ++point)
            paintLeg(painter, projection, route, point, tags);
        for (int point = 0; point < countOf(route.stays); ++point) {
            const std::optional<Vec2> pixel = projection.toPixel(route.placeOf(point));
            if (!pixel)
                continue;
            const bool selected = document_.selectedPoint() == PointRef{route.owned.owner, point};
            const QRectF mark(toPoint(*pixel) - QPointF(5, 5), QSizeF(10, 10));
            painter.setPen(QPen(route.isFree(point) ? QColor(Qt::black) : toQColor(routeColour), 1.2));
            painter.setBrush(selected              ? accentColour
                             : route.isFree(point) ? toQColor(routeColour)
                                                   : QColor(40, 40, 40));
            painter.drawRoundedRect(mark, route.owned.route.points[point].corner ? 0 : 5, 5);
            tags.push_back(tagOfPoint(document_.scene().settings, route, point, toPoint(*pixel), selected));
        }
    }
    paintTags(painter, std::move(tags));
}

bool RouteTool::grab(const Picture& picture, const Projection& projection, QPointF position) {
    held_.reset();
    double reach = pointReach;
    bool isFree = false;
    for (const ShownRoute& route : routes(picture.camera)) {
        for (int point = 0; point < countOf(route.stays); ++point) {
            const Vec3 place = route.placeOf(point);
            const std::optional<Vec2> pixel = projection.toPixel(place);
            // While drawing, a click on an earlier point leads back there.
            const bool leadsBack = view_.routeDrawer() != ObjectId::None &&
                                   document_.selectedPoint() != PointRef{route.owned.owner, point};
            if (!pixel || leadsBack || (*pixel - toVec2(position)).norm() > reach)
                continue;
            reach = (*pixel - toVec2(position)).norm();
            const std::optional<Vec3> ground = pickGround(
                document_.scene(), picture.frame, projection.rayThrough(*pixel), std::array{route.owned.owner.object});
            const bool onGround = ground && std::abs(ground->y() - place.y()) < 0.1;
            held_ = {{route.owned.owner, point}, place, *pixel - toVec2(position), onGround, picture.frame, projection};
            isFree = route.isFree(point);
        }
    }
    if (!held_)
        return false;
    const PointRef point = held_->point;
    if (!isFree)
        held_.reset();
    // The figure moves with its route, and the view must not run after it.
    view_.setFollowing(false);
    document_.select({{{point.owner.object}}, itemsOfPoint(document_.scene(), point)});
    return true;
}

void RouteTool::dragTo(QPointF position, bool upright) {
    if (!held_ || !document_.inGesture())
        return;
    const auto& [point, place, offset, onGround, frame, projection] = *held_;
    const Ray ray = projection.rayThrough(toVec2(position) + offset);
    const Scene& before = document_.sceneBeforeGesture();
    std::optional<Vec3> target;
    if (onGround && !upright) {
        target = pickGround(before, frame, ray, std::array{point.owner.object});
    } else {
        const Vec3 normal = upright ? Vec3(ray.direction().x(), 0, ray.direction().z()).normalized() : Vec3::UnitY();
        if (const double distance = normal.dot(place - ray.origin()) / normal.dot(ray.direction());
            distance > 0 && distance < 1e4)
            target = upright ? Vec3(place.x(), ray.pointAt(distance).y(), place.z()) : ray.pointAt(distance);
    }
    if (!target)
        return;
    Scene moved = movePoint({before, document_.playhead(), document_.caches()}, point, *target);
    LaneSelection items = itemsOfPoint(moved, point);
    document_.updateGesture(LaneEdit{std::move(moved), std::move(items)});
}

void RouteTool::apply(const QString& label, const Scene& scene, PointRef point) {
    document_.apply(label, scene, {{{point.owner.object}}, itemsOfPoint(scene, point)});
}

bool RouteTool::click(const Picture& picture, const Projection& projection, QPointF position, bool corner, bool twice) {
    const Evaluator now = document_.now();
    if (const ObjectId id = view_.routeDrawer(); id != ObjectId::None) {
        const std::optional<Vec3> place =
            pickGround(now.scene(), picture.frame, projection.rayThrough(toVec2(position)), std::array{id});
        if (!place || twice)
            return true;
        const PartRef owner = document_.currentRoute();
        const PointRef selected = document_.selectedPoint();
        PointEdit edit =
            owner ? addPoint(now, {owner, selected ? selected.point + 1 : limits::routePoints}, *place, corner)
                  : beginRoute(now, id, *place);
        apply(Tr::tr("Add Route Point"),
              setPointValue({edit.scene, now.time(), now.caches()}, edit.point, "corner", corner), edit.point);
        return true;
    }
    for (const ShownRoute& route : routes(picture.camera)) {
        const std::optional<std::pair<int, Vec3>> hit = lineUnder(route, projection, toVec2(position));
        if (hit && twice) {
            const auto [scene, point] = addPoint(now, {route.owned.owner, hit->first}, hit->second, corner);
            apply(Tr::tr("Add Route Point"), scene, point);
        }
        if (hit)
            return true;
    }
    return false;
}

} // namespace marey
