#pragma once

#include "ui/window/menu.h"

namespace marey {

/// A swarm's dialog, its boids, and freezing.
class SwarmMenu : public Menu {
public:
    explicit SwarmMenu(const Editor& editor);

    /// Opens the dialog of the selected swarm, or of the first.
    void showProperties();

private:
    const Object* chosen() const;
    std::vector<NodeRef> selectedBoids() const;
    void addBoidActions();
    void makeCharacter();
    void freeze();
};

} // namespace marey
