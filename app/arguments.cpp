#include "app/arguments.h"

#include "core/edit/addresses.h"
#include "core/io/camera/chan.h"
#include "core/io/mocap/acclaim.h"
#include "core/io/text/files.h"
#include "core/io/text/scanner.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <iostream>

namespace marey {

Arguments::Arguments(const QString& command, const QString& summary, const QStringList& words)
    : words_(QStringList{command} + words) {
    parser_.setApplicationDescription(summary);
    parser_.addOption({{"h", "help"}, Tr::tr("Show this help.")});
}

void Arguments::addPositional(const QString& name, const QString& help) {
    positionals_ << name;
    parser_.addPositionalArgument(name, help);
}

void Arguments::addOption(const QString& name, const QString& valueName, const QString& help) {
    parser_.addOption({name, help, valueName});
}

void Arguments::addOutput() {
    addPositional("OUT", Tr::tr("The file to write; its extension names the format."));
}

void Arguments::addFrames() {
    addOption("frames", "A:B", Tr::tr("Only these frames, counted from 0, with both ends."));
}

void Arguments::addResampling() {
    addOption("fps", "N", Tr::tr("Resample to this rate."));
}

std::optional<double> Arguments::rate() const {
    return number("fps", limits::minRate, limits::maxRate);
}

void Arguments::addReadOptions() {
    addOption("skeleton", "FILE.asf", Tr::tr("The skeleton of an AMC, instead of the one beside it."));
    addOption("input-fps", "N", Tr::tr("The rate of the take that is read."));
    addOption("input-order", "zxy|xyz",
              Tr::tr("The rotation order of a .chan file: zxy as in Nuke (the default), or xyz as in Blender."));
    addOption("animation", "NAME",
              Tr::tr("Which animation of a glTF or an FBX plays, instead of the first that moves."));
    addOption("input-curves", {}, Tr::tr("Play an FBX's stepped and curved keys as it says, and not as Blender does."));
    addOption("input-encoding", "NAME",
              Tr::tr("The encoding of its text, such as windows-1252 or Shift_JIS, if not UTF-8."));
    addOption("input-root-offset", {}, Tr::tr("Add a BVH root's OFFSET to its position channels."));
    addOption("input-unit", "UNIT", Tr::tr("Its unit: metres as a number, or m, cm, mm, in or ft."));
    addOption("input-up", "AXIS", Tr::tr("Its up axis: y or z, or the name of a convention such as z-up-left."));
}

void Arguments::addWriteOptions() {
    addOption("force", {}, Tr::tr("Let an AMC replace a different ASF of its name."));
    addOption("rest-frame", {}, Tr::tr("Begin a BVH with a frame at rest, as Second Life wants."));
}

void Arguments::parse() {
    if (!parser_.parse(words_))
        throw UsageError(parser_.errorText());
    if (has("help")) {
        const QString usage =
            Tr::tr("Usage: marey %1 %2 [options]").arg(words_.front(), positionals_.join(' ')).simplified();
        printText((usage + '\n' + parser_.helpText().section('\n', 1)).toStdString());
        std::exit(0);
    }
    const qsizetype given = parser_.positionalArguments().size();
    if (given > positionals_.size() && !positionals_.join(' ').endsWith("..."))
        throw UsageError(
            Tr::tr("“%1” is one argument too many.").arg(parser_.positionalArguments()[positionals_.size()]));
    if (given < positionals_.size() && !positionals_[given].startsWith('['))
        throw UsageError(Tr::tr("%1 is missing.").arg(positionals_[given]));
}

std::vector<std::pair<QString, QString>> Arguments::optionsInOrder() const {
    std::map<QString, int> seen;
    std::vector<std::pair<QString, QString>> options;
    for (const QString& name : parser_.optionNames())
        options.emplace_back(name, texts(name).value(seen[name]++));
    return options;
}

void Arguments::require(const QString& name) const {
    if (!has(name))
        throw UsageError(Tr::tr("%1 is missing.").arg("--" + name));
}

void Arguments::checkSecondOutput(const QString& path, const QStringList& options) const {
    QStringList taken = parser_.positionalArguments();
    for (const QString& option : options + QStringList{"skeleton"})
        taken << texts(option);
    for (const QString& file : QStringList(taken))
        if (findFormat(file) == findFormat(".amc"))
            taken << findSkeletonBeside(file) << file.chopped(3) + "asf";
    for (const QString& file : taken)
        if (!file.isEmpty() && isSameFile(file, path))
            throw Error(
                Tr::tr("This file is an input or the main output too, and would be replaced. Choose another name."),
                path);
}

void Arguments::reject(const QString& name, const QString& expectation) const {
    throw UsageError(Tr::tr("--%1 must be %2, not “%3”.").arg(name, expectation, text(name)));
}

std::optional<double> Arguments::number(const QString& name, double min, double max) const {
    const std::optional<double> value = parseNumber(text(name).trimmed().toStdString());
    if (has(name) && (!value || *value < min || *value > max))
        reject(name, Tr::tr("a number from %1 to %2").arg(min, 0, 'g', 10).arg(max, 0, 'g', 10));
    return value;
}

std::optional<int> Arguments::integer(const QString& name, int min, int max) const {
    const std::optional<double> value = number(name, min, max);
    if (value && *value != std::floor(*value))
        reject(name, Tr::tr("a whole number"));
    return value ? std::optional(roundToInt(*value)) : std::nullopt;
}

std::vector<double> Arguments::numbers(const QString& name, int count, QChar separator) const {
    require(name);
    const QStringList parts = text(name).split(separator);
    std::vector<double> values;
    for (const QString& part : parts)
        if (const std::optional<double> value = parseNumber(part.trimmed().toStdString());
            value && std::abs(*value) <= limits::magnitude)
            values.push_back(*value);
    if (parts.size() != count || countOf(values) != count)
        reject(name, Tr::tr("%1 numbers with “%2” between them").arg(count).arg(separator));
    return values;
}

std::optional<FrameRange> Arguments::frames(const QString& name) const {
    if (!has(name))
        return std::nullopt;
    const std::vector<double> ends = numbers(name, text(name).contains(':') ? 2 : 1, ':');
    const FrameRange range{roundToInt(ends.front()), roundToInt(ends.back())};
    if (range.first != ends.front() || range.last != ends.back() || range.first < 0 || range.first > range.last)
        reject(name, Tr::tr("whole frames A:B, with 0 ≤ A ≤ B"));
    return range;
}

std::optional<double> Arguments::unit(const QString& name) const {
    static const std::map<QString, double> named{{"m", 1}, {"cm", 0.01}, {"mm", 0.001}, {"in", 0.0254}, {"ft", 0.3048}};
    const auto found = named.find(text(name));
    return found != named.end() ? found->second : number(name, 1e-9, 1e6);
}

std::optional<Axes> Arguments::axes(const QString& name) const {
    if (const QString letter = text(name).toLower(); letter == "y" || letter == "z")
        return letter == "y" ? Axes::YUp : Axes::ZUp;
    return choice<Axes>(name, axesChoices());
}

ReadOptions Arguments::readOptions() const {
    return {text("skeleton"),         number("input-fps", limits::minRate, limits::maxRate),
            unit("input-unit"),       axes("input-up"),
            chanOrder("input-order"), text("input-encoding"),
            text("animation"),        has("input-curves"),
            has("input-root-offset")};
}

void Arguments::refuseTogether(const QString& one, const QString& other) const {
    if (has(one) && has(other))
        throw UsageError(Tr::tr("--%1 and --%2 do not go together.").arg(one, other));
}

WriteOptions Arguments::writeOptions() const {
    return {.force = has("force"), .addsRestFrame = has("rest-frame")};
}

EulerOrder Arguments::chanOrder(const QString& name) const {
    const QString key = text(name).toLower();
    if (has(name) && !choiceKeys(chanOrderChoices()).contains(key))
        reject(name, Tr::tr("one of %1").arg(choiceKeys(chanOrderChoices()).join(", ")));
    return chanOrderNamed(key);
}

void printText(std::string_view text) {
    if (!(std::cout << text << std::flush))
        throw Error(Tr::tr("Cannot write to standard output."));
}

void printJson(const QJsonObject& result) {
    printText(viewOf(QJsonDocument(result).toJson()));
}

Progress printedProgress() {
    return {{}, [printed = 0](double fraction) mutable {
                if (const int tenths = static_cast<int>(fraction * 10); std::exchange(printed, tenths) != tenths)
                    std::cerr << tenths * 10 << "%\n";
            }};
}

ObjectId namedObject(const Arguments& arguments, const QString& option, const Scene& scene) {
    return arguments.has(option) ? objectNamed(scene, arguments.text(option)).id : ObjectId::None;
}

} // namespace marey
