#include "core/scene/kinds/attractor.h"

#include "core/scene/kinds/zone.h"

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

} // namespace marey
