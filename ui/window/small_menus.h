#pragma once

#include "ui/window/menu.h"

namespace marey {

/// The menus that hold no state of their own. Each belongs to the editor's window.
Menu* makeAddMenu(const Editor& editor, const std::function<void()>& swarmAdded);
Menu* makeCleanupMenu(const Editor& editor);
Menu* makePlaybackMenu(const Editor& editor);
Menu* makeHelpMenu(const Editor& editor);

} // namespace marey
