#pragma once

#include <QTabWidget>

namespace marey {

/// Tabs in a column on the right, with level text, so that many of them take little width.
class SideTabs : public QTabWidget {
public:
    SideTabs();
};

} // namespace marey
