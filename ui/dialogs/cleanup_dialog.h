#pragma once

#include "core/animation/tools.h"
#include "core/document/document.h"
#include "core/document/playback.h"

#include <QWidget>

namespace marey {

/// Previews a tool on a strip's clip, in the viewport and the curves, until it is applied as one undo step.
/// It works on the selected joints, and at first on the frames of the selected keys or between the marks.
void showCleanupDialog(QWidget* parent, Document& document, PartRef strip, const CleanupTool& tool);

/// Lists what is wrong with what a character plays, and keeps the list current. A click goes to the joint and the
/// frame.
void showHealthReport(QWidget* parent, Document& document, Playback& playback, ObjectId character);

} // namespace marey
