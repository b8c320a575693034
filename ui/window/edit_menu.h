#pragma once

#include "core/edit/lane_clipboard.h"
#include "core/edit/lane_edits.h"
#include "ui/window/menu.h"

namespace marey {

class Outliner;

/// History, the clipboard, and what can be done to the selected keys or, without any, the selected objects.
class EditMenu : public Menu {
public:
    EditMenu(const Editor& editor, Outliner& outliner);

private:
    void addHistory();

    void paste();
    void duplicate();
    void remove();
    void toggleHidden();
    void askScale();
    void showSceneSettings();

    LaneClipboard clipboard_;
    /// Their object stays selected, so one press too many must not take it with them.
    bool justDeletedKeys_ = false;
};

} // namespace marey
