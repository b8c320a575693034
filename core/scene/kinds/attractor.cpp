#include "core/scene/kinds/attractor.h"

#include "core/evaluate/evaluate.h"

namespace marey {

const ParamTable<Attractor>& Attractor::params() {
    static const ParamTable<Attractor> table{
        param(&Attractor::target,
              {.key = "target",
               .label = QT_TRANSLATE_NOOP("Marey", "On"),
               .help = QT_TRANSLATE_NOOP("Marey", "The object or joint that it rides on, instead of its own position. "
                                                  "On another swarm, each boid heeds the nearest of that swarm's.")}),
        param(&Attractor::strength, {.key = "strength",
                                     .label = QT_TRANSLATE_NOOP("Marey", "Strength"),
                                     .help = QT_TRANSLATE_NOOP("Marey", "1 is nominal; a negative strength repels."),
                                     .unit = "×",
                                     .min = -1000,
                                     .max = 1000,
                                     .keyable = true}),
        param(&Attractor::radius,
              {.key = "radius",
               .label = QT_TRANSLATE_NOOP("Marey", "Radius"),
               .help = QT_TRANSLATE_NOOP("Marey", "How far it reaches. It fades over the outer half."),
               .unit = "m",
               .min = 1e-3,
               .max = 1e6,
               .step = 0.5,
               .keyable = true}),
        param(&Attractor::swarm, appliesToSpec())};
    return table;
}

void Attractor::addTo(Evaluation& evaluation, const Object& object) const {
    const Affine own = evaluation.addObjectNode(object);
    if (!object.visible)
        return;
    const Attractor now = animated(*this, object, evaluation.time());
    const Affine place = composeTransform((target ? evaluation.targetOf(target, evaluation.time()) : own).translation(),
                                          Quat::Identity());
    const Vec3 colour = now.strength < 0 ? Vec3(1, 0.45, 0.4) : Vec3(0.45, 0.9, 0.55);
    evaluation.frame().add(shapeMesh(Shape::Sphere, true), place * Eigen::Scaling(target ? 0.08 : 0.25), colour,
                           {object.id}, DrawPass::Guide);
    evaluation.frame().lines.emplace_back(
        outlineOf(Shape::Sphere, place * Eigen::Scaling(2 * now.radius), withOpacity(colour, 0.2), {}));
}

} // namespace marey
