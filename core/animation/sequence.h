#pragma once

#include "core/animation/motion.h"

namespace marey {

/// Strips, placed and joined, ready to play at any scene time. A pose costs the same however many there are.
///
/// Each strip goes on from the one before. Those before the first pinned one lead up to it; between two pins, the way
/// is bent and stretched to arrive. A route stays where it was drawn: it sets off from the strip before it, and no pin
/// after it moves what came before.
class Sequence {
public:
    /// On a layer, nothing of one strip lasts through a gap into the next.
    enum class Gaps : std::uint8_t { Held, Silent };

    /// There must be a strip. Routes are walked on `ground`. Throws as Motion::of does.
    Sequence(std::shared_ptr<const Rig> rig, const Strips& strips, Gaps gaps = Gaps::Held, const Ground& ground = {});

    TimeSpan span() const { return {strips_.front().played.strip.start, strips_.back().played.strip.end()}; }

    int size() const { return countOf(strips_); }

    Pose poseAt(double time) const;
    /// In scene seconds.
    Contacts contacts() const;

    /// For a layer: how much its strips count at a time, and when those that overlap there began.
    std::pair<double, double> presenceAt(double time) const;

    /// A strip's position and heading rows, as a pin at this second of its clip would have them.
    std::pair<Vec3, double> pinFor(int strip, double clipTime) const;

    /// Of a strip that loops, the cycle in seconds of its clip; empty for any other, or if it has none.
    std::optional<TimeSpan> cycleOf(int strip) const { return strips_[strip].cycle; }

    /// Whether a strip loops in place of the stop that its clip ends with.
    bool skipsStop(int strip) const {
        return strips_[strip].cycle && strips_[strip].played.strip.loopsAt(Looping::End) &&
               strips_[strip].played.motion->endsInStop();
    }

    /// Null unless that strip is a route.
    const WalkPlan* planOf(int strip) const { return strips_[strip].played.motion->plan(); }

    /// Whether a route ends at a pinned strip's beginning.
    bool isTied(int strip) const { return strips_[strip].tie.has_value(); }

    /// Metres that the way to a pinned strip is stretched or shortened by.
    double detourTo(int strip) const { return strips_[strip].detour; }

private:
    struct Placed {
        PlayedStrip played;
        TimeSpan fade{};
        /// Where it goes on from the strip before, as if none were pinned; and what pins make of that after its fade.
        Affine chained = Affine::Identity();
        Affine pinning = Affine::Identity();
        /// From the start of the first to the end of the last of the strips that touch it, or each other.
        TimeSpan run{};
        double detour = 0;
        std::optional<TimeSpan> cycle{};
        /// Of a route that is tied: where a pin puts the next strip.
        std::optional<Affine> tie{};
    };

    /// What puts a strip where the one before it is, in that one's own space.
    Affine linkTo(int strip) const;
    /// Where the first pin from a strip on puts that strip; empty if a route comes first, or there is none.
    std::optional<Affine> leadingUp(int strip) const;
    void placeAll(const Ground& ground);
    void walkRoute(int strip, const Ground& ground);
    /// `last` is the pinned strip or the route before it.
    void followPin(int strip, std::optional<int> last);
    void bake();
    PoseSource chainedSource(int strip) const;
    /// The last strip whose fade is over.
    int stripAt(double time) const;
    Affine pinningAt(double time) const;

    std::shared_ptr<const Rig> rig_;
    std::vector<Placed> strips_;
    std::vector<Detour> detours_;
    /// In order, without overlap. They play in place of the strips.
    std::vector<PoseTable> joins_;
};

/// `next` follows `first` from where and how that stands, joined as strips are. Another skeleton is retargeted. Without
/// a fade, in seconds, Marey chooses one.
Take appendedTake(const Take& first, const Take& next, std::optional<double> fade = {});

/// A whole clip as a new strip, without a rest pose at its start.
Strip newStrip(const Clip& clip, double start);

} // namespace marey
