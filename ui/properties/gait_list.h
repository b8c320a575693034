#pragma once

#include "core/document/document.h"

#include <QListWidget>

namespace marey {

/// The project's clips and Marey's own gaits, with a tick on each that a route is walked with.
class GaitList : public QListWidget {
    Q_OBJECT

public:
    GaitList(Document& document, PartRef strip, QWidget* parent = nullptr);

private:
    void refresh();
    void toggle(int row, bool wanted);

    Document& document_;
    PartRef strip_;
    std::vector<Clip> clips_;
};

} // namespace marey
