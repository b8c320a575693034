#pragma once

#include "core/skeleton/walker.h"
#include "core/swarm/flight/flight_params.h"

// What a director tells a swarm: where to go, and what to do when.
namespace marey {

enum class GoalMode : std::uint8_t { Gather, Formation, Opposite, Stream };
enum class GoalOrder : std::uint8_t { Once, Round, Random };
enum class Cue : std::uint8_t { After, At, Enters, Near, Arrives, Neighbour };

struct FurtherGoal {
    static const ParamTable<FurtherGoal>& params();

    NodeRef goal{};

    bool operator==(const FurtherGoal&) const = default;
};

/// What a state multiplies the swarm's parameters of these names by.
struct StateFactors {
    static const ParamTable<StateFactors>& params();

    double minSpeed = 1;
    double maxSpeed = 1;
    double separation = 1;
    double alignment = 1;
    double cohesion = 1;
    double wander = 1;
    double goalStrength = 1;

    bool operator==(const StateFactors&) const = default;
};

struct BoidState {
    static const ParamTable<BoidState>& params();

    QString name{};
    /// sRGB.
    Vec3 colour = Vec3(0.35, 0.65, 1);
    StateFactors factors{};
    bool grounded = false;
    NodeRef goal{};
    GoalMode goalMode = GoalMode::Gather;
    NodeRef faces{};
    Gesture gesture = Gesture::AtEase;

    bool operator==(const BoidState&) const = default;
};

struct Transition {
    static const ParamTable<Transition>& params();
    static constexpr int most = 60;

    /// States, by their names. Without one, it leads from any other, or back to the one before.
    QString from{};
    QString to{};
    Cue cue = Cue::After;
    double seconds = 5;
    double frame = 0;
    NodeRef object{};
    double distance = 3;
    double chance = 1;
    double delay = 0;

    bool operator==(const Transition&) const = default;
};

struct Directions {
    static const ParamTable<Directions>& params();

    NodeRef goal{};
    GoalMode goalMode = GoalMode::Gather;
    double streamWidth = 4;
    std::vector<FurtherGoal> goals{};
    GoalOrder goalOrder = GoalOrder::Once;
    double goalWait = 0;
    double startPresent = 0;

    std::vector<BoidState> states{};
    std::vector<Transition> transitions{};

    bool solid = true;
    bool walksTheSet = true;
    bool avoidsCameras = false;
    double together = 0;

    /// The place of the state with this name.
    std::optional<int> findState(const QString& name) const;

    bool operator==(const Directions&) const = default;
};

/// Throws if two states have one name, or a transition names none.
void checkDirections(const Directions& directions);

/// With at least one state. If the boids `land`, the landing's parameters add a state, and as the last transitions:
/// down to it, up after a rest, and up in a fright.
Directions withImpliedStates(Directions directions, const FlightParams& params, bool land);

/// A colour that tells the state at this place from its neighbours.
Vec3 stateColour(int place);

/// Walkers that keep together, by their numbers.
struct Party {
    int first;
    int size;
};

/// Of `count` boids, the share `together` are in twos and threes.
Party partyOf(int boid, int count, int seed, double together);

} // namespace marey
