#pragma once

#include "core/swarm/flight/directions.h"
#include "core/swarm/flight/region.h"

// A swarm's directions as the solver reads them: names are places in lists, and objects are sampled for each step.
namespace marey {

/// What going to a target means.
enum class Approach : std::uint8_t {
    /// Coming up to it.
    Beside,
    /// Getting onto or into a prop, if that can be done, and otherwise up to it.
    Onto,
    /// Filling a zone.
    Within,
    /// Going into a sink, wherever that is nearest.
    Through
};

/// An object that boids go to, face or answer to.
struct Target {
    NodeRef node;
    Approach approach;
    PerStep<Region> region;
    /// If not negative, it is this member of the group as it flies, or one boid of that.
    int swarm = -1;

    bool operator==(const Target&) const = default;
};

/// Where the boids of a state go. It has targets, or a line, or neither.
struct Errand {
    std::vector<int> targets{};
    GoalMode mode = GoalMode::Gather;
    GoalOrder order = GoalOrder::Once;
    double wait = 0;
    /// Evenly spaced points of a route.
    std::vector<Vec3f> line{};
    float width = 0;
    /// The line goes on from its last point to its first.
    bool isLoop = false;

    bool empty() const { return targets.empty() && line.empty(); }

    bool operator==(const Errand&) const = default;
};

struct StateRules {
    StateFactors factors{};
    bool grounded = false;
    Errand errand{};
    /// The first state with the same errand. A boid that changes between those goes on from where it was.
    int firstWithErrand = 0;
    /// A target, or −1.
    int faces = -1;

    bool operator==(const StateRules&) const = default;
};

/// A Transition. A state or a target that it leaves open is −1.
struct StateChange {
    int from;
    int to;
    Cue cue;
    /// How many steps it comes after, or the one that it comes at.
    int steps;
    int target;
    float distance;
    float chance;
    /// In steps.
    float delay;
    /// It holds only while the swarm's `landing` is on.
    bool needsLanding = false;

    bool operator==(const StateChange&) const = default;
};

/// The strength of its region is in boids a second.
struct Spring {
    PerStep<Region> region;
    int state = 0;

    bool operator==(const Spring&) const = default;
};

/// A character, a camera or a frozen walker, which gives way to nobody.
struct Passer {
    /// Its middle, and its mean velocity over the next second.
    Vec3f place;
    Vec3f velocity;
    float radius;

    bool operator==(const Passer&) const = default;
};

struct Script {
    std::vector<StateRules> states{StateRules{}};
    int firstState = 0;
    std::vector<StateChange> changes{};
    std::vector<Target> targets{};
    std::vector<Spring> springs{};
    std::vector<PerStep<Region>> sinks{};
    double startPresent = 0;
    double together = 0;
    /// Only where solid bodies or a change heed them.
    PerStep<std::vector<Passer>> passers{{{}}};

    /// Whether boids come or go.
    bool hasTurnover() const { return !springs.empty() || !sinks.empty(); }

    bool operator==(const Script&) const = default;
};

} // namespace marey
