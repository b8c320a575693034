#include "core/document/playback.h"

#include <algorithm>

namespace marey {

double loopedTime(const SceneSettings& settings, FrameRange loop, double from, double elapsed) {
    const double start = settings.timeOf(loop.first);
    const double length = settings.timeOf(loop.count());
    const bool inside = from >= start && from < start + length;
    return start + std::fmod((inside ? from - start : 0) + elapsed, length);
}

Playback::Playback(Document& document, QObject* parent) : QObject(parent), document_(document) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
    connect(&document, &Document::changed, this, [this](Change change) {
        if (!change.replaced)
            return;
        timer_.stop();
        setLoop(std::nullopt);
    });
}

void Playback::setPlaying(bool playing) {
    if (playing == isPlaying())
        return;
    if (playing) {
        sinceTick_.start();
        timer_.start();
    } else {
        timer_.stop();
        document_.setFrame(document_.frame());
    }
    Q_EMIT changed();
}

void Playback::step(int frames) {
    setPlaying(false);
    document_.setFrame(document_.frame() + frames);
}

void Playback::stepToKey(int direction) {
    setPlaying(false);
    const LaneScope scope = scopeOf(document_.selection().current());
    if (const std::optional<double> time = neighbouringKey(document_.scene(), scope, document_.playhead(), direction))
        document_.setPlayhead(*time);
}

void Playback::setSpeed(double speed) {
    speed_ = std::clamp(speed, minSpeed, maxSpeed);
    Q_EMIT changed();
}

FrameRange Playback::loop() const {
    const SceneSettings& settings = document_.scene().settings;
    if (!loop_)
        return settings.range();
    const int last = std::clamp(settings.frameAt(loop_->end), 0, settings.frames - 1);
    return {std::clamp(settings.frameAt(loop_->start), 0, last), last};
}

void Playback::setLoop(std::optional<FrameRange> frames) {
    const SceneSettings& settings = document_.scene().settings;
    loop_.reset();
    if (frames && *frames != settings.range())
        loop_ = TimeSpan{settings.timeOf(frames->first), settings.timeOf(frames->last)};
    Q_EMIT changed();
}

void Playback::advance() {
    const double elapsed = static_cast<double>(sinceTick_.nsecsElapsed()) * 1e-9 * speed_;
    sinceTick_.start();
    // The playhead stops at the last frame, but the clock runs on through it; a scrub takes the clock along.
    const SceneSettings& settings = document_.scene().settings;
    const bool scrubbed = document_.playhead() != std::min(clock_, settings.timeOf(loop().last));
    clock_ = loopedTime(settings, loop(), scrubbed ? document_.playhead() : clock_, elapsed);
    document_.setPlayhead(std::min(clock_, settings.timeOf(loop().last)));
}

} // namespace marey
