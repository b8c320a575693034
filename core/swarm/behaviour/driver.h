#pragma once

#include "core/swarm/behaviour/surroundings.h"

namespace marey::solver {

/// Takes one solid body through one step: from what it wishes to a course and a speed that keep it clear.
class Driver {
public:
    Driver(const Moment& moment, Surroundings& around, const Body& self, Mind& mind)
        : moment_(moment), around_(around), self_(self), mind_(mind), party_(moment.partyOf(self.id)) {}

    Plan drive(Wish wish);

private:
    bool isCar() const { return self_.spine > 0; }

    Wish inCompany(Wish wish) const;
    /// Out of the way of a passer that would run into it.
    Wish dodging(Wish wish) const;
    /// Notes a way back, if it stands before someone who should go first and insists.
    void stepBackIfAsked(const Wish& wish);
    /// Off to the right, while it has been held up by those who will not move on.
    Wish withDetour(Wish wish);
    /// The seconds for which it waits for whoever is in its way.
    float patienceFor(const Vec2f& way) const;
    /// Away from those who are very near, and to the right round those who cross.
    Vec2f elbowRoom(const Vec2f& way) const;
    /// The way to face and the speed to go, before its limits.
    Plan wanted(const Wish& wish) const;
    /// The most that it cares to go on its present course.
    float speedAhead(const Wish& wish) const;
    Plan withinLimits(const Plan& wanted) const;

    const Moment& moment_;
    Surroundings& around_;
    const Body& self_;
    Mind& mind_;
    Party party_;
};

} // namespace marey::solver
