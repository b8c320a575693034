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
    using KeysTest = std::function<bool(const Track&, const ChosenKeys&)>;

    void addPosing();
    void addChannelKeying();
    void addInterpolations();
    void addHandlePresets();
    void addExtensions(const char* id, const QString& title, Extensions Track::* side);
    void addComparison();
    void addToolSwitch(const Command& command, bool Tools::* field);
    /// The selected keys or, without any, the tracks of the selected nodes with no key chosen.
    LaneSelection chosenTracks() const;
    /// Whether there is a chosen track that `counts`, and all of those `hold`, if that is given.
    bool allChosen(const std::function<bool(const TrackView&)>& counts, const KeysTest& hold) const;

    PoseClipboard pose_;
    QuickComparison comparison_;
};

} // namespace marey
