#pragma once

#include "core/sound/samples.h"

#include <span>

namespace marey {

/// Plays the samples that it is given, in turn.
class Speaker {
public:
    /// Samples that it can queue. Half a second outlasts a slow picture, which holds up the thread that feeds it.
    static constexpr int capacity = sampleRate / 2;

    Speaker() = default;
    virtual ~Speaker() = default;
    Q_DISABLE_COPY_MOVE(Speaker)

    /// Drops what is queued, and gets ready to play at once. That can take a moment.
    virtual void restart() = 0;
    /// Gives how many of them it had room for.
    virtual int play(std::span<const Sample> samples) = 0;
    /// Drops what is queued, and lets go of the device.
    virtual void hush() = 0;
};

/// The system's default one; null if it has none.
std::unique_ptr<Speaker> openSpeaker();

} // namespace marey
