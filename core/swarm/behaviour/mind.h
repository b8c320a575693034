#pragma once

#include "core/swarm/flight/plane.h"
#include "core/swarm/navigation/wayfinder.h"

namespace marey::solver {

/// Where a boid stands in its swarm's table of states. Times are the solver's steps.
struct Mood {
    int state = 0;
    int stateBefore = 0;
    /// It went into its state at the end of the last step.
    bool isFresh = false;
    /// From when its time in the state counts: for one that flies, once it has landed or is up again.
    int settledAt = 0;
    /// The state that it is about to go into, or −1; by which transition, and when.
    int next = -1;
    int nextBy = -1;
    int nextAt = 0;
    /// A bit for each transition: whether it is in that one's zone, or near its object.
    std::uint64_t cuesHeld = 0;
};

/// How far a boid has come with an errand.
struct Quest {
    /// The first state that has the errand, or −1 before any.
    int errand = -1;
    /// Its place in the list of targets, and how many it has been to.
    int goal = 0;
    int visits = 0;
    /// Where its way ends, once that is known, and where the target stood then.
    std::optional<Destination> destination{};
    Vec3f targetPlace = Vec3f::Zero();
    /// With the next one last.
    std::vector<Vec3f> corners{};
    /// How far from its destination it stopped, if it has; and the step on which it goes on.
    std::optional<float> stoppedAt{};
    int leavesAt = 0;
    /// In a stream: the nearest point of the line, or −1; and how far it keeps to the left of that, and above.
    int along = -1;
    Vec2f lane = Vec2f::Zero();
};

/// What a solid body has chosen to do until it next looks about.
struct Plan {
    Vec2f way = Vec2f::UnitX();
    float speed = 0;
};

/// All that is kept of a directed boid beside its columns. Only its own thread touches it during a step.
struct Mind {
    Mood mood{};
    Quest quest{};
    bool isPresent = true;
    bool isFromASource = false;
    bool isInASink = false;
    /// It came to its goal, or to the ground, in this step.
    bool hasJustArrived = false;
    /// From the middle of where the swarm started, or from that of its source.
    Vec3f startOffset = Vec3f::Zero();
    /// The step on which it stops trying to land.
    int givesUpAt = 0;

    /// Of a solid body: the way that it last wished to go, or zero.
    Vec2f wanted = Vec2f::Zero();
    float rank = std::numeric_limits<float>::max();
    /// While it steps back for someone: the way, and the step on which it stops.
    Vec2f retreat = Vec2f::Zero();
    int retreatsUntil = 0;
    std::optional<Plan> plan{};
    /// Seconds for which it has been held up; and from 0 to 1, how far it turns off its way to get round.
    float waited = 0;
    float detour = 0;
    /// Seconds for which it has been held up at a narrow place, though nobody near it should go first.
    float stalled = 0;
    /// The height of the ground under it, and how much that has lately risen or fallen in a metre.
    float footing = 0;
    float steepness = 0;
};

/// What a boid would do if nobody were in its way.
struct Wish {
    /// Of unit length. One that stands faces this way.
    Vec3f way;
    float speed;
    /// How far there is to go that way.
    float reach = std::numeric_limits<float>::max();
    /// It is bound for somewhere, and not just milling about.
    bool isBound = false;
    /// All of the way that is left, in metres. Whoever has less goes first.
    float rank = std::numeric_limits<float>::max();
    bool keepsLane = false;
    /// From 0 to 1: how much it would rather have room than get on.
    float yielding = 0;
    /// It stands in line, and does not look for ways round.
    bool queues = false;
};

} // namespace marey::solver
