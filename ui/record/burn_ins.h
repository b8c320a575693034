#pragma once

#include "core/evaluate/evaluator.h"
#include "ui/record/recording.h"

class QPainter;

namespace marey {

/// Plain texts for a picture's corners; an empty one is not shown.
struct BurnIns {
    QString topLeft;
    QString topRight;
    QString bottomLeft;
    QString bottomRight;
};

/// `camera` is the one that sees the picture, if any does.
BurnIns burnInsOf(const Recording& recording, const Evaluator& now, const Exposure& exposure, ObjectId camera);
void paintBurnIns(QPainter& painter, const QRect& picture, const BurnIns& texts);

/// Its focal length, as in “35 mm”.
QString lensText(const Evaluator& now, ObjectId camera);

} // namespace marey
