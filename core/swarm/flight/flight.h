#pragma once

#include "core/keys/track.h"

namespace marey {

using Vec2f = Eigen::Vector2f;
using Vec3f = Eigen::Vector3f;

/// One boid at one moment, in scene space. Heading counts on past a full turn, so that keys blend.
struct BoidKey {
    Vec3f position = Vec3f::Zero();
    /// Degrees: counter-clockwise from +X seen from above, nose up, and leaning left.
    float heading = 0;
    float pitch = 0;
    float bank = 0;
    float speed = 0;

    /// This key, plus `weight` times the way from one key to another.
    BoidKey plus(float weight, const BoidKey& from, const BoidKey& to) const {
        return {position + weight * (to.position - from.position), heading + weight * (to.heading - from.heading),
                pitch + weight * (to.pitch - from.pitch), bank + weight * (to.bank - from.bank),
                speed + weight * (to.speed - from.speed)};
    }

    /// For a model that faces +X with +Y up.
    Eigen::Matrix3f rotation() const;
    bool operator==(const BoidKey&) const = default;
};

static_assert(sizeof(BoidKey) == 28);

/// What a boid is doing at one key.
class BoidStatus {
public:
    static constexpr int mostStates = 32;

    static BoidStatus absent() { return {absentBit, false}; }

    BoidStatus() = default;

    BoidStatus(int state, bool landed) : bits_(static_cast<std::uint8_t>(state | (landed ? landedBit : 0))) {}

    /// Its place in the swarm's table.
    int state() const { return bits_ % mostStates; }

    /// It is one that flies, and has come down.
    bool isLanded() const { return (bits_ & landedBit) != 0; }

    bool isPresent() const { return (bits_ & absentBit) == 0; }

    bool operator==(const BoidStatus&) const = default;

private:
    static constexpr int landedBit = 64;
    static constexpr int absentBit = 128;

    std::uint8_t bits_ = 0;
};

/// A swarm's keys.
struct Flight {
    /// Scene seconds, increasing: one for each pose.
    SharedArray<double> times{};
    /// Each has every boid.
    std::vector<SharedArray<BoidKey>> poses{};
    /// One for each pose; or none, if every boid is always present and in the first state.
    std::vector<SharedArray<BoidStatus>> statuses{};

    BoidStatus status(int key, int boid) const { return statuses.empty() ? BoidStatus() : (*statuses[key])[boid]; }

    /// The last pose that is no later than `seconds`, or else the first.
    int keyHeldAt(double seconds) const { return std::max(firstKeyAfter(seconds) - 1, 0); }

    /// The share of a span for which a boid's status is one that `holds`.
    double shareOf(int boid, TimeSpan span, const std::function<bool(BoidStatus)>& holds) const;

    /// The share of all boids that is in each state at a key, from a sample.
    std::array<double, BoidStatus::mostStates> stateShares(int key) const;
    /// How many boids are there at once, at most, on a sample of its keys.
    int mostPresent() const;

    Flight withoutFirstKeys(int count) const;

    double time(int key) const { return (*times)[key]; }

    /// The first pose later than `seconds`, or their count.
    int firstKeyAfter(double seconds) const;

    int boidCount() const { return poses.empty() ? 0 : countOf(*poses.front()); }

    bool operator==(const Flight&) const = default;
};

/// The flock at one time, as a blend of up to four of its poses. It points into them, so they must outlive it.
class FlockPose {
public:
    /// The flight must have a pose.
    FlockPose(const Flight& flight, Interpolation tweener, double time);

    int size() const { return size_; }

    /// One that is absent stays where it was last seen.
    BoidKey operator[](int boid) const;

    BoidStatus status(int boid) const { return held_.statuses ? held_.statuses[boid] : BoidStatus(); }

    /// Moves one boid aside from its keys.
    void nudge(int boid, const Vec3f& metres) { nudges_[boid] = metres; }

    Vec3f nudgeOf(int boid) const;

    /// Of those that are present among at most a thousand boids, which bounds the cost of a camera that follows it.
    Vec3 centre() const;

private:
    struct Part {
        const BoidKey* boids;
        /// Null if the flight has none.
        const BoidStatus* statuses;
        float weight;
    };

    BoidKey keyed(int boid) const;

    std::vector<Part> parts_;
    /// The keys to either side, weighted as a straight blend, for a boid that has just come or is about to go.
    Part held_{};
    Part next_{};
    std::map<int, Vec3f> nudges_;
    int size_;
};

} // namespace marey
