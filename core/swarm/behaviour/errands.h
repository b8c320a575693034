#pragma once

#include "core/swarm/behaviour/moment.h"

namespace marey::solver {

/// Leads one boid on the errand of its state, for one step.
class Guide {
public:
    /// Only solid bodies have a wayfinder.
    Guide(const Moment& moment, const Wayfinder* wayfinder, const Boid& boid, Mind& mind);

    /// Moves its quest on. Empty if it has no errand, or for one that flies, none yet.
    std::optional<Wish> lead();

private:
    Wish visit();
    Wish stream();

    const Sighting& target() const { return moment_.targets[errand_.targets[quest_.goal]]; }

    Approach approach() const { return moment_.script().targets[errand_.targets[quest_.goal]].approach; }

    bool hasOwnSpot() const { return errand_.mode == GoalMode::Formation || errand_.mode == GoalMode::Opposite; }

    bool isLastGoal() const { return errand_.order == GoalOrder::Once && quest_.goal + 1 == countOf(errand_.targets); }

    /// The room that each takes up where they gather, in metres across.
    float spacing() const;
    float pace() const;
    Vec3f toward(const Vec3f& place) const;
    Destination destination() const;
    bool hasCome(const Destination& end, float distance) const;
    void stopAt(float distance, bool arrives);
    void goOn();
    void findNearestOfLine();
    void findWay(const Vec3f& end);
    Wish along(const Vec3f& end, float speed) const;

    const Moment& moment_;
    const Wayfinder* wayfinder_;
    Boid boid_;
    Mind& mind_;
    Quest& quest_;
    const Errand& errand_;
    /// Whose random choices it shares.
    int leader_;
    Vec3f place_;
};

} // namespace marey::solver
