#pragma once

#include "ui/window/menu.h"

namespace marey {

class ShotsPanel;
class SoundPlayer;

/// Sound, markers, time and shots.
class SequenceMenu : public Menu {
public:
    SequenceMenu(const Editor& editor, ShotsPanel& shots, SoundPlayer& player);

    void editMarker(int marker);

private:
    void addSounds(SoundPlayer& player);
    void addMarkers();
    void addShots(ShotsPanel& shots);
    void importSound();
    void findBeats();
    void askForTime(bool inserts);
    void saveStoryboard();
    /// The selected one, or else the only one; otherwise null.
    const Object* chosenSound() const;
    /// The selected one, or else the one at the playhead.
    std::optional<int> chosenMarker() const;
};

} // namespace marey
