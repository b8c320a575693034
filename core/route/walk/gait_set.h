#pragma once

#include "core/route/walk/gait_clip.h"

namespace marey {

using Takes = std::vector<Shared<Take>>;

[[noreturn]] void failWithoutSteps();

/// Metres a second at which people with such legs break into a run.
double breakingSpeed(const Rig& rig);

/// The pieces that some takes and their mirror images give on one figure, and how well each can follow another.
class GaitSet {
public:
    /// Seconds of a take that are used.
    static constexpr double longestTake = 60;

    struct Source {
        std::shared_ptr<const GaitClip> clip;
        /// Its place among the takes; -1 for Marey's own idle.
        int take;
        bool mirrored;
    };

    /// The same takes on the same figure give the same set. Throws if the figure cannot walk, or they have no steps.
    static std::shared_ptr<const GaitSet> of(const std::shared_ptr<const Rig>& rig, const Takes& takes);
    GaitSet(const std::shared_ptr<const Rig>& rig, const Takes& takes);

    /// Whether a take could be walked with by itself. Throws if the figure cannot walk, or play it.
    static bool hasSteps(const std::shared_ptr<const Rig>& rig, const Shared<Take>& take);

    const Source& sourceAt(int clip) const { return sources_[clip]; }

    const GaitClip& clipAt(int clip) const { return *sources_[clip].clip; }

    std::span<const GaitPiece> pieces() const { return pieces_; }

    /// The clip that plays at rest: a take that stands, or else Marey's own.
    int idle() const { return idle_; }

    /// How far apart two pieces are where one ends and the other begins. It is 0 if they were captured so, and infinite
    /// if they are on other feet.
    float gapBetween(int piece, int next) const { return gaps_(next, piece); }

    /// The takes that give neither a piece nor the idle.
    std::vector<int> unusedTakes() const;

    /// How high the lowest joints of a planted foot are above the ground, in the take's unit.
    double clearance() const { return clearance_; }

    /// Metres a second: that of the first take that walks, or else that runs.
    double usualSpeed() const { return usual_; }

    /// The least and the most that still look like a gait.
    Limit speeds() const { return speeds_; }

private:
    void measureSpeeds(const Rig& rig);
    void measureGaps();

    std::vector<Source> sources_;
    std::vector<GaitPiece> pieces_;
    Eigen::MatrixXf gaps_;
    int idle_ = 0;
    double clearance_ = 0;
    double usual_ = 0;
    Limit speeds_{limits::magnitude, 0};
};

} // namespace marey
