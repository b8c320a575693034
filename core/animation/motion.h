#pragma once

#include "core/animation/strip.h"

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

    /// Beyond an end that does not loop, it holds.
    Pose poseAt(double time, Looping looping) const;
    /// Which foot points are planted, in the order of FootPoint.
    std::bitset<4> plantedAt(double time, Looping looping) const;
    /// The way that it goes around that time, without the sway of its steps; zero where it hardly travels.
    Vec3 courseAt(double time, Looping looping) const;

    /// The height at which its feet mostly stand.
    double floor() const { return floor_; }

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
    std::optional<Loop> makeLoop() const;

    std::shared_ptr<const Rig> rig_;
    Take take_;
    PoseTable table_;
    std::vector<std::bitset<4>> planted_;
    double floor_ = 0;
    /// From start to end if it goes straight; otherwise zero.
    Vec3 course_ = Vec3::Zero();
    mutable std::once_flag looped_;
    mutable std::optional<Loop> loop_;
};

/// A strip with its motion, in the clip's own space. Times are scene seconds.
struct PlayedStrip {
    PlayedStrip(const std::shared_ptr<const Rig>& rig, Strip played)
        : strip(std::move(played)), motion(Motion::of(rig, strip)) {}

    /// The strip holds its first and last pose beyond its ends.
    double clipTimeAt(double time) const { return strip.clipTimeAt(std::clamp(time, strip.start, strip.end())); }

    Pose operator()(double time) const { return motion->poseAt(clipTimeAt(time), strip.looping); }

    Strip strip;
    std::shared_ptr<const Motion> motion;
};

} // namespace marey
