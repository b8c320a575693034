#include "core/scene/kinds/zone.h"

#include "core/scene/kinds/swarm.h"

namespace marey {

namespace {

ParamSpec shapeSpec() {
    return {.key = "shape",
            .label = QT_TRANSLATE_NOOP("Marey", "Shape"),
            .help = QT_TRANSLATE_NOOP("Marey", "A cylinder stands along Y."),
            .choices = {{"box", QT_TRANSLATE_NOOP("Marey", "Box")},
                        {"sphere", QT_TRANSLATE_NOOP("Marey", "Sphere")},
                        {"cylinder", QT_TRANSLATE_NOOP("Marey", "Cylinder")}},
            .keyable = true};
}

ParamSpec sizeSpec() {
    return {.key = "size",
            .label = QT_TRANSLATE_NOOP("Marey", "Size"),
            .help = QT_TRANSLATE_NOOP("Marey", "Its whole width, height and depth."),
            .unit = "m",
            .min = 1e-3,
            .max = 1e5,
            .step = 0.5,
            .keyable = true};
}

} // namespace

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
        param(&Zone::shape, shapeSpec()),
        param(&Zone::rule,
              {.key = "rule",
               .label = QT_TRANSLATE_NOOP("Marey", "Boids"),
               .help = QT_TRANSLATE_NOOP("Marey", "Boids look ahead and steer to obey it, within their limits."),
               .choices = {{"keep-out", QT_TRANSLATE_NOOP("Marey", "Keep out")},
                           {"stay-inside", QT_TRANSLATE_NOOP("Marey", "Stay inside")},
                           {"marks-only", QT_TRANSLATE_NOOP("Marey", "Come and go")}},
               .keyable = true}),
        param(&Zone::size, sizeSpec()),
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

const ParamTable<Source>& Source::params() {
    static const ParamTable<Source> table{
        param(&Source::shape, shapeSpec()), param(&Source::size, sizeSpec()),
        param(
            &Source::rate,
            {.key = "rate",
             .label = QT_TRANSLATE_NOOP("Marey", "Rate"),
             .help = QT_TRANSLATE_NOOP(
                 "Marey", "How many boids appear in a second, while there is room and the swarm's count has any left."),
             .unit = "/s",
             .min = 0,
             .max = 1e5,
             .keyable = true}),
        param(&Source::state, {.key = "state",
                               .label = QT_TRANSLATE_NOOP("Marey", "State"),
                               .help = QT_TRANSLATE_NOOP(
                                   "Marey", "The name of the state that they appear in. Without one, it is the first."),
                               .choices = {{"", QT_TRANSLATE_NOOP("Marey", "The first")}}}),
        param(&Source::swarm, appliesToSpec())};
    return table;
}

const ParamTable<Sink>& Sink::params() {
    static const ParamTable<Sink> table{
        param(&Sink::shape, shapeSpec()), param(&Sink::size, sizeSpec()),
        param(&Sink::open,
              {.key = "open",
               .label = QT_TRANSLATE_NOOP("Marey", "Open"),
               .help = QT_TRANSLATE_NOOP("Marey", "Boids that enter it go away, until a source brings them back."),
               .keyable = true}),
        param(&Sink::swarm, appliesToSpec())};
    return table;
}

} // namespace marey
