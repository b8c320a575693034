#pragma once

#include <QMainWindow>

namespace marey {

/// Replaces the shortcuts of the window's commands by those that the user has chosen. Call it once the menus are made.
void applyChosenShortcuts(QMainWindow& window);
/// The shortcut sheet: every command with its keys, to search and to change.
void showShortcuts(QMainWindow& window, QWidget* parent);

} // namespace marey
