#pragma once

#include "core/document/document.h"

#include <QElapsedTimer>
#include <QTimer>

namespace marey {

/// Where a loop stands after `elapsed` seconds from `from`. Its last frame lasts as long as any other.
double loopedTime(const SceneSettings& settings, FrameRange loop, double from, double elapsed);

/// Moves a document's playhead by the wall clock, so that a slow picture drops frames and never drags.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr double minSpeed = 0.1;
    static constexpr double maxSpeed = 4;

    explicit Playback(Document& document, QObject* parent = nullptr);

    bool isPlaying() const { return timer_.isActive(); }

    void setPlaying(bool playing);

    void toggle() { setPlaying(!isPlaying()); }

    /// Pauses, and moves by whole frames.
    void step(int frames);
    /// Pauses, and moves to the next (1) or previous (-1) key of the selection, or of anything.
    void stepToKey(int direction);

    double speed() const { return speed_; }

    void setSpeed(double speed);

    /// The part of the scene that loops.
    FrameRange loop() const;
    /// No range means the whole scene, however long it becomes.
    void setLoop(std::optional<FrameRange> frames);

Q_SIGNALS:
    void changed();

private:
    void advance();

    Document& document_;
    QTimer timer_;
    QElapsedTimer sinceTick_;
    double speed_ = 1;
    double clock_ = 0;
    /// In seconds, so that it survives a change of rate.
    std::optional<TimeSpan> loop_;
};

} // namespace marey
