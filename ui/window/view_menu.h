#pragma once

#include "ui/window/menu.h"

namespace marey {

class CurveEditor;
class Timeline;

/// It belongs to the editor's window.
Menu* makeViewMenu(const Editor& editor, Timeline& timeline, CurveEditor& curves);

/// The same for how the mouse works.
void addHandlingSwitch(Menu& menu, ViewState& view, const Menu::Command& command, bool Handling::* field);

} // namespace marey
