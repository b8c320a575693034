#pragma once

#include "core/animation/strip.h"
#include "core/route/walk/walk.h"

#include <bitset>
#include <mutex>

namespace marey {

/// A strip's clip, ready to play on one figure: retargeted, mirrored, reversed and sampled. Times are seconds of the
/// clip.
class Motion {
public:
    /// The same clip on the same figure gives the same motion. Throws, saying why, if it cannot be retargeted or
    /// mirrored.
    static std::shared_ptr<const Motion> of(const std::shared_ptr<const Rig>& rig, const Strip& strip);
    Motion(std::shared_ptr<const Rig> rig, const Strip& strip);
    /// Of a route. The same order gives the same motion. Throws as solvedWalk does.
    static std::shared_ptr<const Motion> of(const WalkOrder& order);
    Motion(std::shared_ptr<const Rig> rig, Walk walk);

    /// Null unless it is a route's.
    const WalkPlan* plan() const { return plan_ ? &*plan_ : nullptr; }

    /// Beyond an end that does not loop, it holds.
    Pose poseAt(double time, Looping looping) const;
    /// Which foot points are planted, in the order of FootPoint.
    std::bitset<4> plantedAt(double time, Looping looping) const;
    /// The way that it goes around that time, without the sway of its steps; zero where it hardly travels.
    Vec3 courseAt(double time, Looping looping) const;

    /// The height at which its feet mostly stand.
    double floor() const { return floor_; }

    /// The same at a time, where that is a whole step higher or lower: a floor that slopes a little must not add up.
    double floorAt(double time, Looping looping) const;
    /// Whether it comes nearly to rest at its end, unlike in its cycle.
    bool endsInStop() const;
    /// Its best cycle; empty if it has none. The first call takes as long as finding it.
    std::optional<TimeSpan> cycle() const;

private:
    /// One cycle with its seam in the middle, which begins and ends as the clip does.
    struct Loop {
        PoseTable table;
        /// From one cycle to the next, the figure turns about `centre` by `turn` radians, and goes by `travel`.
        Vec3 centre;
        double turn;
        Vec3 travel;
        double seam;
    };

    /// The loop, if that is what plays at this time.
    const Loop* loopAt(double time, Looping looping) const;
    void findFootholds(const Take& take);
    /// If all of it is one cycle, with or without its first frame again at its end: the cycle's seconds.
    std::optional<double> ownPeriod() const;
    std::optional<Loop> makeLoop() const;
    /// How many cycles after the loop's first a time is, counted from seam to seam.
    static double roundsAt(const Loop& loop, double time);
    int frameAt(double time) const;

    std::shared_ptr<const Rig> rig_;
    /// As it was given. Its cycle is looked for there, so that it is the same on any figure.
    Shared<Take> source_;
    bool reversed_;
    PoseTable table_;
    std::vector<std::bitset<4>> planted_;
    /// For each frame, the height of the lowest planted sole, then or last.
    std::vector<double> soles_;
    double floor_ = 0;
    /// From start to end if it goes straight; otherwise zero.
    Vec3 course_ = Vec3::Zero();
    mutable std::once_flag looped_;
    mutable std::optional<Loop> loop_;
    std::optional<WalkPlan> plan_;
};

/// A strip with its motion, in the clip's own space. Times are scene seconds.
struct PlayedStrip {
    /// A route's motion depends on its neighbours, and is left null.
    PlayedStrip(const std::shared_ptr<const Rig>& rig, Strip played)
        : strip(std::move(played)), motion(strip.isRoute() ? nullptr : Motion::of(rig, strip)) {}

    /// The strip holds its first and last pose beyond its ends.
    double clipTimeAt(double time) const { return strip.clipTimeAt(std::clamp(time, strip.start, strip.end())); }

    double floorAt(double time) const { return motion->floorAt(clipTimeAt(time), strip.looping); }

    Pose operator()(double time) const { return motion->poseAt(clipTimeAt(time), strip.looping); }

    Strip strip;
    std::shared_ptr<const Motion> motion;
};

/// Throws, saying why, if the figure cannot play the strip. It solves no route.
void checkPlayable(const std::shared_ptr<const Rig>& rig, const Strip& strip);

} // namespace marey
