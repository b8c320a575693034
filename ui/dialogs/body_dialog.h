#pragma once

#include "core/document/document.h"

class QWidget;

namespace marey {

/// Shows which of a character's joints are which body parts, and lets the user correct that as one undo step.
void showBodyDialog(QWidget* parent, Document& document, ObjectId character);

} // namespace marey
