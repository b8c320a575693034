#pragma once

#include <QMainWindow>

namespace marey {

/// A list of every command that narrows as the user types; Enter runs the chosen one.
void showCommandPalette(QMainWindow& window);

} // namespace marey
