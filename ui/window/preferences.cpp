#include "ui/window/preferences.h"

#include "ui/dialogs/form_dialog.h"
#include "ui/window/shortcuts.h"

#include <QLibraryInfo>
#include <QMainWindow>
#include <QSettings>
#include <QTranslator>

namespace marey {

const std::vector<Choice>& languageChoices() {
    static const std::vector<Choice> choices{{"system", QT_TRANSLATE_NOOP("Marey", "As the system")},
                                             {"en", "English"},
                                             {"de", QT_TRANSLATE_NOOP("Marey", "Deutsch (model-translated)")},
                                             {"fr", QT_TRANSLATE_NOOP("Marey", "Français (model-translated)")}};
    return choices;
}

const ParamTable<Preferences>& Preferences::params() {
    static const ParamTable<Preferences> table{
        param(&Preferences::tweener, {.key = "defaultTweener",
                                      .label = QT_TRANSLATE_NOOP("Marey", "Default tweener"),
                                      .help = QT_TRANSLATE_NOOP("Marey", "How the keys of a new swarm are joined."),
                                      .choices = interpolationChoices()}),
        param(&Preferences::autosaveSeconds,
              {.key = "autosave",
               .label = QT_TRANSLATE_NOOP("Marey", "Autosave every"),
               .help = QT_TRANSLATE_NOOP("Marey", "How often unsaved changes are copied for recovery; 0 is never."),
               .unit = "s",
               .min = 0,
               .max = 3600,
               .step = 10}),
        param(
            &Preferences::navigation,
            {.key = "navigation",
             .label = QT_TRANSLATE_NOOP("Marey", "Navigation"),
             .help = QT_TRANSLATE_NOOP(
                 "Marey", "Which buttons turn, slide and zoom the view. As in Blender or Maya, a plain drag selects."),
             .choices = {{"marey", "Marey"}, {"blender", "Blender"}, {"maya", "Maya"}}}),
        param(&Preferences::quality,
              {.key = "quality",
               .label = QT_TRANSLATE_NOOP("Marey", "Quality"),
               .help = QT_TRANSLATE_NOOP("Marey", "How well the viewports draw. At Best they refine while paused."),
               .choices = qualityChoices()}),
        param(&Preferences::theme, {.key = "theme",
                                    .label = QT_TRANSLATE_NOOP("Marey", "Theme"),
                                    .help = QT_TRANSLATE_NOOP("Marey", "The colours of the window."),
                                    .choices = {{"dark", QT_TRANSLATE_NOOP("Marey", "Dark theme")},
                                                {"light", QT_TRANSLATE_NOOP("Marey", "Light theme")}}}),
        param(&Preferences::language,
              {.key = "language",
               .label = QT_TRANSLATE_NOOP("Marey", "Language"),
               .help = QT_TRANSLATE_NOOP("Marey", "The language of the window, and its decimal sign."),
               .choices = languageChoices()})};
    return table;
}

Preferences Preferences::load() {
    Preferences preferences;
    for (const Param<Preferences>& row : params())
        if (const std::optional<Value> value = rememberedValue(row.spec, QSettings().value(row.spec.key).toString()))
            row.set(preferences, *value);
    return preferences;
}

void installLanguage(Language language) {
    const QLocale locale =
        language == Language::System ? QLocale::system() : QLocale(choiceFor(language, languageChoices()).key);
    QLocale::setDefault(locale);
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    // English has no file, so a later language of the user's list must not win over it.
    const QString code = locale.uiLanguages().value(0).left(2);
    for (const QString& stem :
         {QString(":/translations/marey_"), QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_"}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (!translator->load(stem + code))
            return;
        QCoreApplication::installTranslator(translator);
    }
}

void applyPreferences(const Editor& editor) {
    const Preferences preferences = Preferences::load();
    editor.autosave.setInterval(preferences.autosaveSeconds);
    editor.view.changeHandling([&](Handling& handling) { handling.navigation = preferences.navigation; });
    editor.view.setQuality(preferences.quality);
}

void preferQuality(const Editor& editor, Quality quality) {
    QSettings().setValue("quality", choiceFor(quality, qualityChoices()).key);
    editor.view.setQuality(quality);
}

void showPreferences(const Editor& editor) {
    auto* dialog = new FormDialog(Tr::tr("Preferences"), Tr::tr("Apply"), specsOf<Preferences>(),
                                  valuesOf(Preferences::load()), &editor.window);
    dialog->showNote(Tr::tr("Theme and language change when Marey next starts."), false);
    dialog->addButton(Tr::tr("Keyboard Shortcuts") + "…", [editor, dialog] { showShortcuts(editor.window, dialog); });
    dialog->setAction([editor, dialog] {
        for (const auto& [key, value] : dialog->form().values())
            QSettings().setValue(key, typedForm(value));
        applyPreferences(editor);
        return true;
    });
    dialog->open();
}

} // namespace marey
