#pragma once

#include "ui/window/menu.h"

namespace marey {

/// Groups, parents, attachments and locks.
class ObjectMenu : public Menu {
public:
    explicit ObjectMenu(const Editor& editor);

private:
    void addGizmos();
    /// The selected objects, but for the one that was selected last or whose joint or boid was.
    std::vector<ObjectId> allButLast() const;
    /// Those of the selected objects that pass the test.
    std::vector<ObjectId> selectedWhere(const std::function<bool(const Object&)>& test) const;
    void group();
    void ungroup();
    void askAttachment();
};

} // namespace marey
