#pragma once

#include "ui/record/burn_ins.h"
#include "ui/render/survey.h"

#include <QImage>

#include <tbb/concurrent_queue.h>

#include <future>

namespace marey {

/// Finishes and writes a recording's pictures on its own thread, a few behind the drawing.
class Encoder {
public:
    struct Drawn {
        QImage image;
        Exposure exposure;
        Viewpoint viewpoint;
        /// Only if depth or ids are wanted.
        Survey survey{};
        BurnIns burnIns{};
    };

    /// `sound` is a WAV file for a movie, or empty.
    Encoder(Recording recording, QString sound);
    /// Without finish(), it drops an unfinished video.
    ~Encoder();
    Q_DISABLE_COPY_MOVE(Encoder)

    /// Waits while the queue is full. Both throw what went wrong with an earlier picture.
    void add(Drawn drawn);
    void finish();

private:
    void encodeAll();

    Recording recording_;
    QString sound_;
    /// An empty entry ends it.
    tbb::concurrent_bounded_queue<std::optional<Drawn>> queue_;
    bool ended_ = false;
    std::atomic<bool> complete_ = false;
    std::atomic<bool> failed_ = false;
    std::future<void> worker_;
};

} // namespace marey
