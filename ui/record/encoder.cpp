#include "ui/record/encoder.h"

#include "ui/record/data_pictures.h"
#include "ui/record/image_file.h"
#include "ui/record/video_file.h"
#include "ui/render/axis_widget.h"

#include <QPainter>

namespace marey {

Encoder::Encoder(Recording recording, QString sound) : recording_(std::move(recording)), sound_(std::move(sound)) {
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
        auto& [image, exposure, viewpoint, survey, burnIns] = *drawn;
        if (recording_.depth)
            writeDepths(survey, exposure.depthPath);
        if (recording_.ids)
            writeIds(survey, exposure.idsPath);
        QPainter painter(&image);
        if (recording_.overlays)
            paintAxisWidget(painter, viewpoint, image.height());
        paintBurnIns(painter, image.rect(), burnIns);
        painter.end();
        if (!isVideoPath(exposure.path))
            writeImage(image, exposure.path, recording_.alpha);
        else
            (video ? *video : video.emplace(exposure.path, image.size(), recording_.rate, sound_)).add(image);
    }
    ended_ = true;
    if (video && complete_)
        video->commit();
}

} // namespace marey
