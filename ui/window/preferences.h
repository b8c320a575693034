#pragma once

#include "ui/window/menu.h"

namespace marey {

enum class Theme : std::uint8_t { Dark, Light };
enum class Language : std::uint8_t { System, English, German, French };

/// The user's own settings, which belong to no project.
struct Preferences {
    static const ParamTable<Preferences>& params();
    /// Whatever is missing or not valid has its default.
    static Preferences load();

    Interpolation tweener = Swarm{}.tweener;
    double autosaveSeconds = 60;
    Navigation navigation = Navigation::Marey;
    Quality quality = Quality::Normal;
    Theme theme = Theme::Dark;
    Language language = Language::System;
};

/// The names of Language, in its order.
const std::vector<Choice>& languageChoices();
/// Loads Marey's and Qt's texts in a language. Unless it is the system's, numbers follow it too.
void installLanguage(Language language);
/// Those that take effect at once.
void applyPreferences(const Editor& editor);
/// Sets the viewports' quality, now and for the next start.
void preferQuality(const Editor& editor, Quality quality);
void showPreferences(const Editor& editor);

} // namespace marey
