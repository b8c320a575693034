#pragma once

#include "ui/window/preferences.h"

namespace marey {

/// Gives the application its look and its icon. Call it before any window is made.
void applyTheme(Theme theme);

} // namespace marey
