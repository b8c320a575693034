#pragma once

#include "core/document/playback.h"
#include "ui/sound/speaker.h"

#include <QDeadlineTimer>

namespace marey {

/// Plays a document's sounds in step with its playhead. The picture never waits for the sound.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    SoundPlayer(Document& document, Playback& playback);

    /// In place of the system's, which is opened when it is first needed.
    void setSpeaker(std::unique_ptr<Speaker> speaker) { speaker_ = std::move(speaker); }

    /// Whether a moment is heard each time that the playhead is moved by hand.
    bool scrubs() const { return scrubs_; }

    void setScrubs(bool on) { scrubs_ = on; }

Q_SIGNALS:
    /// Once, when there is something to hear and no device for it.
    void foundNoDevice();

private:
    /// What the speaker is playing.
    struct Run {
        std::vector<Voice> voices;
        Reel reel;
        double speed;
        /// Where in the reel it began, how long ago, and how many samples have been given.
        double start;
        QElapsedTimer since{};
        qint64 given = 0;
    };

    void follow(Change change);
    /// False if nothing can be heard.
    bool hasSpeakerFor(std::span<const Voice> voices);
    bool isInStep(const Run& run) const;
    void feed();
    void playMoment();

    Document& document_;
    Playback& playback_;
    std::unique_ptr<Speaker> speaker_;
    bool hasLooked_ = false;
    std::optional<Run> run_;
    QDeadlineTimer nextMoment_;
    bool scrubs_ = true;
    /// Pausing moves the playhead onto a frame, which is no scrub.
    bool wasPlaying_ = false;
};

} // namespace marey
