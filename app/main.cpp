#include "app/commands.h"
#include "app/editor_application.h"
#include "core/library/catalogue.h"
#include "ui/render/gl_context.h"
#include "ui/window/file_menu.h"
#include "ui/window/main_window.h"
#include "ui/window/theme.h"

#include <QApplication>
#include <QFileInfo>
#include <QTimer>

#include <iostream>

namespace marey {
namespace {

enum class ExitStatus : std::uint8_t { Done, BadInput, BadUsage };

struct SubCommand {
    std::string_view name;
    const char* summary;
    void (*run)(Arguments&);
    /// It paints, so it needs fonts; or it draws with OpenGL.
    enum class Needs : std::uint8_t { Nothing, Fonts, OpenGl } needs = Needs::Nothing;
};

const std::vector<SubCommand> subCommands{
    {"info", QT_TRANSLATE_NOOP("Marey", "Print the length, rate, joints, unit and up axis of a take or a project."),
     runInfo},
    {"positions", QT_TRANSLATE_NOOP("Marey", "Print every joint's position on every frame, as CSV."), runPositions},
    {"convert", QT_TRANSLATE_NOOP("Marey", "Write a file in another format, rate, unit or axes."), runConvert},
    {"render", QT_TRANSLATE_NOOP("Marey", "Record a take or a project to pictures or a video, without a display."),
     runRender, SubCommand::Needs::OpenGl},
    {"interpolate", QT_TRANSLATE_NOOP("Marey", "Rebuild a take from a few keys."), runInterpolate},
    {"compare", QT_TRANSLATE_NOOP("Marey", "Measure how far two takes are apart, and graph one angle of both."),
     runCompare, SubCommand::Needs::Fonts},
    {"report", QT_TRANSLATE_NOOP("Marey", "Rebuild a take by all six methods, and write a page that compares them."),
     runReport, SubCommand::Needs::Fonts},
    {"reduce", QT_TRANSLATE_NOOP("Marey", "Keep as few keys as stay within a distance of the take."), runReduce},
    {"clean", QT_TRANSLATE_NOOP("Marey", "Clean, cut, loop or mirror a take, or report on its health."), runClean},
    {"retarget", QT_TRANSLATE_NOOP("Marey", "Put a take on another skeleton."), runRetarget},
    {"sequence", QT_TRANSLATE_NOOP("Marey", "Have one character play takes in turn, joined on their feet."),
     runSequence},
    {"walk", QT_TRANSLATE_NOOP("Marey", "Have one character walk a route."), runWalk},
    {"camera aim",
     QT_TRANSLATE_NOOP("Marey", "Give a Bryce camera a new angle, and print the origin that keeps it in place."),
     runCameraAim},
    {"camera path", QT_TRANSLATE_NOOP("Marey", "Print the Bryce angles and origins along a straight path, as CSV."),
     runCameraPath},
    {"swarm", QT_TRANSLATE_NOOP("Marey", "Bake a flock or a crowd, and write it as a project or any export."),
     runSwarm},
    {"edit", QT_TRANSLATE_NOOP("Marey", "Change a scene step by step, as the editor would."), runEdit},
    {"params",
     QT_TRANSLATE_NOOP("Marey", "Print the kinds of object, or one kind's keys with units, ranges and defaults."),
     runParams},
    {"example", QT_TRANSLATE_NOOP("Marey", "Write one of the example projects."), runExample},
};

void printOverview() {
    QString text = Tr::tr("Usage: marey [FILE...]            open the editor\n"
                          "       marey --example [NAME]     open the editor with an example\n"
                          "       marey SUB-COMMAND --help\n"
                          "       marey --language de|fr ... any of these in German or French\n\nSub-commands:\n");
    for (const SubCommand& command : subCommands)
        text += "  " + toQString(command.name).leftJustified(13) + translated(command.summary) + '\n';
    printText(text.toStdString());
}

std::unique_ptr<QCoreApplication> startQt(SubCommand::Needs needs, int& argc, char** argv) {
    if (needs == SubCommand::Needs::Nothing)
        return std::make_unique<QCoreApplication>(argc, argv);
    if (needs == SubCommand::Needs::Fonts) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        return std::make_unique<QApplication>(argc, argv);
    }
    chooseHeadlessPlatform();
    return std::make_unique<QGuiApplication>(argc, argv);
}

/// Without a language it speaks English whatever the locale, because scripts rely on the names that it gives objects.
void runSubCommand(const SubCommand& command, const QStringList& words, std::optional<Language> language, char** argv) {
    // Qt gets none of the words, or it would take some, such as --style, for its own.
    int argc = 1;
    const std::unique_ptr<QCoreApplication> application =
        startQt(words.contains("--help") ? SubCommand::Needs::Nothing : command.needs, argc, argv);
    if (language)
        installLanguage(*language);
    Arguments arguments(toQString(command.name), translated(command.summary), words);
    const auto printWarnings = qScopeGuard([&] {
        for (const QString& warning : arguments.warnings)
            std::cerr << Tr::tr("marey: warning: %1").arg(warning).toStdString() << '\n';
    });
    command.run(arguments);
}

void runEditor(const QStringList& words, std::optional<Language> language, char** argv) {
    const bool example = words.value(0) == "--example";
    for (const QString& word : words)
        if (!example && !QFileInfo::exists(word) && (word.startsWith('-') || QFileInfo(word).suffix().isEmpty()))
            throw UsageError(Tr::tr("“%1” is no sub-command, option or file.").arg(word));
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty))
        throw Error(Tr::tr("The editor needs a display, and there is none. The sub-commands work without one."));
    int argc = 1;
    QSurfaceFormat::setDefaultFormat(glFormat());
    EditorApplication application(argc, argv);
    const Preferences preferences = Preferences::load();
    installLanguage(language.value_or(preferences.language));
    applyTheme(preferences.theme);
    MainWindow window;
    application.onTermination([&] { window.autosave().rescue(); });
    window.show();
    if (example)
        window.files().openExample(words.value(1, examples().front().key));
    else
        QTimer::singleShot(0, &window, [&] { window.files().receive(words); });
    QTimer::singleShot(0, &window, [&] { window.files().offerRecovery(); });
    QApplication::exec();
}

