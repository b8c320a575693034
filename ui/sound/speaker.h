#pragma once

#include "core/sound/samples.h"

#include <span>

namespace marey {

/// Plays the samples that it is given, in turn.
class Speaker {
public:
    Speaker() = default;
    virtual ~Speaker() = default;
    Q_DISABLE_COPY_MOVE(Speaker)

    /// How many it has yet to play, and how many more it can take.
    virtual int queued() const = 0;
    virtual int room() const = 0;
    virtual void play(std::span<const Sample> samples) = 0;
    /// Drops what is queued.
    virtual void hush() = 0;
};

/// The system's default one; null if it has none.
std::unique_ptr<Speaker> openSpeaker();

} // namespace marey
