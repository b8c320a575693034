#pragma once

#include "ui/window/menu.h"

namespace marey {

class ClipsPanel;
class FileMenu;
class Timeline;

/// Clips, strips and layers. It also answers what is dropped on the timeline and on the Clips dock.
class CharacterMenu : public Menu {
public:
    CharacterMenu(const Editor& editor, FileMenu& files, Timeline& timeline, ClipsPanel& clips);

private:
    void addClipCommands(ClipsPanel& clips);
    void addStripCommands();
    void addLayerCommands();
    void addBaking();
    /// A switch for a flag of the current strip, or of the active layer.
    void addPartSwitch(const Command& command, const char* key, PartRef (CharacterMenu::*part)() const);

    /// None where there is none.
    PartRef strip() const;
    PartRef layer() const;
    /// The active layer of the current character if it can hold strips, or else its base; and where a new strip goes on
    /// it.
    std::pair<PartRef, double> placeForStrip() const;

    /// The takes in some files; it asks for what they do not say, and shows what goes wrong.
    std::vector<Clip> readClips(const QStringList& paths);
    void importClips(const QStringList& paths);
    /// The clips in turn, as one undo step. They are retargeted in the background.
    void addStrips(PartRef row, double time, const std::vector<Clip>& clips);
    /// Runs a long edit in the background. It is applied unless the scene has changed meanwhile.
    void applyLater(const QString& label, std::function<Scene(const Scene&, const Progress&)> edit);

    FileMenu& files_;
};

} // namespace marey