void dispatch(QStringList words, char** argv) {
    std::optional<Language> language;
    if (words.value(0) == "--language") {
        if (!choiceKeys(languageChoices()).contains(words.value(1)))
            throw UsageError(Tr::tr("--%1 must be %2, not “%3”.")
                                 .arg("language", choiceKeys(languageChoices()).join(" | "), words.value(1)));
        language = choiceOf<Language>(words[1], languageChoices());
        words.remove(0, 2);
    }
    const QString first = words.value(0);
    const qsizetype length = first == "camera" ? 2 : 1;
    const QString name = words.mid(0, length).join(' ');
    const auto command = std::ranges::find(subCommands, name.toStdString(), &SubCommand::name);
    if (command != subCommands.end())
        runSubCommand(*command, words.mid(length), language, argv);
    else if (name.endsWith("--help") || first == "-h")
        printOverview();
    else if (first == "--version")
        printText("marey " MAREY_VERSION "\n");
    else
        runEditor(words, language, argv);
}

ExitStatus fail(ExitStatus status, const QString& message) {
    std::cerr << "marey: " << message.toStdString() << '\n';
    return status;
}

ExitStatus run(const QStringList& words, char** argv) {
    QCoreApplication::setOrganizationName("Marey");
    QCoreApplication::setApplicationName("Marey");
    try {
        dispatch(words, argv);
        return ExitStatus::Done;
    } catch (const UsageError& error) {
        return fail(ExitStatus::BadUsage, error.message() + ' ' + Tr::tr("See --help."));
    } catch (...) {
        return fail(ExitStatus::BadInput, currentFailure());
    }
}

} // namespace
} // namespace marey

int main(int argc, char** argv) {
    return static_cast<int>(marey::run(QStringList(argv + 1, argv + argc), argv));
}
