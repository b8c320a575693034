#pragma once

#include "ui/window/menu.h"

namespace marey {

/// Looking through cameras, keying them, cutting between them, and Bryce paths.
class CameraMenu : public Menu {
public:
    explicit CameraMenu(const Editor& editor);

private:
    /// The selected camera, or the one that is looked through, or the live one, or the first; none if there is none.
    ObjectId chosen() const;
    /// The one that is looked through comes first.
    ObjectId viewedOrChosen() const;
    /// As chosen(), but it adds a camera if there is none.
    ObjectId chosenOrNew();
    void addGuides();
    void addLenses();
    void addPathShapes();
    void keyFromView();
};

} // namespace marey
