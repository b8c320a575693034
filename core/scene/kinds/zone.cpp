#include "core/scene/kinds/zone.h"

#include "core/scene/kinds/swarm.h"

namespace marey {

ParamSpec appliesToSpec() {
    return {
        .key = "swarm",
        .label = QT_TRANSLATE_NOOP("Marey", "Only for"),
        .help = QT_TRANSLATE_NOOP(
            "Marey", "The one swarm that heeds it, and that it is deleted with. With Nothing, every swarm heeds it."),
        .choices = {{Swarm::kind.key, Swarm::kind.label}},
        .link = Link::Serves};
}

const ParamTable<Zone>& Zone::params() {
    static const ParamTable<Zone> table{
        param(&Zone::shape, {.key = "shape",
                             .label = QT_TRANSLATE_NOOP("Marey", "Shape"),
                             .help = QT_TRANSLATE_NOOP("Marey", "A cylinder stands along Y."),
                             .choices = {{"box", QT_TRANSLATE_NOOP("Marey", "Box")},
                                         {"sphere", QT_TRANSLATE_NOOP("Marey", "Sphere")},
                                         {"cylinder", QT_TRANSLATE_NOOP("Marey", "Cylinder")}},
                             .keyable = true}),
        param(&Zone::rule,
              {.key = "rule",
               .label = QT_TRANSLATE_NOOP("Marey", "Boids"),
               .help = QT_TRANSLATE_NOOP("Marey", "Boids look ahead and steer to obey it, within their limits."),
               .choices = {{"keep-out", QT_TRANSLATE_NOOP("Marey", "Keep out")},
                           {"stay-inside", QT_TRANSLATE_NOOP("Marey", "Stay inside")}},
               .keyable = true}),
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

} // namespace marey
