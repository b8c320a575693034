#pragma once

#include "core/swarm/behaviour/moment.h"

namespace marey::solver {

/// The bodies and the walls around one solid body. A thread reuses it from one to the next.
class Surroundings {
public:
    /// In metres: how far a body heeds others in every step, and how far it looks in this one.
    struct Reach {
        float near = 0;
        float far = 0;
    };

    /// All within reach on the body's own storey, and all that it could meet before it can stand.
    void gather(const Moment& moment, const Body& self, Reach reach, bool staysHome);

    const Body& self() const { return *self_; }

    /// The near ones.
    std::span<const Body* const> bodies() const { return bodies_; }

    std::span<const Body* const> fartherBodies() const { return farther_; }

    /// Whether it is of the same swarm. Those of others, and passers, are numbered apart.
    bool isKin(const Body& other) const { return own_->find(other.id) == &other; }

    bool hasWalls() const { return !walls_.empty(); }

    /// How far its middle can go one way before it meets a wall, up to `most`.
    float roomToWalls(const Vec2f& way, float most) const;

    /// The most speed, on a new course, after which it can still stop clear of everything, whatever those that keep to
    /// the same rule do. Negative if it may not even turn that way.
    float safeSpeed(const Vec2f& course) const;

private:
    /// Half of the gap between two claims is each one's to take: all that lies within `room` along `normal`.
    struct Share {
        Vec2f normal;
        float room;
    };

    /// Unless its claim is surely further than `play` from this one's.
    void addShareWith(const Body& other, float play);

    const Body* self_ = nullptr;
    const Crowd* own_ = nullptr;
    Brakes brakes_{};
    std::vector<const Body*> bodies_;
    std::vector<const Body*> farther_;
    std::vector<Share> shares_;
    /// Counted from its place.
    std::vector<Segment> walls_;
};

/// How far a ray from the origin goes before it is within `radius` of a centre; very far if it never is, or leaves.
inline float roomToDisc(const Vec2f& way, const Vec2f& centre, float radius) {
    const float ahead = centre.dot(way);
    const float half = radius * radius - (centre.squaredNorm() - ahead * ahead);
    return ahead > 0 && half > 0 ? std::max(ahead - std::sqrt(half), 0.0F) : std::numeric_limits<float>::max();
}

} // namespace marey::solver
