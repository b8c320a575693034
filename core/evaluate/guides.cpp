#include "core/evaluate/looks.h"
#include "core/evaluate/routes.h"
#include "core/swarm/navigation/walkable_ground.h"

namespace marey {

namespace {

const Vec3 repellingColour(1, 0.45, 0.4);
const Vec3 attractingColour(0.45, 0.9, 0.55);
const Vec3 cameraColour(0.95, 0.85, 0.45);

Lines frustumLines(const Viewpoint& viewpoint, double aspect, double depth, NodeRef owner) {
    const double top = depth * std::tan(toRadians(viewpoint.verticalFov) / 2);
    const Affine world = viewpoint.world();
    const auto corner = [&](double x, double y) -> Vec3 { return world * Vec3(x * top * aspect, y * top, -depth); };
    const std::array gate{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)};
    Lines lines{{}, withOpacity(cameraColour, 0.9), owner};
    lines.addPath(gate);
    for (const Vec3& point : std::span(gate).first(4))
        lines.addSegment(viewpoint.position, point);
    lines.addPath(std::array{corner(-0.35, 1.1), corner(0, 1.55), corner(0.35, 1.1), corner(-0.35, 1.1)});
    return lines;
}

Lines pathLines(const Track& path, const Affine& anchor, NodeRef owner) {
    Lines lines{{}, withOpacity(cameraColour, 0.5), owner};
    lines.addPath(pathPoints(path, anchor));
    return lines;
}

Lines beamLines(const Light& light, const Affine& world, NodeRef owner) {
    constexpr int sides = 24;
    Lines lines{{}, withOpacity(light.colour, 0.7), owner};
    const double half = toRadians(light.cone) / 2;
    for (int side = 0; side < sides; ++side) {
        const auto around = [&](int step, const Vec3& point) -> Vec3 {
            return world * (axisRotation(1, 360.0 * step / sides) * point);
        };
        const Vec3 rim = light.type == LightType::Spot ? Vec3(std::sin(half), -std::cos(half), 0) : Vec3(0.2, 0, 0);
        lines.addSegment(around(side, rim), around(side + 1, rim));
        if (side % 4 == 0 && light.type != LightType::Point)
            lines.addSegment(around(side, rim), light.type == LightType::Spot
                                                    ? world.translation()
                                                    : around(side, rim - 0.8 * Vec3::UnitY()));
    }
    return lines;
}

void addCross(const Drawing& drawing, const Vec3& colour) {
    Lines cross{{}, withOpacity(colour, 0.9), drawing.owner()};
    for (int axis = 0; axis < 3; ++axis)
        cross.addSegment(drawing.world * (-0.25 * Vec3::Unit(axis)), drawing.world * (0.25 * Vec3::Unit(axis)));
    drawing.frame.lines.emplace_back(std::move(cross));
}

void addGuideBall(const Drawing& drawing, const Affine& world, double diameter, const Vec3& colour) {
    drawing.frame.add(shapeMesh(Shape::Sphere, true), world * Eigen::Scaling(diameter), colour, drawing.owner(),
                      DrawPass::Guide);
}

void addOutline(const Drawing& drawing, Shape shape, const Vec3& size, const Vec3& colour) {
    if (drawing.visible)
        drawing.frame.lines.emplace_back(
            outlineOf(shape, drawing.world * Eigen::Scaling(size), withOpacity(colour, 0.7), drawing.owner()));
}

/// A heel and a sole, in the colours of the timeline's contacts.
void addFootprint(Frame& frame, const Footprint& print, const Affine& toScene) {
    const Vec3 colour = print.side == 0 ? Vec3(0.38, 0.71, 0.47) : Vec3(0.87, 0.55, 0.33);
    const double length = print.toTip.norm();
    const Quat turn = axisRotation(1, toDegrees(std::atan2(print.toTip.x(), print.toTip.z())));
    for (const auto& [along, size] : {std::pair{-0.05, Vec3(0.33, 0.03, 0.4)}, std::pair{0.6, Vec3(0.45, 0.03, 0.8)}})
        frame.add(shapeMesh(Shape::Cylinder, true),
                  toScene * composeTransform(print.heel + along * print.toTip, turn, length * size), colour, {},
                  DrawPass::Guide);
}

} // namespace

void addLooks(const Camera& /*camera*/, const Drawing& drawing) {
    const Object& object = drawing.object;
    const Viewpoint viewpoint = drawing.frame.cameras[object.id] = drawing.now.viewpointOf(object.id);
    if (!drawing.visible)
        return;
    const SceneSettings& settings = drawing.now.scene().settings;
    const Affine space = drawing.now.spaceOf(object.id);
    const double size = object.placement.scale * space.linear().col(0).norm();
    drawing.frame.add(shapeMesh(Shape::Box),
                      drawing.world *
                          composeTransform({0, 0, 0.12 * size}, Quat::Identity(), size * Vec3(0.13, 0.16, 0.24)),
                      cameraColour, drawing.owner(), DrawPass::Guide);
    drawing.frame.lines.emplace_back(frustumLines(viewpoint, static_cast<double>(settings.width) / settings.height,
                                                  0.7 * size * std::cos(toRadians(viewpoint.verticalFov) / 2),
                                                  drawing.owner()));
    if (const Track* path = findTrack(object.tracks, {objectNode, keys::position}))
        drawing.frame.lines.emplace_back(pathLines(*path, space, drawing.owner()));
}

