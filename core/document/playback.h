#pragma once

#include "core/document/document.h"
#include "core/scene/shots.h"

#include <QElapsedTimer>
#include <QTimer>

namespace marey {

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

    /// Whether it plays the shots in the edit's order, and not the loop.
    bool followsEdit() const { return followsEdit_ && !document_.scene().cuts.empty(); }

    void setFollowsEdit(bool on);
    /// Goes to a shot's first frame, from where the edit plays on.
    void showShot(const Shot& shot);

    /// The name of the shot that the edit was last in.
    const QString& shotName() const { return shotName_; }

    /// What plays over and over, and how many seconds into that it is at this instant.
    Reel reel() const;
    double position() const;
    /// The seconds by which the edit's time is ahead of the playhead, while it follows the edit.
    double editLead() const;

Q_SIGNALS:
    void changed();
    /// The edit has come to another shot.
    void shotReached(marey::ObjectId camera);

private:
    void advance();
    /// None while it does not follow the edit.
    std::vector<Shot> playedShots() const;
    /// In the reel, at the last tick; or of the playhead, if something else has moved that.
    double lastPosition() const;

    Document& document_;
    QTimer timer_;
    QElapsedTimer sinceTick_;
    double speed_ = 1;
    double position_ = 0;
    /// Where the last tick put the playhead, in which reel.
    std::optional<std::pair<double, Reel>> placed_;
    bool followsEdit_ = false;
    QString shotName_;
    /// In seconds, so that it survives a change of rate.
    std::optional<TimeSpan> loop_;
};

} // namespace marey
