#pragma once

#include "core/document/quick_comparison.h"
#include "core/edit/character/posing.h"
#include "ui/window/menu.h"

namespace marey {

/// Posing, keying, the style of curves, and comparing ways to interpolate.
class AnimateMenu : public Menu {
public:
    explicit AnimateMenu(const Editor& editor);

private:
    void addPosing();
    void addCurveStyles();
    void addComparison();
    void addToolSwitch(const Command& command, bool Tools::* field);
    /// The tracks of the selected keys or, without any, those of the selected nodes with no key chosen.
    LaneSelection chosenTracks() const;
    /// Whether there is a chosen track that `counts`, and all of those `hold`.
    bool allChosen(const std::function<bool(const Track&)>& counts,
                   const std::function<bool(const Track&)>& hold) const;

    PoseClipboard pose_;
    QuickComparison comparison_;
};

} // namespace marey
