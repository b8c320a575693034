#include "core/scene/prop.h"

#include "core/scene/evaluate.h"

namespace marey {

const ParamTable<Prop>& Prop::params() {
    static const ParamTable<Prop> table{
        param(&Prop::shape, {.key = "shape",
                             .label = QT_TRANSLATE_NOOP("Marey", "Shape"),
                             .help = QT_TRANSLATE_NOOP("Marey", "A cylinder stands along Y, and a plane faces up."),
                             .choices = {{"box", QT_TRANSLATE_NOOP("Marey", "Box")},
                                         {"sphere", QT_TRANSLATE_NOOP("Marey", "Sphere")},
                                         {"cylinder", QT_TRANSLATE_NOOP("Marey", "Cylinder")},
                                         {"plane", QT_TRANSLATE_NOOP("Marey", "Plane")}}}),
        param(&Prop::size, {.key = "size",
                            .label = QT_TRANSLATE_NOOP("Marey", "Size"),
                            .help = QT_TRANSLATE_NOOP("Marey", "Its whole width, height and depth."),
                            .unit = "m",
                            .min = 1e-3,
                            .max = 1e5,
                            .keyable = true}),
        param(&Prop::colour, {.key = "colour",
                              .label = QT_TRANSLATE_NOOP("Marey", "Colour"),
                              .help = QT_TRANSLATE_NOOP("Marey", "The colour of its surface."),
                              .min = 0,
                              .max = 1,
                              .keyable = true,
                              .type = ParamType::Colour}),
        param(&Prop::obstacle, {.key = "obstacle",
                                .label = QT_TRANSLATE_NOOP("Marey", "Obstacle"),
                                .help = QT_TRANSLATE_NOOP("Marey", "Boids of every swarm steer round it.")})};
    return table;
}

void Prop::addTo(Evaluation& evaluation, const Object& object) const {
    const Affine world = evaluation.addObjectNode(object);
    const Prop now = animated(*this, object, evaluation.time());
    if (object.visible)
        evaluation.frame().add(shapeMesh(shape), world * Eigen::Scaling(now.size), now.colour, {object.id});
}

} // namespace marey
