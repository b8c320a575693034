#pragma once

#include "core/cleanup/tools.h"
#include "core/document/document.h"

#include <QWidget>

namespace marey {

/// Previews a tool on a character, in the viewport and the curves, until it is applied as one undo step.
/// It works on the selected joints, and at first on the frames of the selected keys or between the marks.
void showCleanupDialog(QWidget* parent, Document& document, ObjectId character, const CleanupTool& tool);

} // namespace marey
