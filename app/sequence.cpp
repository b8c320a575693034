#include "app/commands.h"
#include "app/take_file.h"
#include "core/edit/character/in_turn.h"
#include "core/evaluate/played_take.h"

#include <QFileInfo>
#include <QJsonArray>

namespace marey {

namespace {

/// A file's own name may hold an “@” too.
std::pair<QString, std::optional<double>> pathAndSeconds(const QString& word) {
    if (!word.contains('@') || QFileInfo::exists(word) ||
        (!QFileInfo::exists(word.section('@', 0, -2)) && findFormat(word)))
        return {word, std::nullopt};
    bool isNumber = false;
    const double seconds = word.section('@', -1).toDouble(&isNumber);
    if (!isNumber || !(seconds >= 0.05 && seconds <= Strip::longest - 1))
        throw UsageError(
            Tr::tr("In “%1”, SECONDS must be a number from 0.05 to %2.").arg(word).arg(Strip::longest - 1));
    return {word.section('@', 0, -2), seconds};
}

QJsonArray stripsJson(const Strips& strips) {
    QJsonArray json;
    for (int index = 0; index < countOf(strips); ++index) {
        const Strip& strip = strips[index];
        json << QJsonObject{
            {"name", strip.name},     {"start", strip.start},
            {"length", strip.length}, {"offset", strip.offset},
            {"speed", strip.speed},   {"fade", index == 0 ? 0 : fadeBetween(strips[index - 1], strip).length()}};
    }
    return json;
}

} // namespace

void runSequence(Arguments& arguments) {
    arguments.addOutput();
    arguments.addPositional(
        "TAKE[@SECONDS]...",
        Tr::tr("The takes in turn, each whole, or looped or cut to SECONDS. The first gives the skeleton."));
    arguments.addOption("fade", "SECONDS", Tr::tr("How long the two takes overlap; otherwise Marey chooses."));
    arguments.addResampling();
    arguments.addWriteOptions();
    arguments.addReadOptions();
    arguments.parse();

    const std::optional<double> fade = arguments.number("fade", 0, Strip::longestFade);
    WriteOptions options = arguments.writeOptions();
    options.rate = arguments.rate();
    std::optional<Object> character;
    std::vector<Turn> turns;
    for (const QString& word : arguments.positionalsFrom(1)) {
        const auto [path, seconds] = pathAndSeconds(word);
        const auto [clip, player] = readPlayedClip(arguments, path);
        turns.push_back({clip, seconds});
        character = character.value_or(player);
    }
    Object named = character.value_or(Object());
    named.name = QFileInfo(arguments.positional(0)).completeBaseName();
    const Scene scene = sceneOfTurns(named, turns, fade, arguments.warnings);
    writeScene(scene, arguments.positional(0), options, arguments.warnings);

    printJson({{"output", arguments.positional(0)},
               {"seconds", scene.settings.endTime()},
               {"strips", stripsJson(stripsOf(*scene.objects.front(), LayerId::Base))}});
}

} // namespace marey
