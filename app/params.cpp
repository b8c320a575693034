#include "app/commands.h"
#include "core/edit/daytime.h"
#include "core/edit/edits.h"
#include "core/library/catalogue.h"

namespace marey {

namespace {

QJsonArray rowsJson(const ParamSpecs& specs, const Values& defaults);

QJsonObject rowJson(const ParamSpec& spec, const Value& initial) {
    constexpr std::array types{"number", "integer", "flag", "choice", "text", "vector", "colour", "reference", "list"};
    QJsonObject row{{"key", spec.key},
                    {"label", translated(spec.label)},
                    {"type", types[static_cast<std::size_t>(spec.type)]},
                    {"unit", translated(spec.unit)},
                    {"default", spec.type == ParamType::Reference ? QJsonValue() : toJson(initial)},
                    {"keyable", spec.keyable},
                    {"help", translated(spec.help)}};
    if (spec.type <= ParamType::Integer || spec.width() == 3) {
        row["min"] = spec.min;
        row["max"] = spec.max;
    }
    if (spec.type == ParamType::Choice || (spec.type == ParamType::Reference && !spec.choices.empty()))
        row[spec.type == ParamType::Choice ? "choices" : "kinds"] =
            QJsonArray::fromStringList(choiceKeys(spec.choices));
    if (spec.items)
        row["items"] = rowsJson(spec.items(), spec.itemDefaults());
    return row;
}

QJsonArray rowsJson(const ParamSpecs& specs, const Values& defaults) {
    QJsonArray rows;
    for (const ParamSpec& spec : specs)
        rows << rowJson(spec, defaults[spec.key]);
    return rows;
}

/// Its own rows, then those that Properties derives from them and lets the user type.
QJsonArray kindRows(const QString& kind) {
    const Scene scene = addObject({}, blankObject(kind));
    const Object& object = *scene.objects.front();
    const ParamSpecs own = specsOf(object, objectNode);
    QJsonArray rows = rowsJson(own, staticValues(object));
    for (const DerivedRows& derived : derivedRows(scene, {object.id}, false)) {
        for (const ParamSpec& spec : derived.specs) {
            if (!derived.edit || findSpec(own, spec.key))
                continue;
            QJsonObject row = rowJson(spec, derived.values({scene, 0}, {object.id})[spec.key]);
            row["keyable"] = true;
            row["derived"] = true;
            rows << row;
        }
    }
    return rows;
}

/// The settings, then the rows of the environment and the sun.
QJsonArray sceneRows() {
    QJsonArray rows = rowsJson(specsOf<SceneSettings>(), valuesOf(SceneSettings()));
    const auto [scene, sun] = withSun({});
    Values defaults = valuesOf(Environment());
    for (const auto& [key, value] : sunRows().values({scene, 0}, {sun}))
        defaults.set(key, value);
    for (const ParamSpec& spec : pictureRows())
        rows << rowJson(spec, defaults[spec.key]);
    return rows;
}

} // namespace

void runParams(Arguments& arguments) {
    arguments.addPositional(
        "[KIND]",
        Tr::tr("A kind of object, strip, layer, or Scene for the settings; without it the kinds are listed."));
    arguments.parse();
    QString kind = arguments.positional(0).toLower();
    for (const Addable& addable : addables())
        kind = kind == addable.key ? addable.kind : kind;
    if (kind.isEmpty())
        return printJson({{"kinds", QJsonArray::fromStringList(kindKeys())}});
    const QJsonObject others{{"scene", sceneRows()},
                             {"strip", rowsJson(specsOf<Strip>(), valuesOf(Strip()))},
                             {"layer", rowsJson(specsOf<Layer>(), valuesOf(Layer()))}};
    if (!others.contains(kind) && !kindKeys().contains(kind))
        throw Error(Tr::tr("There is no kind of object called “%1”. The kinds are: %2.")
                        .arg(arguments.positional(0), kindKeys().join(", ")));
    printJson({{"kind", kind}, {"parameters", others.contains(kind) ? others[kind].toArray() : kindRows(kind)}});
}

} // namespace marey
