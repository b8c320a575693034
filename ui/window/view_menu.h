#pragma once

#include "ui/window/menu.h"

namespace marey {

class CurveEditor;
class Timeline;

/// It belongs to the editor's window.
Menu* makeViewMenu(const Editor& editor, Timeline& timeline, CurveEditor& curves);

/// Adds a switch for one of the active viewport's settings.
void addViewSwitch(Menu& menu, ViewState& view, const Menu::Command& command, bool ViewSettings::* field);
/// The same for how the mouse works.
void addHandlingSwitch(Menu& menu, ViewState& view, const Menu::Command& command, bool Handling::* field);

} // namespace marey
