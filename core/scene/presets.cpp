#include "core/scene/presets.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>

namespace marey {

namespace {

constexpr const char* builtInFolder = ":/presets";

QString userFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/presets";
}

} // namespace

QStringList presetNames() {
    QStringList names;
    for (const QString& folder : {QString(builtInFolder), userFolder()})
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name))
            names << file.completeBaseName();
    names.removeDuplicates();
    return names;
}

QString userPresetPath(const QString& name) {
    static const QRegularExpression plain(R"(^\w[\w .+-]{0,60}$)", QRegularExpression::UseUnicodePropertiesOption);
    if (!plain.match(name).hasMatch() || QDir(builtInFolder).exists(name + ".json"))
        throw Error(Tr::tr(
            "A preset's name is made of letters, digits, spaces and “.+-”, and differs from the built-in ones."));
    return QDir(userFolder()).filePath(name + ".json");
}

Object presetSwarm(const QString& name) {
    if (!presetNames().contains(name))
        throw Error(Tr::tr("There is no preset called “%1”. The presets are: %2.").arg(name, presetNames().join(", ")));
    const QDir builtIn(builtInFolder);
    QFile file((builtIn.exists(name + ".json") ? builtIn : QDir(userFolder())).filePath(name + ".json"));
    const QJsonDocument json = QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    if (!json.isObject())
        throw Error(Tr::tr("The preset cannot be read as JSON."), file.fileName());
    Object swarm = blankObject(Swarm::kind.key);
    assignStaticValues(swarm, json.object());
    return swarm;
}

Object withPreset(Object swarm, const QString& name) {
    const Object preset = presetSwarm(name);
    const QJsonObject before = staticValues(swarm);
    swarm.data = preset.data;
    swarm.placement.position.y() = preset.placement.position.y();
    for (const char* kept : {"start_time", "end_time", "spans_scene", "tweener", "terrain", "walk", "idle", "run"})
        assignStaticValues(swarm, {{kept, before[kept]}});
    return swarm;
}

QByteArray presetText(const Object& swarm) {
    QJsonObject values = valuesOf(std::get<Swarm>(swarm.data));
    for (const char* ofTheShot :
         {"start_time", "end_time", "spans_scene", keys::flight, "terrain", "walk", "idle", "run"})
        values.remove(ofTheShot);
    values[keys::position] = toJson(Vec3(0, swarm.placement.position.y(), 0));
    return QJsonDocument(values).toJson();
}

QString presetNameFor(const Object& swarm) {
    constexpr std::array names{"birds", "fish", "insects", "cars", "helicopters", "vtol", "crowd", "birds"};
    return names[static_cast<std::size_t>(std::get<Swarm>(swarm.data).model)];
}

} // namespace marey
