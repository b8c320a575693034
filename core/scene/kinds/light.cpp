#include "core/scene/kinds/light.h"

#include "core/evaluate/evaluate.h"

namespace marey {

namespace {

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

} // namespace

const ParamTable<Light>& Light::params() {
    static const ParamTable<Light> table{
        param(&Light::type, {.key = "type",
                             .label = QT_TRANSLATE_NOOP("Marey", "Type"),
                             .help = QT_TRANSLATE_NOOP(
                                 "Marey", "Without rotation, a directional or spot light shines straight down."),
                             .choices = {{"directional", QT_TRANSLATE_NOOP("Marey", "Directional")},
                                         {"spot", QT_TRANSLATE_NOOP("Marey", "Spot")},
                                         {"point", QT_TRANSLATE_NOOP("Marey", "Point")}}}),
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

void Light::addTo(Evaluation& evaluation, const Object& object) const {
    const Affine world = evaluation.addObjectNode(object);
    if (!object.visible)
        return;
    const Light now = animated(*this, object, evaluation.time());
    Frame& frame = evaluation.frame();
    frame.lights.push_back({object.id, type, world.translation(), rotationOf(world) * -Vec3::UnitY(), now.colour,
                            now.intensity, now.cone * (1 - now.softness), now.cone});
    frame.add(shapeMesh(Shape::Sphere, true), world * Eigen::Scaling(0.16), now.colour, {object.id}, DrawPass::Guide);
    frame.lines.emplace_back(beamLines(now, world, {object.id}));
}

} // namespace marey
