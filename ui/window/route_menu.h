#pragma once

#include "ui/window/menu.h"

namespace marey {

class CharacterMenu;

/// Drawing routes, and what can be done to their points.
class RouteMenu : public Menu {
public:
    RouteMenu(const Editor& editor, CharacterMenu& characters);

private:
    void beginDrawing();
    void addPointSwitch(const Command& command, const char* key, const Value& on, const Value& off);
    void walkWithFiles();
    void selectPoint(int step);

    CharacterMenu& characters_;
};

} // namespace marey
