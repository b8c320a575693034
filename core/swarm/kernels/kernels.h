#pragma once

#include "core/swarm/kernels/step.h"

// The solver's passes over a block of boids, with one boid in each lane. Their results are the same, bit for bit, on
// every instruction set: see lanes_inl.h.
namespace marey::solver {

/// Lists that a thread's kernels reuse.
struct Worklists {
    std::vector<std::uint32_t> found;
    std::vector<std::uint32_t> above;
};

/// Boids that follow each other in the sorted flock. Past its last, it is filled with copies to whole lanes.
struct Block {
    /// Where it begins in the flock; its columns begin there too.
    int first;
    int count;
    BoidColumns boids;
    Columns<Scratch> scratch;
    Worklists& lists;
};

struct BlockSummary {
    Bounds bounds{};
    std::array<double, 3> positionSum{};
    std::array<double, 3> velocitySum{};
};

/// Fills in the sums over each boid's neighbours, and returns how many they all have.
int sumNeighbours(const Step& step, const Block& block);

/// Blends the rules into each wish, overrules that as far as something must be avoided, and fills in the intents.
void steerBoids(const Step& step, const Block& block);

/// Moves each boid with the velocity nearest to its intent that the limits allow and that leaves it an escape, and
/// turns its body to suit.
void moveBoids(const Step& step, const Block& block);

/// In place of that: moves each with just the velocity of its intent, on the course that the scratch has as forward.
void placeBoids(const Step& step, const Block& block);

/// Gives boids that have not moved yet their first escapes.
void findEscapes(const Step& step, const Block& block);

/// Writes each boid's cell, up to whole lanes.
BlockSummary locateBoids(const CellLayout& layout, const Block& block, std::uint32_t* cells);

/// The places in the tree's last level of the boxes that meet this one. They last until the lists are used again.
std::span<const std::uint32_t> boxesMeeting(const BoxTree& tree, const Bounds& box, Worklists& lists);

/// Highway's flags for the instruction sets that the kernels are built for and that this processor has.
std::vector<std::int64_t> kernelTargets();
/// For tests: makes every thread use one of those or, with 0, the best again.
void useKernelTarget(std::int64_t target);

} // namespace marey::solver
