#include "ui/record/burn_ins.h"

#include "core/base/timecode.h"

#include <QPainter>

namespace marey {

QString lensText(const Evaluator& now, ObjectId camera) {
    return Tr::tr("%1 mm").arg(std::round(10 * now.dataOf<Camera>(now.scene().at(camera)).focalLength) / 10);
}

BurnIns burnInsOf(const Recording& recording, const Evaluator& now, const Exposure& exposure, ObjectId camera) {
    const Scene& scene = now.scene();
    const std::optional<Shot> shot =
        exposure.shot ? exposure.shot
                      : shotOn(scene, roundToInt(std::floor((now.time() + timeTolerance) * scene.settings.rate)));
    QStringList optics;
    if (recording.cameraName && camera != ObjectId::None)
        optics << scene.at(camera).name;
    if (recording.lens && camera != ObjectId::None)
        optics << lensText(now, camera);
    QStringList times;
    if (recording.timecode)
        times << timecodeOf(exposure.number + (recording.followsEdit ? firstHour(recording.rate) : 0), recording.rate);
    if (recording.frameNumber)
        times << QString::number(exposure.number).rightJustified(4, '0');
    return {recording.shotName && shot ? shot->slate.name : QString(), optics.join("   "), recording.text,
            times.join("   ")};
}

void paintBurnIns(QPainter& painter, const QRect& picture, const BurnIns& texts) {
    QFont font = painter.font();
    font.setPixelSize(std::max(picture.height() / 28, 10));
    painter.setFont(font);
    painter.setPen(Qt::white);
    const int margin = font.pixelSize() / 2;
    const QRect room = picture.adjusted(2 * margin, margin, -2 * margin, -margin);
    for (const auto& [left, right, edge] : {std::tuple{texts.topLeft, texts.topRight, Qt::AlignTop},
                                            std::tuple{texts.bottomLeft, texts.bottomRight, Qt::AlignBottom}}) {
        // The left one wraps, in the room that the right one leaves.
        QRect free = room;
        for (const auto& [text, side] : {std::pair{right, Qt::AlignRight}, std::pair{left, Qt::AlignLeft}}) {
            if (text.isEmpty())
                continue;
            const int flags = static_cast<int>(side | edge) | Qt::TextWordWrap;
            const QRect place = painter.boundingRect(free, flags, text);
            painter.fillRect(place.adjusted(-margin, 0, margin, 0), QColor(0, 0, 0, 170));
            painter.drawText(free, flags, text);
            free.setRight(place.left() - 3 * margin);
        }
    }
}

} // namespace marey
