#pragma once

#include "core/document/document.h"

#include <QWidget>

namespace marey {

/// Takes a start, an end and a count, previews the path, and keys it on a camera from the playhead.
void showPathDialog(QWidget* parent, Document& document, ObjectId camera);

/// Lists every frame's id, angle and origin, to copy or export; pasted or imported rows become keys.
void showBryceTable(QWidget* parent, Document& document, ObjectId camera);

/// Keys the rows of a table on a camera, from the playhead. Throws if the text is no such table.
void keyBryceText(Document& document, ObjectId camera, const QString& text, const QString& file = {});

} // namespace marey
