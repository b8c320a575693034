#include "core/scene/kinds/zone.h"

#include "core/evaluate/evaluate.h"

namespace marey {

ParamSpec appliesToSpec() {
    return {
        .key = "swarm",
        .label = QT_TRANSLATE_NOOP("Marey", "Only for"),
        .help = QT_TRANSLATE_NOOP(
            "Marey", "The one swarm that heeds it, and that it is deleted with. With Nothing, every swarm heeds it."),
        .choices = {{Swarm::kind.key, Swarm::kind.label}}};
}

const ParamTable<Zone>& Zone::params() {
    static const ParamTable<Zone> table{
        param(&Zone::shape, {.key = "shape",
                             .label = QT_TRANSLATE_NOOP("Marey", "Shape"),
                             .help = QT_TRANSLATE_NOOP("Marey", "A cylinder stands along Y."),
                             .choices = {{"box", QT_TRANSLATE_NOOP("Marey", "Box")},
                                         {"sphere", QT_TRANSLATE_NOOP("Marey", "Sphere")},
                                         {"cylinder", QT_TRANSLATE_NOOP("Marey", "Cylinder")}}}),
        param(&Zone::rule,
              {.key = "rule",
               .label = QT_TRANSLATE_NOOP("Marey", "Boids"),
               .help = QT_TRANSLATE_NOOP("Marey", "Boids look ahead and steer to obey it, within their limits."),
               .choices = {{"keep-out", QT_TRANSLATE_NOOP("Marey", "Keep out")},
                           {"stay-inside", QT_TRANSLATE_NOOP("Marey", "Stay inside")}}}),
        param(&Zone::size, {.key = "size",
                            .label = QT_TRANSLATE_NOOP("Marey", "Size"),
                            .help = QT_TRANSLATE_NOOP("Marey", "Its whole width, height and depth."),
                            .unit = "m",
                            .min = 1e-3,
                            .max = 1e5,
                            .step = 0.5,
                            .keyable = true}),
        param(&Zone::strength, {.key = "strength",
                                .label = QT_TRANSLATE_NOOP("Marey", "Strength"),
                                .help = QT_TRANSLATE_NOOP("Marey", "1 is nominal, and 0 switches it off."),
                                .unit = "×",
                                .min = 0,
                                .max = 1000,
                                .keyable = true}),
        param(&Zone::swarm, appliesToSpec())};
    return table;
}

void Zone::addTo(Evaluation& evaluation, const Object& object) const {
    const Affine world =
        evaluation.addObjectNode(object) * Eigen::Scaling(animated(*this, object, evaluation.time()).size);
    if (object.visible)
        evaluation.frame().lines.emplace_back(outlineOf(
            shape, world, withOpacity(rule == ZoneRule::KeepOut ? Vec3(1, 0.45, 0.4) : Vec3(0.45, 0.9, 0.55), 0.7),
            {object.id}));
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
