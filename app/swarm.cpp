#include "app/commands.h"
#include "core/scene/baking.h"
#include "core/scene/edits.h"
#include "core/scene/presets.h"

#include <oneapi/tbb/global_control.h>

namespace marey {

namespace {

void applySetting(Object& swarm, const QString& setting) {
    const QString key = setting.section('=', 0, 0).trimmed();
    const ParamSpecs specs = specsOf(swarm, objectNode);
    const ParamSpec* spec = findSpec(specs, key);
    if (!spec || spec->hidden || !setting.contains('='))
        throw UsageError(Tr::tr("--set needs KEY=VALUE with a key that --list shows, not “%1”.").arg(setting));
    assignStaticValues(swarm, {{key, parseValue(*spec, setting.section('=', 1))}});
    if (key == "end_time")
        assignStaticValues(swarm, {{"spans_scene", false}});
}

QString typedForm(const QJsonValue& value) {
    QStringList parts;
    for (const auto& item : value.toArray())
        parts << typedForm(item);
    return value.isArray() ? parts.join(',') : value.toVariant().toString();
}

/// The manual's reference, as a Markdown table.
QString parameterTable(const Object& swarm) {
    QString text = "| key | value | unit | range | keyable | meaning |\n|---|---|---|---|---|---|\n";
    const QJsonObject values = staticValues(swarm);
    for (const ParamSpec& spec : specsOf<Swarm>()) {
        const bool bounded = spec.type != ParamType::Choice && spec.type != ParamType::Flag;
        const QString range = bounded ? QString("%1 … %2").arg(spec.min, 0, 'g', 10).arg(spec.max, 0, 'g', 10)
                                      : choiceKeys(spec.choices).join(", ");
        if (!spec.hidden)
            text += QString("| `%1` | %2 | %3 | %4 | %5 | %6 |\n")
                        .arg(spec.key, typedForm(values[spec.key]), spec.unit, range, spec.keyable ? "✓" : "",
                             translated(spec.help));
    }
    return text;
}

} // namespace

void runSwarm(Arguments& arguments) {
    arguments.addPositional("[OUT]", Tr::tr("A project, or any export; without it the flight is only measured."));
    arguments.addOption("preset", "NAME", Tr::tr("The preset to start from; birds if not given."));
    arguments.addOption("set", "KEY=VALUE", Tr::tr("Set a parameter. It can be given many times."));
    arguments.addOption("threads", "N", Tr::tr("Use at most this many threads. The flight is the same."));
    arguments.addOption("freeze", {}, Tr::tr("Store the keys in the project."));
    arguments.addOption(
        "list", {}, Tr::tr("Print the parameters with their values and meanings, as Markdown, and do nothing else."));
    arguments.parse();
    std::optional<tbb::global_control> threads;
    if (const std::optional<int> most = arguments.integer("threads", 1, 4096))
        threads.emplace(tbb::global_control::max_allowed_parallelism, *most);
    Object swarm = presetSwarm(arguments.has("preset") ? arguments.text("preset") : "birds");
    for (const QString& setting : arguments.texts("set"))
        applySetting(swarm, setting);
    if (arguments.has("list"))
        return printText(parameterTable(swarm).toStdString());

    Scene scene = addObject({}, std::move(swarm));
    const ObjectId id = scene.objects.front()->id;
    const FlightParams params = flightParamsOf(scene, scene.at(id));
    if (!params.spansScene)
        scene.settings.frames = std::min(scene.settings.frameAt(params.endTime) + 1, limits::frames);
    scene = withCompleteBakes(std::move(scene));
    const Bake& bake = scene.bakes.bySwarm.at(id);
    if (const QString path = arguments.positional(0); !path.isEmpty())
        writeScene(arguments.has("freeze") ? freezeSwarm(scene, id, bake) : scene, path, {}, arguments.warnings);
    printJson({{"boids", params.count},
               {"steps", bake.steps},
               {"keys", params.keyCount()},
               {"mean_neighbours", bake.meanNeighbours}});
}

} // namespace marey
