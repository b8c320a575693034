#include "ui/record/encoder.h"

#include "ui/record/data_pictures.h"
#include "ui/record/image_file.h"
#include "ui/record/video_file.h"
#include "ui/render/axis_widget.h"

#include <QPainter>

namespace marey {

namespace {

void paintFrameNumber(QPainter& painter, const QRect& picture, int number) {
    QFont font = painter.font();
    font.setPixelSize(std::max(picture.height() / 28, 10));
    painter.setFont(font);
    const int margin = font.pixelSize() / 2;
    const QString text = QString::number(number).rightJustified(4, '0');
    const QRect place =
        painter.boundingRect(picture.adjusted(0, 0, -2 * margin, -margin), Qt::AlignRight | Qt::AlignBottom, text);
    painter.fillRect(place.adjusted(-margin, 0, margin, 0), QColor(0, 0, 0, 170));
    painter.setPen(Qt::white);
    painter.drawText(place, Qt::AlignCenter, text);
}

} // namespace

Encoder::Encoder(Recording recording) : recording_(std::move(recording)) {
    queue_.set_capacity(3);
    worker_ = std::async(std::launch::async, [this] {
        try {
            encodeAll();
        } catch (...) {
            // The drawing must never wait on a queue that no one empties.
            failed_ = true;
            for (std::optional<Drawn> drawn; !ended_; ended_ = !drawn)
                queue_.pop(drawn);
            throw;
        }
    });
}

Encoder::~Encoder() {
    if (!worker_.valid())
        return;
    queue_.push(std::nullopt);
    worker_.wait();
}

void Encoder::add(Drawn drawn) {
    if (failed_)
        finish();
    queue_.push(std::move(drawn));
}

void Encoder::finish() {
    complete_ = true;
    queue_.push(std::nullopt);
    worker_.get();
}

void Encoder::encodeAll() {
    std::optional<VideoFile> video;
    for (std::optional<Drawn> drawn; queue_.pop(drawn), drawn;) {
        auto& [image, exposure, viewpoint, survey] = *drawn;
        if (recording_.depth)
            writeDepths(survey, exposure.depthPath);
        if (recording_.ids)
            writeIds(survey, exposure.idsPath);
        QPainter painter(&image);
        if (recording_.overlays)
            paintAxisWidget(painter, viewpoint, image.height());
        if (recording_.frameNumber)
            paintFrameNumber(painter, image.rect(), exposure.number);
        painter.end();
        if (!isVideoPath(exposure.path))
            writeImage(image, exposure.path, recording_.alpha);
        else
            (video ? *video : video.emplace(exposure.path, image.size(), recording_.rate)).add(image);
    }
    ended_ = true;
    if (video && complete_)
        video->commit();
}

} // namespace marey
