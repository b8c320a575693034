#include "core/scene/kinds/light.h"

namespace marey {

const ParamTable<Light>& Light::params() {
    static const ParamTable<Light> table{
        param(&Light::type, {.key = "type",
                             .label = QT_TRANSLATE_NOOP("Marey", "Type"),
                             .help = QT_TRANSLATE_NOOP(
                                 "Marey", "Without rotation, a directional or spot light shines straight down."),
                             .choices = {{"directional", QT_TRANSLATE_NOOP("Marey", "Directional")},
                                         {"spot", QT_TRANSLATE_NOOP("Marey", "Spot")},
                                         {"point", QT_TRANSLATE_NOOP("Marey", "Point")}},
                             .keyable = true}),
        param(&Light::colour, {.key = "colour",
                               .label = QT_TRANSLATE_NOOP("Marey", "Colour"),
                               .help = QT_TRANSLATE_NOOP("Marey", "The colour of the light."),
                               .min = 0,
                               .max = 1,
                               .keyable = true,
                               .type = ParamType::Colour}),
        param(&Light::intensity,
              {.key = "intensity",
               .label = QT_TRANSLATE_NOOP("Marey", "Intensity"),
               .help = QT_TRANSLATE_NOOP("Marey", "1 is daylight. For a spot or point light it is the brightness at "
                                                  "one metre, falling with the square of the distance."),
               .unit = "×",
               .min = 0,
               .max = 1e6,
               .keyable = true}),
        param(&Light::cone, {.key = "cone",
                             .label = QT_TRANSLATE_NOOP("Marey", "Cone"),
                             .help = QT_TRANSLATE_NOOP("Marey", "The angle across a spot light's whole beam."),
                             .unit = "°",
                             .min = 1,
                             .max = 179,
                             .step = 1,
                             .keyable = true}),
        param(&Light::softness,
              {.key = "softness",
               .label = QT_TRANSLATE_NOOP("Marey", "Soft edge"),
               .help = QT_TRANSLATE_NOOP("Marey", "The share of a spot light's cone over which it fades."),
               .unit = "×",
               .min = 0.01,
               .max = 1,
               .step = 0.05,
               .keyable = true})};
    return table;
}

} // namespace marey
