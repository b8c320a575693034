#pragma once

#include "core/sound/samples.h"

#include <span>

namespace marey {

/// Part of a sound, placed in scene time.
struct Voice {
    std::shared_ptr<const Samples> sound;
    TimeSpan span;
    /// The second of the sound at which it begins.
    double offset = 0;
    /// A factor.
    double gain = 1;
    /// Seconds.
    double fadeIn = 0;
    double fadeOut = 0;
    /// Where the edit plays, its span counts in the edit's time.
    bool playsThroughEdit = false;

    /// With its fades.
    double gainAt(double time) const;

    bool operator==(const Voice&) const = default;
};

/// Spans of scene time that play one after another.
struct Reel {
    std::vector<TimeSpan> spans;
    /// For each, the seconds by which the edit's time is ahead of the scene's; none where the edit does not play.
    std::vector<double> editLeads{};

    double length() const;
    /// For a number of seconds into it: which span plays, and the scene time. Beyond its end, the last goes on.
    std::pair<int, double> placeAt(double position) const;

    bool operator==(const Reel&) const = default;
};

/// Fills `out` with what is heard from a position in a reel on, which begins again at its end. What is too loud clips;
/// the result says whether any did.
bool mixReel(std::span<const Voice> voices, const Reel& reel, double position, double speed, std::span<Sample> out);

} // namespace marey
