#pragma once

#include "core/swarm/flight/plane.h"

namespace marey::solver {

/// What others see of a boid or a passer, as a step finds it.
struct Body {
    Vec2f place = Vec2f::Zero();
    /// Of unit length.
    Vec2f course = Vec2f::UnitX();
    /// The way that it would go if it could; zero if it wants to stand.
    Vec2f wish = Vec2f::Zero();
    /// Of two that are in each other's way, the lower goes first; and whether it has waited long enough to ask for
    /// that.
    float rank = std::numeric_limits<float>::max();
    bool insists = false;
    float speed = 0;
    /// The height of its middle.
    float level = 0;
    /// Its outline is all within `radius` of a line that reaches `spine` ahead of its place, and as far behind.
    float radius = 0;
    float spine = 0;
    /// How far it would go on if it braked now.
    float stop = 0;
    int id = 0;
    /// The target at which it has stopped, or −1.
    int restsAt = -1;
    /// Otherwise it is a passer.
    bool givesWay = true;

    Vec2f velocity() const { return speed * course; }

    /// The line that its outline covers until it could stand.
    Segment claim() const { return {place - spine * course, place + (spine + stop) * course}; }

    /// Of a disc for it, with the room that it likes to have.
    float comfort() const { return 1.2F * radius + 0.7F * spine; }
};

/// Bodies that can be found by their places, and by their ids.
class Crowd {
public:
    /// Empties it, for about `count` bodies. Searches are quickest if they reach about `cellSize`.
    void reset(int count, float cellSize) {
        for (const Body& body : bodies_)
            rows_[body.id] = -1;
        bodies_.clear();
        index_.reset(count, cellSize);
        extent_ = 0;
    }

    void add(const Body& body) {
        if (body.id >= countOf(rows_))
            rows_.resize(body.id + 1, -1);
        rows_[body.id] = countOf(bodies_);
        bodies_.push_back(body);
        index_.add(body.place);
        extent_ = std::max(extent_, body.radius + body.spine + body.stop);
    }

    /// Null if it is absent.
    const Body* find(int id) const { return id < countOf(rows_) && rows_[id] >= 0 ? &bodies_[rows_[id]] : nullptr; }

    /// The farthest that any claim reaches from its body's place.
    float extent() const { return extent_; }

    /// Visits those whose places are within `reach`.
    template <class Visit>
    void visitNear(const Vec2f& place, float reach, const Visit& visit) const {
        index_.visitNear(place, reach, [&](int row) {
            if ((bodies_[row].place - place).squaredNorm() <= reach * reach)
                visit(bodies_[row]);
        });
    }

private:
    std::vector<Body> bodies_;
    std::vector<int> rows_;
    PlaneIndex index_;
    float extent_ = 0;
};

/// How a body brakes: by `change` metres a second in each step of `seconds`.
struct Brakes {
    float change;
    float seconds;

    /// No less than the way that it covers after this step.
    float stopFrom(float speed) const { return seconds * speed * speed / (2 * change); }

    /// The speed for this step after which it can still stand within `room`.
    float speedWithin(float room) const { return std::sqrt(change * change + 2 * change * room / seconds) - change; }

    /// The speed from which it stops in `room` without haste.
    float easySpeedWithin(float room) const { return std::sqrt(0.5F * change / seconds * std::max(room, 0.0F)); }
};

} // namespace marey::solver
