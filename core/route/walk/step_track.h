#pragma once

#include "core/route/journey.h"
#include "core/route/walk/step_search.h"

namespace marey {

/// One frame of a walk, before it is put on its line.
struct TrackedFrame {
    /// Its way is the metres along the line, and its bearing the sum of the turns that the clips make by themselves.
    GaitFrame gait;
    /// What the clips' strides are multiplied by.
    double stretch = 1;
    /// How much of it is the idle.
    double resting = 0;
};

/// A piece as it is played.
struct PlayedStep {
    GaitPiece piece;
    /// Seconds from the route's start.
    TimeSpan span;
};

/// The chosen steps and the rests between them, cross-faded and timed. It counts in ticks, which are the clips' frames
/// laid end to end. It refers to the rig and the gaits.
class StepTrack {
public:
    StepTrack(const Rig& rig, const GaitSet& gaits) : rig_(rig), gaits_(gaits) {}

    /// Stands until a time.
    void addRest(double until);
    /// Covers one of a journey's runs, whose waypoints are even.
    void addRun(const Route& route, const Journey& journey, FrameRange run, std::span<const ChosenStep> steps);
    /// Gives each tick its time. Call it once, before the functions below.
    void finish();

    TrackedFrame frameAt(double time) const;
    std::vector<PlayedStep> steps() const;

private:
    /// A clip that takes over, and plays on from there.
    struct Cue {
        int clip;
        /// The tick of its frame 0.
        int origin;
        FrameRange fade;
    };

    struct Tick {
        double distance = 0;
        double bearing = 0;
        double stretch = 1;
    };

    /// A moment of a clip, and how much it counts.
    struct Share {
        const GaitClip* clip;
        double frame;
        double weight;
        /// What that grows by in a tick.
        double growth;
    };

    int now() const { return countOf(ticks_) - 1; }

    void addCue(int clip, int origin, FrameRange fade);
    /// Returns the tick on which each step begins, then that on which the last ends, and then that on which all does.
    std::vector<int> addCues(std::span<const ChosenStep> steps, bool fromRest, bool toRest);
    void addTicks(std::span<const ChosenStep> steps, std::span<const int> begins, double metres);
    void addDeadline(int tick, double time);
    std::vector<Share> sharesAt(double tick) const;
    /// The way and the turn from a tick to the next, in the take's unit and in radians.
    Vec2 changeAfter(int tick) const;

    const Rig& rig_;
    const GaitSet& gaits_;
    std::vector<Cue> cues_;
    std::vector<Tick> ticks_{{}};
    std::vector<Deadline> deadlines_;
    /// Seconds at the last of those.
    double timed_ = 0;
    /// The ticks at which it sets off or stops without a clip that shows how.
    std::vector<int> madeUp_;
    std::vector<double> times_;
    std::vector<std::pair<GaitPiece, int>> begun_;
};

} // namespace marey
