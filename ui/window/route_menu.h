#pragma once

#include "ui/window/menu.h"

namespace marey {

class FileMenu;

/// Drawing routes, and what can be done to their points.
class RouteMenu : public Menu {
public:
    RouteMenu(const Editor& editor, FileMenu& files);

private:
    void beginDrawing();
    void addPointSwitch(const Command& command, const char* key, const Value& on, const Value& off);
    void walkWithFiles();
    void selectPoint(int step);

    FileMenu& files_;
};

} // namespace marey
