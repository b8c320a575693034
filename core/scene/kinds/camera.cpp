#include "core/scene/kinds/camera.h"

#include "core/evaluate/evaluate.h"
#include "core/math/splines.h"

namespace marey {

namespace {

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
    const int pieces = path.interpolation <= Interpolation::Linear ? 1 : std::clamp(400 / path.size(), 1, 32);
    std::vector<Vec3> points{anchor * path.value(0)};
    for (int key = 0; key + 1 < path.size(); ++key)
        for (int piece = 1; piece <= pieces; ++piece)
            points.emplace_back(anchor * valueAt(path, std::lerp(path.time(key), path.time(key + 1),
                                                                 static_cast<double>(piece) / pieces)));
    Lines lines{{}, withOpacity(cameraColour, 0.5), owner};
    lines.addPath(points);
    return lines;
}

} // namespace

const ParamTable<Camera>& Camera::params() {
    constexpr const char* dampingHelp = QT_TRANSLATE_NOOP(
        "Marey", "Smooths the target's motion over this much of the past. The camera lags by half of it.");
    static const ParamTable<Camera> table{
        param(&Camera::focalLength, {.key = keys::focalLength,
                                     .label = QT_TRANSLATE_NOOP("Marey", "Focal length"),
                                     .help = QT_TRANSLATE_NOOP("Marey", "A longer lens sees less, and larger."),
                                     .unit = "mm",
                                     .min = 0.1,
                                     .max = 10'000,
                                     .step = 1,
                                     .keyable = true}),
        param(&Camera::sensorHeight,
              {.key = "sensor_height",
               .label = QT_TRANSLATE_NOOP("Marey", "Sensor height"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey",
                   "With the focal length it gives the vertical field of view. A full-frame stills camera has 24 mm."),
               .unit = "mm",
               .min = 1,
               .max = 200,
               .step = 1}),
        param(&Camera::evenSpeed,
              {.key = "even_speed",
               .label = QT_TRANSLATE_NOOP("Marey", "Even speed"),
               .help = QT_TRANSLATE_NOOP("Marey", "Travel the path at one speed from its first key to its last, "
                                                  "whatever the times of the keys between.")}),
        param(&Camera::easing, {.key = "easing",
                                .label = QT_TRANSLATE_NOOP("Marey", "Easing"),
                                .help = QT_TRANSLATE_NOOP("Marey", "How the whole move begins and ends."),
                                .choices = {{"none", QT_TRANSLATE_NOOP("Marey", "None")},
                                            {"in", QT_TRANSLATE_NOOP("Marey", "Slow into the end")},
                                            {"out", QT_TRANSLATE_NOOP("Marey", "Slow out of the start")},
                                            {"both", QT_TRANSLATE_NOOP("Marey", "Slow at both ends")}}}),
        param(&Camera::aim,
              {.key = "aim",
               .label = QT_TRANSLATE_NOOP("Marey", "Aim at"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey",
                   "What the camera keeps in the middle of the picture. Its own rotation then only gives the roll.")}),
        param(&Camera::aimOffset,
              {.key = "aim_offset",
               .label = QT_TRANSLATE_NOOP("Marey", "Aim offset"),
               .help = QT_TRANSLATE_NOOP("Marey", "Aim this far from the target, along the scene's axes."),
               .unit = "m",
               .min = -1e7,
               .max = 1e7,
               .keyable = true}),
        param(&Camera::aimDamping, {.key = "aim_damping",
                                    .label = QT_TRANSLATE_NOOP("Marey", "Aim damping"),
                                    .help = dampingHelp,
                                    .unit = "s",
                                    .min = 0,
                                    .max = 60}),
        param(&Camera::follow,
              {.key = "follow",
               .label = QT_TRANSLATE_NOOP("Marey", "Follow"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey", "What the camera travels with. Its Position is then the offset from that target.")}),
        param(&Camera::followDamping, {.key = "follow_damping",
                                       .label = QT_TRANSLATE_NOOP("Marey", "Follow damping"),
                                       .help = dampingHelp,
                                       .unit = "s",
                                       .min = 0,
                                       .max = 60}),
        param(&Camera::ride, {.key = "ride",
                              .label = QT_TRANSLATE_NOOP("Marey", "Turn with it"),
                              .help = QT_TRANSLATE_NOOP("Marey", "Ride the followed target: take its rotation too.")}),
        param(&Camera::keepOrigin,
              {.key = "keep_origin",
               .label = QT_TRANSLATE_NOOP("Marey", "Keep origin"),
               .help = QT_TRANSLATE_NOOP("Marey", "Behave as Bryce does: a new angle keeps the origin, and so moves "
                                                  "the camera. Otherwise the camera stays and the origin changes."),
               .hidden = true}),
        param(&Camera::bryceUnits, {.key = "bryce_units",
                                    .label = QT_TRANSLATE_NOOP("Marey", "Units"),
                                    .help = QT_TRANSLATE_NOOP("Marey", "How many Bryce units make a metre."),
                                    .unit = "/m",
                                    .min = 1e-3,
                                    .max = 1e6,
                                    .step = 10,
                                    .hidden = true})};
    return table;
}

double Camera::trackTime(const Object& object, double time) const {
    const Track* path = findTrack(object.tracks, {objectNode, keys::position});
    return path ? pacedTime(*path, time, easing, evenSpeed) : time;
}

Affine Camera::anchorAt(const Evaluation& evaluation, double time) const {
    if (!follow)
        return Affine::Identity();
    const auto smoothed = [&](const std::function<Vec3(const Affine&)>& part) {
        return damped([&](double at) { return part(evaluation.targetOf(follow, at)); }, time, followDamping);
    };
    const Vec3 position = smoothed([](const Affine& world) { return Vec3(world.translation()); });
    if (!ride)
        return composeTransform(position, Quat::Identity());
    const Quat present = rotationOf(evaluation.worldOf(follow, time));
    return composeTransform(position, present * fromRotationVector(smoothed([&](const Affine& world) {
                                          return rotationVector(present.conjugate() * rotationOf(world));
                                      })));
}

Vec3 Camera::anglesAt(const Evaluation& evaluation, const Object& object, double time) const {
    const double paced = trackTime(object, time);
    const Placement placement = animated(object.placement, object, paced);
    if (!aim)
        return placement.rotation;
    const Vec3 target =
        damped([&](double at) { return Vec3(evaluation.targetOf(aim, at).translation()); }, time, aimDamping) +
        animated(*this, object, paced).aimOffset;
    return aimAngles(anchorAt(evaluation, time).inverse(Eigen::Isometry) * target - placement.position,
                     placement.rotation);
}

Affine Camera::worldAt(const Evaluation& evaluation, const Object& object, double time) const {
    const Vec3 position = animated(object.placement, object, trackTime(object, time)).position;
    return anchorAt(evaluation, time) *
           composeTransform(position, fromEuler(anglesAt(evaluation, object, time), Placement::order));
}

double Camera::fieldOfViewAt(const Object& object, double time) const {
    return fieldOfView(animated(*this, object, trackTime(object, time)).focalLength, sensorHeight);
}

void Camera::addTo(Evaluation& evaluation, const Object& object) const {
    const Affine world = evaluation.addObjectNode(object);
    const Viewpoint viewpoint{world.translation(), rotationOf(world), fieldOfViewAt(object, evaluation.time())};
    Frame& frame = evaluation.frame();
    frame.cameras[object.id] = viewpoint;
    if (!object.visible)
        return;
    const SceneSettings& settings = evaluation.scene().settings;
    const double size = object.placement.scale;
    frame.add(shapeMesh(Shape::Box),
              world * composeTransform({0, 0, 0.12 * size}, Quat::Identity(), size * Vec3(0.13, 0.16, 0.24)),
              cameraColour, {object.id}, DrawPass::Guide);
    frame.lines.emplace_back(frustumLines(viewpoint, static_cast<double>(settings.width) / settings.height,
                                          0.7 * size * std::cos(toRadians(viewpoint.verticalFov) / 2), {object.id}));
    if (const Track* path = findTrack(object.tracks, {objectNode, keys::position}))
        frame.lines.emplace_back(pathLines(*path, anchorAt(evaluation, evaluation.time()), {object.id}));
}

bool isCamera(const Object& object) {
    return std::holds_alternative<Camera>(object.data);
}

} // namespace marey
