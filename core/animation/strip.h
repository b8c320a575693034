#pragma once

#include "core/animation/join.h"
#include "core/route/route.h"

namespace marey {

/// A take that the project keeps for strips. Equal takes are one clip.
struct Clip {
    QString name;
    Shared<Take> take;

    bool operator==(const Clip&) const = default;
};

/// A point of a strip's time curve: where it would play `at`, it plays `shows`. Both are seconds of the clip.
struct WarpPoint {
    static const ParamTable<WarpPoint>& params();

    double at = 0;
    double shows = 0;

    bool operator==(const WarpPoint&) const = default;
};

/// Toward which ends a strip repeats its clip's best cycle. Its value is a pair of bits.
enum class Looping : std::uint8_t { None, Start, End, Both };

inline Looping loopingOf(bool atStart, bool atEnd) {
    return static_cast<Looping>((atStart ? 1 : 0) + (atEnd ? 2 : 0));
}

/// Part of a clip, placed in time and on the ground. Seconds of the clip count as it plays: from its end if it is
/// reversed, and on beyond its ends where it loops. With a route, its clip is what walking that gives, and plays as it
/// is: from its start, at its own speed and unpinned.
struct Strip {
    static const ParamTable<Strip>& params();
    /// The groups in which a form shows them.
    enum class Rows : std::uint8_t { Timing, Join, Pin, Route };
    static ParamSpecs shownRows(Rows rows);
    /// Seconds.
    static constexpr double shortest = 0.01;
    static constexpr double longest = 3600;
    static constexpr double longestFade = 600;
    static constexpr double slowest = 0.01;
    static constexpr double fastest = 100;

    QString name{};
    Shared<Take> take{};
    /// Scene seconds.
    double start = 0;
    double length = 1;
    /// The second of the clip at which it begins, and how much of that is Marey's own choice.
    double offset = 0;
    double slip = 0;
    /// The seconds of the clip that Marey has taken off its end, to join the next.
    double cut = 0;
    double speed = 1;
    bool reversed = false;
    bool mirrored = false;
    Looping looping = Looping::None;
    /// Both of their times increase.
    std::vector<WarpPoint> warp{};

    /// How it joins the strip before it. A fade of 0 is for Marey to choose.
    bool matchesFrames = true;
    double fade = 0;
    LineUp lineUp = LineUp::PlantedFoot;
    bool easesSpeed = true;
    bool holdsFeet = true;

    /// At second `pinTime` of the clip, the floor below the hips is at `position`, in metres in the character's own
    /// space, and the hips face `heading`, in degrees from Z.
    bool pinned = false;
    double pinTime = 0;
    Vec3 position = Vec3::Zero();
    double heading = 0;

    /// In metres in the character's own space, and in seconds from `start`. It is walked with `take` and these.
    Route route{};
    std::vector<Shared<Take>> moreTakes{};
    /// Whether the route ends wherever the next strip begins, if a pin decides that.
    bool tied = true;

    bool isRoute() const { return !route.empty(); }

    /// All that it plays, or may walk with.
    std::vector<Shared<Take>> takes() const;

    double end() const { return start + length; }

    TimeSpan span() const { return {start, end()}; }

    bool loopsAt(Looping side) const { return looping == side || looping == Looping::Both; }

    /// The second of the clip at a scene time, before and after the time curve; and the reverse of the latter.
    double unwarpedAt(double time) const { return offset + (time - start) * speed; }

    double clipTimeAt(double time) const { return warped(unwarpedAt(time)); }

    double sceneTimeOf(double clipTime) const;
    double warped(double seconds) const;

    /// The scene times between which it would play its clip once.
    TimeSpan clipSpan() const { return {sceneTimeOf(0), sceneTimeOf(take->duration())}; }

    /// Whether it is all of its clip, as it is.
    bool isPlain() const;

    bool operator==(const Strip&) const = default;
};

/// Their starts increase, and so do their ends. Those that overlap cross-fade.
using Strips = std::vector<Strip>;

/// All of a clip, from a scene time on.
Strip plainStrip(const Clip& clip, double start);
/// The strip with this route, and as long as that takes.
Strip routeStrip(Strip strip, Route route);
/// Other ends in scene time, with the motion staying where it is. An end that is moved beyond the clip loops it.
/// A route keeps its ends, and gets more or less time.
Strip trimmedStrip(Strip strip, TimeSpan ends);
/// The same frames at another speed, within the limits.
Strip spedStrip(Strip strip, double speed);
/// With the ends that the user gave it, before Marey moved them to match its neighbours.
Strip unmatchedStrip(Strip strip);
/// The same frames backwards.
Strip reversedStrip(Strip strip);
/// Its time curve with a further point on it, between two that hold its ends; and that point's place, unless one is
/// there.
std::pair<std::vector<WarpPoint>, std::optional<int>> withWarpPoint(const Strip& strip, double at);
/// The part until one scene time, and the part from another. A pin goes with its moment.
std::array<Strip, 2> partedStrip(const Strip& strip, double until, double from);
/// Adds a strip where it stands. It pushes along those that it covers, and parts one that it lies within.
void layOver(Strips& strips, const Strip& strip);
/// Moves the strips from `first` on.
void shiftStrips(Strips& strips, int first, double seconds);

/// Where `next` takes over: their overlap, or else, from a held pose, its first moments.
TimeSpan fadeBetween(const Strip& first, const Strip& next);

/// Throws unless the strips are in order, within their rows' ranges, and have frames and sound time curves.
void checkStrips(const Strips& strips);

} // namespace marey
