#include "app/commands.h"
#include "core/edit/character/dressing.h"
#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/evaluate/baking.h"
#include "core/evaluate/bodies.h"
#include "core/evaluate/played_take.h"
#include "core/evaluate/swarm_notes.h"
#include "core/io/model_files.h"
#include "core/io/project/preset_files.h"
#include "core/library/preset_objects.h"
#include "core/scene/references.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <oneapi/tbb/global_control.h>

namespace marey {

namespace {

/// A reference as "id,node". Any other text gives one that its row refuses.
NodeRef numberedNode(const QString& text) {
    const Value numbers = fromJson({}, QJsonDocument::fromJson('[' + text.toUtf8() + ']').array());
    return numbers.is<NodeRef>() ? numbers.toReference() : NodeRef{ObjectId{-1}};
}

Scene withSwarmSetting(const Scene& scene, const QString& setting) {
    const Object& swarm = *scene.objects.front();
    const ParamSpecs rows = specsOf(swarm, objectNode);
    // A row of a list's item is addressed as motion.0.duration; the next free number adds an item.
    const QStringList path = setting.section('=', 0, 0).trimmed().split('.');
    const ParamSpec* list = findSpec(rows, path[0]);
    const bool isList = list && list->type == ParamType::List;
    ValueList items = isList ? staticValues(swarm)[path[0]].toList() : ValueList();
    bool numbered = false;
    const uint place = path.value(1).toUInt(&numbered);
    const bool ofItem = isList && path.size() == 3 && numbered && place <= items.size();
    const QString key = ofItem ? path[2] : path.join('.');
    const ParamSpecs specs = ofItem ? list->items() : rows;
    const ParamSpec* spec = findSpec(specs, key);
    if (!spec || spec->hidden || !setting.contains('='))
        throw UsageError(Tr::tr("--set needs KEY=VALUE with a key that --list shows, not “%1”.").arg(setting));
    const Value value = parseTyped(*spec, setting.section('=', 1), numberedNode);
    if (!ofItem)
        return setUnchecked({scene, 0}, {{swarm.id}, key, value});
    (place < items.size() ? items[place] : items.emplace_back(list->itemDefaults())).set(key, value);
    return setUnchecked({scene, 0}, {{swarm.id}, path[0], items});
}

/// The manual's reference, as a Markdown table.
QString parameterTable(const ParamSpecs& specs, const Values& values, const QString& prefix) {
    QString text = "| key | value | unit | range | keyable | meaning |\n|---|---|---|---|---|---|\n";
    for (const ParamSpec& spec : specs) {
        const bool bounded = spec.type <= ParamType::Integer || spec.width() == 3;
        const QString range = bounded ? QString("%1 … %2").arg(spec.min, 0, 'g', 10).arg(spec.max, 0, 'g', 10)
                                      : choiceKeys(spec.choices).join(", ");
        if (!spec.hidden)
            text +=
                QString("| `%1` | %2 | %3 | %4 | %5 | %6 |\n")
                    .arg(prefix + spec.key, spec.type >= ParamType::Reference ? QString() : typedForm(values[spec.key]),
                         spec.unit, range, spec.keyable ? "✓" : "", translated(spec.help));
    }
    return text;
}

/// The swarm's own, and one for the first item of each list.
QString parameterTables(const Values& values) {
    QString text = parameterTable(specsOf<Swarm>(), values, {});
    for (const ParamSpec& spec : specsOf<Swarm>()) {
        if (spec.type != ParamType::List || spec.hidden)
            continue;
        const ValueList items = values[spec.key].toList();
        text += '\n' + parameterTable(spec.items(), items.empty() ? spec.itemDefaults() : items.front(),
                                      spec.key + QString(".0."));
    }
    return text;
}

/// A file's character, with its skin and with what it plays as one take.
Object hiddenCharacterOf(const QString& role, Arguments& arguments) {
    const QString path = arguments.text(role);
    const bool isWorn = role == "wears";
    const Scene file =
        readScene(path, isWorn ? arguments.readOptions().forOtherFiles() : arguments.readOptions(), arguments.warnings);
    const Object& source =
        isWorn ? donorIn(file, path) : chooseObject(file, Content::Take, ObjectId::None, arguments.warnings);
    Object character = characterObject(QFileInfo(path).completeBaseName(), playedTake(file, source.id));
    std::get<Character>(character.data).skin = characterOf(source).skin;
    character.visible = false;
    return character;
}

/// Adds the files that the options name, and points the swarm at them. The takes' characters are hidden.
Scene withNamedFiles(Arguments& arguments, const QString& preset) {
    Scene scene = addObject({}, loadPreset(preset));
    const ObjectId id = scene.objects.front()->id;
    scene = withPresetObjects(scene, id, preset);
    const auto refer = [&](const char* key, Object object) {
        scene = addObject(scene, std::move(object));
        scene = setUnchecked({scene, 0}, {{id}, key, NodeRef{scene.objects.back()->id}});
    };
    for (const char* role : {"walk", "idle", "run", "wears"})
        if (arguments.has(role))
            refer(role, hiddenCharacterOf(role, arguments));
    if (arguments.has("terrain"))
        refer("terrain", propOfModel(readModel(arguments.text("terrain"), arguments.warnings,
                                               arguments.readOptions().forOtherFiles())));
    if (arguments.has("model"))
        scene.replace(withImportedModel(scene.at(id), readModel(arguments.text("model"), arguments.warnings,
                                                                arguments.readOptions().forOtherFiles())));
    for (const QString& setting : arguments.texts("set"))
        scene = withSwarmSetting(scene, setting);
    checkReferences(scene);

    return scene;
}

} // namespace

void runSwarm(Arguments& arguments) {
    arguments.addPositional("[OUT]", Tr::tr("A project, or any export; without it the flight is only measured."));
    arguments.addOption("preset", "NAME", Tr::tr("The preset to start from; birds if not given."));
    arguments.addOption("set", "KEY=VALUE", Tr::tr("Set a parameter. It can be given many times."));
    arguments.addOption("model", "FILE", Tr::tr("A glTF, FBX or OBJ file for the boids' looks."));
    arguments.addOption("terrain", "FILE", Tr::tr("A model whose top a planar swarm keeps to."));
    arguments.addOption("walk", "FILE", Tr::tr("A take for walkers to walk by."));
    arguments.addOption("idle", "FILE", Tr::tr("A take for them to stand by."));
    arguments.addOption("run", "FILE", Tr::tr("A take for them to run by."));
    arguments.addOption("wears", "FILE", Tr::tr("A character whose skin they wear."));
    arguments.addReadOptions();
    arguments.addOption("threads", "N", Tr::tr("Use at most this many threads. The flight is the same."));
    arguments.addOption("freeze", {}, Tr::tr("Store the keys in the project."));
    arguments.addOption(
        "list", {}, Tr::tr("Print the parameters with their values and meanings, as Markdown, and do nothing else."));
    arguments.parse();
    std::optional<tbb::global_control> threads;
    if (const std::optional<int> most = arguments.integer("threads", 1, 4096))
        threads.emplace(tbb::global_control::max_allowed_parallelism, *most);
    Scene scene = withNamedFiles(arguments, arguments.has("preset") ? arguments.text("preset") : "birds");
    const ObjectId id = scene.objects.front()->id;
    if (arguments.has("list"))
        return printText(parameterTables(staticValues(scene.at(id))).toStdString());
    const FlightParams params = flightParamsOf(scene, scene.at(id));
    if (!params.spansScene)
        scene.settings.frames = std::min(scene.settings.frameAt(params.endTime) + 1, limits::frames);
    const Caches caches = completeCaches(scene);
    const Bake& bake = *caches.bakeOf(id);
    for (const QString& part : missingParts(caches, scene.at(id)))
        arguments.warnings << Tr::tr("The model has no part called “%1”.").arg(part);
    if (const QString path = arguments.positional(0); !path.isEmpty())
        writeScene(arguments.has("freeze") ? freezeSwarm(scene, id, bake) : scene, path, {.caches = caches},
                   arguments.warnings);
    arguments.warnings << swarmWarnings(scene, caches);
    arguments.warnings.removeDuplicates();
    printJson({{"boids", params.count},
               {"steps", bake.steps},
               {"keys", params.keyCount()},
               {"mean_neighbours", bake.meanNeighbours}});
}

} // namespace marey
