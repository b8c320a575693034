#pragma once

#include "core/keys/track.h"

namespace marey {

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

/// A swarm's keys.
struct Flight {
    /// Scene seconds, increasing: one for each pose.
    SharedArray<double> times{};
    /// Each has every boid.
    std::vector<SharedArray<BoidKey>> poses{};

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

    BoidKey operator[](int boid) const;
    /// Of at most a thousand boids, which bounds the cost of a camera that follows it.
    Vec3 centre() const;

private:
    struct Part {
        const BoidKey* boids;
        float weight;
    };

    std::vector<Part> parts_;
    int size_;
};

} // namespace marey
