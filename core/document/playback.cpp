#include "core/document/playback.h"

#include <algorithm>

namespace marey {

Playback::Playback(Document& document, QObject* parent) : QObject(parent), document_(document) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
    connect(&document, &Document::changed, this, [this](Change change) {
        if (!change.replaced)
            return;
        timer_.stop();
        followsEdit_ = false;
        shotName_.clear();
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

void Playback::setFollowsEdit(bool on) {
    followsEdit_ = on;
    shotName_.clear();
    Q_EMIT changed();
}

void Playback::showShot(const Shot& shot) {
    shotName_ = shot.slate.name;
    placed_.reset();
    document_.setFrame(shot.frames.first);
    Q_EMIT shotReached(shot.camera);
}

std::vector<Shot> Playback::playedShots() const {
    return followsEdit() ? shotsThatPlay(document_.scene()) : std::vector<Shot>();
}

Reel Playback::reel() const {
    const Reel reel = followsEdit() ? reelOfEdit(document_.scene()) : Reel();
    return reel.spans.empty() ? Reel{{spanOfFrames(document_.scene().settings, loop())}} : reel;
}

double Playback::lastPosition() const {
    const Reel now = reel();
    const double playhead = document_.playhead();
    if (placed_ == std::pair(playhead, now))
        return position_;
    // Of the shots that show this moment, the one that was playing comes first.
    const std::vector<Shot> shots = playedShots();
    std::optional<double> found;
    double passed = 0;
    for (int index = 0; index < countOf(now.spans); passed += now.spans[index++].length())
        if (const TimeSpan span = now.spans[index]; playhead > span.start - timeTolerance &&
                                                    playhead < span.end - timeTolerance &&
                                                    (!found || shots[index].slate.name == shotName_))
            found = passed + std::max(playhead - span.start, 0.0);
    return found.value_or(0);
}

double Playback::editLead() const {
    const Reel now = reel();
    return now.editLeads.empty() ? 0 : now.editLeads[now.placeAt(lastPosition()).first];
}

double Playback::position() const {
    const double elapsed = isPlaying() ? static_cast<double>(sinceTick_.nsecsElapsed()) * 1e-9 * speed_ : 0;
    return std::fmod(lastPosition() + elapsed, reel().length());
}

void Playback::advance() {
    position_ = position();
    sinceTick_.start();
    const Reel now = reel();
    const auto [span, time] = now.placeAt(position_);
    // The playhead stops at a span's last frame, but the clock runs on through it.
    const SceneSettings& settings = document_.scene().settings;
    const double playhead = std::min(time, settings.timeOf(settings.frameAt(now.spans[span].end) - 1));
    placed_ = {playhead, now};
    document_.setPlayhead(playhead);
    if (const std::vector<Shot> shots = playedShots();
        !shots.empty() && std::exchange(shotName_, shots[span].slate.name) != shots[span].slate.name)
        Q_EMIT shotReached(shots[span].camera);
}

} // namespace marey
