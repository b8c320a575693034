#include "core/io/project/preset_files.h"

#include "core/io/text/files.h"
#include "core/io/text/json_fields.h"
#include "core/scene/kinds/swarm_presets.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>

namespace marey {

namespace {

QString userFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/presets";
}

} // namespace

QStringList presetNames() {
    QStringList names;
    for (const auto& [name, values] : builtInPresets())
        names << name;
    for (const QFileInfo& file : QDir(userFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Name))
        names << file.completeBaseName();
    names.removeDuplicates();
    return names;
}

Object loadPreset(const QString& name) {
    if (builtInPresets().contains(name))
        return presetSwarm(name);
    if (!presetNames().contains(name))
        throw Error(Tr::tr("There is no preset called “%1”. The presets are: %2.").arg(name, presetNames().join(", ")));
    return readPresetFile(QDir(userFolder()).filePath(name + ".json"));
}

Object readPresetFile(const QString& path) {
    return swarmWith(valuesFromJson(specsOf(swarmWith({}), objectNode), parseJsonObject(readTextFile(path), path)));
}

QString userPresetPath(const QString& name) {
    static const QRegularExpression plain(R"(^\w[\w .+-]{0,60}$)", QRegularExpression::UseUnicodePropertiesOption);
    if (!plain.match(name).hasMatch() || builtInPresets().contains(name))
        throw Error(Tr::tr(
            "A preset's name is made of letters, digits, spaces and “.+-”, and differs from the built-in ones."));
    return QDir(userFolder()).filePath(name + ".json");
}

void savePresetFile(const Object& swarm, const QString& path) {
    makeFolder(QFileInfo(path).path());
    writeFile(path, viewOf(QJsonDocument(valuesToJson(presetValues(swarm))).toJson()));
}

} // namespace marey