FrameLight frameLightOf(ObjectId owner, const Light& light, const Affine& world) {
    return {owner,
            light.type,
            world.translation(),
            rotationOf(world) * -Vec3::UnitY(),
            light.colour,
            light.intensity,
            light.cone * (1 - light.softness),
            light.cone,
            light.shadows,
            light.type == LightType::Directional ? light.sunSize : light.spotSize};
}

void addLooks(const Light& light, const Drawing& drawing) {
    if (!drawing.visible)
        return;
    drawing.frame.lights.push_back(frameLightOf(drawing.object.id, light, drawing.world));
    addGuideBall(drawing, drawing.world, 0.16, light.colour);
    drawing.frame.lines.emplace_back(beamLines(light, drawing.world, drawing.owner()));
}

void addLooks(const Marker& /*marker*/, const Drawing& drawing) {
    const Vec3 colour(0.95, 0.5, 0.75);
    if (!drawing.visible)
        return;
    addCross(drawing, colour);
    addGuideBall(drawing, drawing.world, 0.08, colour);
}

void addLooks(const Group& /*group*/, const Drawing& drawing) {
    if (drawing.visible)
        addCross(drawing, {0.91, 0.76, 0.48});
}

void addLooks(const Environment& /*environment*/, const Drawing& /*drawing*/) {}

void addLooks(const Zone& zone, const Drawing& drawing) {
    addOutline(drawing, zone.shape, zone.size,
               zone.rule == ZoneRule::KeepOut      ? repellingColour
               : zone.rule == ZoneRule::StayInside ? attractingColour
                                                   : cameraColour);
}

void addLooks(const Source& source, const Drawing& drawing) {
    addOutline(drawing, source.shape, source.size, {0.4, 0.8, 1});
}

void addLooks(const Sink& sink, const Drawing& drawing) {
    addOutline(drawing, sink.shape, sink.size, {0.75, 0.55, 1});
}

void addWalkableGround(const solver::WalkableGround& ground, const Drawing& drawing) {
    const Vec3 colour(0.3, 0.75, 0.85);
    const Affine lifted(Eigen::Translation3d(0, 2 * routeLift, 0));
    if (!ground.surface()->indices.empty())
        drawing.frame.add(ground.surface(), lifted, 0.7 * colour, {}, DrawPass::Guide);
    Lines edges{{}, withOpacity(colour, 1), {}};
    for (const auto& [line, heights] : ground.walls())
        edges.addSegment(lifted * solver::raised(line.from, heights.x()).cast<double>(),
                         lifted * solver::raised(line.to, heights.y()).cast<double>());
    drawing.frame.lines.emplace_back(std::move(edges));
}

void addLooks(const Attractor& attractor, const Drawing& drawing) {
    if (!drawing.visible)
        return;
    const Affine place(Eigen::Translation3d(
        (attractor.target ? drawing.now.targetOf(attractor.target) : drawing.world).translation()));
    const Vec3 colour = attractor.strength < 0 ? repellingColour : attractingColour;
    addGuideBall(drawing, place, attractor.target ? 0.08 : 0.25, colour);
    drawing.frame.lines.emplace_back(
        outlineOf(Shape::Sphere, place * Eigen::Scaling(2 * attractor.radius), withOpacity(colour, 0.2), {}));
}

void addRouteGuides(const Drawing& drawing) {
    if (!drawing.visible)
        return;
    for (const ShownRoute& route : shownRoutes(drawing.now, drawing.object)) {
        Lines lines{{}, withOpacity(routeColour, 0.9), drawing.owner()};
        for (int point = 1; point < countOf(route.stays); ++point)
            lines.addPath(route.legTo(point));
        drawing.frame.lines.emplace_back(std::move(lines));
        for (const Footprint& print : route.plan ? std::span(route.plan->footprints) : std::span<const Footprint>())
            addFootprint(drawing.frame, print, route.toScene);
    }
}

std::vector<Vec3> pathPoints(const Track& path, const Affine& anchor) {
    const int pieces = path.isCurved() ? std::clamp(400 / path.size(), 1, 32) : 1;
    std::vector<Vec3> points{anchor * path.value(0)};
    for (int key = 0; key + 1 < path.size(); ++key)
        for (int piece = 1; piece <= pieces; ++piece)
            points.emplace_back(anchor * valueAt(path, std::lerp(path.time(key), path.time(key + 1),
                                                                 static_cast<double>(piece) / pieces)));
    return points;
}

Lines outlineOf(Shape shape, const Affine& world, const Eigen::Vector4f& colour, NodeRef owner) {
    Lines lines{{}, colour, owner};
    const int sides = shape == Shape::Box ? 4 : 48;
    const auto around = [&](int axis, int side, double along) -> Vec3 {
        const double radius = shape == Shape::Box ? std::sqrt(0.5) : 0.5;
        return world * (axisRotation(axis, 45 + 360.0 * side / sides) * Vec3::Unit((axis + 1) % 3) * radius +
                        along * Vec3::Unit(axis));
    };
    for (int side = 0; side < sides; ++side) {
        for (int ring = 0; ring < 3 && shape == Shape::Sphere; ++ring)
            lines.addSegment(around(ring, side, 0), around(ring, side + 1, 0));
        if (shape == Shape::Sphere)
            continue;
        for (const double height : {-0.5, 0.5})
            lines.addSegment(around(1, side, height), around(1, side + 1, height));
        if (side % (sides / 4) == 0)
            lines.addSegment(around(1, side, -0.5), around(1, side, 0.5));
    }
    return lines;
}

} // namespace marey
