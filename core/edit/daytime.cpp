#include "core/edit/daytime.h"

#include "core/edit/edits.h"
#include "core/evaluate/evaluate.h"

namespace marey {

namespace {

/// With no roll, a light's pitch is 90° less its height, and its heading is its own.
Vec3 rotationForSun(double height, double heading) {
    return {90 - height, heading, 0};
}

Values sunValues(const Evaluator& now, NodeRef node) {
    const Vec3 rotation = valuesAt(now, node)[keys::rotation].toVector();
    // These can pass the zenith, so that keys take the sun from dawn to dusk.
    if (rotation.z() == 0)
        return {{keys::sunHeight, 90 - rotation.x()}, {keys::sunHeading, rotation.y()}};
    const Vec3 toSun = fromEuler(rotation, Placement::order) * Vec3::UnitY();
    return {{keys::sunHeight, toDegrees(std::asin(std::clamp(toSun.y(), -1.0, 1.0)))},
            {keys::sunHeading, toDegrees(std::atan2(toSun.x(), toSun.z()))}};
}

SceneWith withAdded(const Scene& scene, Object object) {
    Scene result = addObject(scene, std::move(object));
    const ObjectId id = result.objects.back()->id;
    return {std::move(result), id};
}

} // namespace

DerivedRows sunRows() {
    return {"",
            {{.key = keys::sunHeight,
              .label = QT_TRANSLATE_NOOP("Marey", "Sun height"),
              .help = QT_TRANSLATE_NOOP("Marey", "Degrees above the horizon. The sky follows it, down into the night. "
                                                 "Its keys are those of the rotation."),
              .unit = "°",
              .step = 2},
             {.key = keys::sunHeading,
              .label = QT_TRANSLATE_NOOP("Marey", "Sun heading"),
              .help = QT_TRANSLATE_NOOP("Marey", "Where it stands: at 0° toward +Z, and at 90° toward +X."),
              .unit = "°",
              .step = 5}},
            sunValues,
            [](const Evaluator& /*now*/, NodeRef node, const Values& values, const QString& /*key*/) {
                return ValueEdits{
                    {node, keys::rotation,
                     rotationForSun(values[keys::sunHeight].toDouble(), values[keys::sunHeading].toDouble())}};
            }};
}

SceneWith withSun(const Scene& scene) {
    for (const Shared<Object>& object : scene.objects)
        if (object->as<Light>() && object->as<Light>()->type == LightType::Directional)
            return {scene, object->id};
    return withAdded(scene, {.name = Tr::tr("Sun"),
                             .placement = {{4, 6, 1}, rotationForSun(53, 79)},
                             .data = Light{.colour = {1, 0.98, 0.94}}});
}

SceneWith withEnvironment(const Scene& scene, double time) {
    if (const Object* shown = environmentIn(scene, time))
        return {scene, shown->id};
    for (const Shared<Object>& object : scene.objects)
        if (object->as<Environment>())
            return {scene, object->id};
    return withAdded(scene, {.name = translated(Environment::kind.label), .data = Environment{}});
}

ParamSpecs pictureRows() {
    ParamSpecs specs = specsOf<Environment>();
    for (ParamSpec spec : sunRows().specs) {
        spec.keyable = true;
        specs.push_back(std::move(spec));
    }
    return specs;
}

SceneWith withHolderOf(const Scene& scene, const QString& key, double time) {
    return findSpec(sunRows().specs, key) ? withSun(scene) : withEnvironment(scene, time);
}

SceneWith withSunHeight(const Evaluator& now, double height) {
    const auto [scene, sun] = withSun(now.scene());
    const Evaluator lit(scene, now.time(), now.caches());
    const double heading = sunValues(lit, {sun})[keys::sunHeading].toDouble();
    return {setValue(lit, {{sun}, keys::rotation, rotationForSun(height, heading)}), sun};
}

} // namespace marey
