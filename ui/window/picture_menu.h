#pragma once

#include "ui/window/menu.h"

namespace marey {

/// How the scene is lit and drawn.
class PictureMenu : public Menu {
public:
    explicit PictureMenu(const Editor& editor);

private:
    void addQualities();
    void addTimesOfDay();
    void addEnvironmentSwitch(const Command& command, const char* key);
    /// On a plane, or behind a camera.
    void addReference(ObjectId camera);
};

} // namespace marey
