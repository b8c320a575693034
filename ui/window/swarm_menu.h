#pragma once

#include "ui/window/menu.h"

namespace marey {

/// A swarm's dialog, freezing, and the preference for new swarms.
class SwarmMenu : public Menu {
public:
    explicit SwarmMenu(const Editor& editor);

    /// Opens the dialog of the selected swarm, or of the first.
    void showProperties();

private:
    const Object* chosen() const;
    void freeze();
};

/// The user's choice for new swarms.
Interpolation defaultTweener();

} // namespace marey
