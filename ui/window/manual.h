#pragma once

#include <QWidget>

namespace marey {

/// Opens a page of the manual, which is built into the program, such as "docs/tutorial.md".
void showManual(QWidget* parent, const QString& page);

} // namespace marey
