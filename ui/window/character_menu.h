#pragma once

#include "ui/window/menu.h"

namespace marey {

class ClipsPanel;
class FileMenu;
class Timeline;

/// Bodies, clips, strips and layers. It also answers what is dropped on a character, on the timeline and on the Clips
/// dock.
class CharacterMenu : public Menu {
public:
    CharacterMenu(const Editor& editor, FileMenu& files, Timeline& timeline, ClipsPanel& clips);

    /// A take's motion replaces the character's, and a character's skin its looks. Anything else is imported.
    void dropFileOn(ObjectId character, const QString& path);
    /// In place of what it plays now.
    void playClip(ObjectId character, const Clip& clip);

private:
    void addBodyCommands();
    void playFile(ObjectId character, const Scene& file, const QString& path);
    void wearFile(ObjectId character, const Scene& file, const QString& path);
    /// Says which of its joints a take leaves at rest.
    void announceMatch(ObjectId character, const Take& source);
    void addClipCommands(ClipsPanel& clips);
    void addStripCommands();
    void addLayerCommands();
    void addBaking();
    void addAiming();
    /// A switch for a flag of the current strip, or of the active layer.
    void addPartSwitch(const Command& command, const char* key, PartRef (CharacterMenu::*part)() const);

    Condition hasCharacter() const;
    /// None where there is none.
    PartRef strip() const;
    PartRef layer() const;
    /// The active layer of the current character if it can hold strips, or else its base; and where a new strip goes on
    /// it.
    std::pair<PartRef, double> placeForStrip() const;

    void importClips(const QStringList& paths);
    /// The clips in turn, as one undo step. They are retargeted in the background.
    void addStrips(PartRef row, double time, const std::vector<Clip>& clips);

    FileMenu& files_;
};

} // namespace marey
