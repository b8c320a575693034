#pragma once

#include "core/swarm/kernels/box_tree.h"

#include <optional>

// All that the kernels read in one step, as plain numbers: metres, seconds and radians.
namespace marey::solver {

/// A grid that repeats through all of space, so it needs no bounds. Boids that share a cell from afar only add
/// candidates, which the test of their distance drops.
struct CellLayout {
    /// Cells are one neighbour radius high and deep, and this many to a radius along X.
    static constexpr int slices = 4;

    float cellsPerMetre = 1;
    /// Each side has 2 to this power of cells. X varies fastest, so a row's cells lie together.
    std::array<int, 3> bits{};

    int side(int axis) const { return 1 << bits[axis]; }

    int cellCount() const { return 1 << (bits[0] + bits[1] + bits[2]); }
};

/// The whole flock as the step found it, sorted by cell.
struct SortedFlock {
    CellLayout layout;
    /// Only the positions and the velocities.
    BoidColumns boids;
    /// Each boid's cell; and for each cell where its boids begin, and last their number.
    const std::uint32_t* cells;
    const std::uint32_t* starts;
};

struct Sight {
    float radius;
    float personalSpace;
    /// cos·|cos| of half the field of view.
    float viewCosine;
    int mostNeighbours;
};

/// How the boids of one state steer. The weights turn each rule's sum into an acceleration.
struct Behaviour {
    float separation = 0;
    float alignment = 0;
    float cohesion = 0;
    float wander = 0;
    float cruise = 0;
    float minSpeed = 0;
    float maxSpeed = 0;
    float cruiseSpeed = 0;
    /// The tangent of the steepest climb.
    float maxSlope = 0;
    /// 1 if it keeps off the ground, and 0 if it is on its way there or back.
    float flies = 0;
    /// 1 if it keeps to the swarm's own bounds, and 0 if it has a goal, which may lie beyond them.
    float staysHome = 1;
};

/// A boid heeds the nearest of the points.
struct PullPoints {
    std::vector<Triple> points;
    /// In m/s²; negative to repel.
    float strength;
    float radius;
};

/// The rules of one step that hold for every state.
struct Rules {
    Sight sight;
    /// If given, these stand for the neighbours' centre and mean velocity.
    std::optional<Triple> centre{};
    std::optional<Triple> meanVelocity{};
    /// How far the wish goes toward the rules' sum.
    float reaction = 1;
    std::vector<PullPoints> pulls{};
    /// Since the flight began, pre-roll included.
    float time = 0;
    std::uint32_t seed = 0;
    std::uint32_t step = 0;
    bool hasUrges = false;
};

struct StepLimits {
    float seconds;
    float minSpeed;
    float maxSpeed;
    /// In one step: the velocity's change in m/s, and the angles'.
    float maxChange;
    float maxTurn;
    float cosMaxTurn;
    float sinMaxTurn;
    float maxBankChange;
    float maxPitchChange;
    float bankingFactor;
    float maxBank;
    float pitchingFactor;
    float minPitch;
    float maxPitch;
    bool planar;
};

/// What an escape may count on, however the limits are keyed from here on.
struct EscapeLimits {
    /// In one step: the velocity's change, and the tangent of half the turn.
    float change = 0;
    float halfTurn = 0;
    /// Whether a boid that flies may stop.
    bool mayStop = false;
    /// Whether boids land, and so may leave their enclosures downward.
    bool lands = false;
    /// The ground, if boids avoid it at one level throughout.
    std::optional<float> ground{};
};

/// A Ball stands for whatever is too small for its shape to matter.
enum class PieceShape : std::uint8_t { Ball, Box, Ellipsoid, Cylinder, Triangle };

/// A convex shape.
struct Piece {
    PieceShape shape = PieceShape::Ball;
    Triple centre{};
    /// Of a ball around all of it that boids can meet.
    float radius = 0;
    float strength = 1;
    /// Its own axes in the scene; for a triangle, its corners, counted from the centre.
    std::array<Triple, 3> axes{};
    /// For a triangle, its unit normal, or zero if it has no area.
    Triple halfSize{};
    /// It is the swarm's own bounds.
    bool isHome = false;
};

/// Shapes that boids steer by.
struct Scenery {
    /// What they keep out of, in the tree's order.
    std::vector<Piece> solids{};
    BoxTree tree{};
    /// What they stay inside: boxes, ellipsoids and cylinders.
    std::vector<Piece> enclosures{};
};

/// The room that a body needs around its middle.
struct Berth {
    float aside = 0;
    /// Further, where it stops.
    float ahead = 0;
};

struct Step {
    SortedFlock flock;
    Rules rules;
    /// One for each state, or two if boids land: see behaviourOf.
    std::vector<Behaviour> behaviours;
    StepLimits limits;
    EscapeLimits escape;
    /// Boids steer by both, but only what is still stops them.
    const Scenery* still;
    const Scenery* moving;
    /// The level that flying boids steer away from.
    std::optional<float> ground{};
    Berth berth{};
};

} // namespace marey::solver
