#pragma once

#include "core/swarm/behaviour/director.h"
#include "core/swarm/flight/interiors.h"
#include "core/swarm/solver/grid.h"

#include <oneapi/tbb/enumerable_thread_specific.h>

namespace marey::solver {

/// One swarm in the solver: its boids, stepped through time, and the keys laid so far.
class Flock {
public:
    /// The inputs must outlive it. Its solid bodies start clear of those of the `earlier` flocks of its group.
    Flock(const FlightInputs& inputs, std::span<const Flock> earlier);

    bool isDone() const { return step_ >= inputs_->fixed().stepCount(); }

    int steps() const { return step_; }

    double time() const { return inputs_->fixed().stepTime(step_); }

    /// Over all boids and steps so far.
    double meanNeighbours() const;

    /// Takes one step. `group` has the flocks that pulls and targets may refer to.
    void advance(std::span<const Flock> group);

    /// How many of the keys that it has are earlier than a time, and how many later.
    int keysBefore(double time) const;
    int keysAfter(double time) const;

    /// The keys laid so far, and not dropped.
    Flight flight() const { return {times_, poses_, statuses_}; }

    /// Null unless its bodies are solid.
    std::shared_ptr<const WalkableGround> ground() const { return director_ ? director_->ground() : nullptr; }

    std::vector<NodeRef> unreachable() const { return director_ ? director_->unreachable() : std::vector<NodeRef>(); }

    void dropFirstKeys(int count);

private:
    /// What a thread reuses from block to block.
    struct Workspace {
        ColumnStore<Scratch> scratch{boidsPerBlock};
        Worklists lists;
    };

    /// A pose whose time falls within the step that is about to be taken, and how far into it.
    struct DueKey {
        std::vector<BoidKey> pose;
        float part;
    };

    Block blockAt(const BoidColumns& boids, int first, int count);
    /// All but the sorted flock.
    Step stepNow(std::span<const Flock> group);
    std::vector<PullPoints> pullsNow(std::span<const Flock> group) const;
    /// Of one boid, or with objectNode of those that stand for the flock.
    std::vector<Triple> pointsOf(int node) const;
    Company companyIn(std::span<const Flock> group) const;
    /// Readies the rows from `first` on, which have been filled from outside, and finds every boid's cell.
    void adoptRows(const Step& step, int first);
    /// Steers and moves a block, and returns how many neighbours it heeded.
    int moveBlock(const Step& step, const Block& block, std::span<DueKey> due);
    /// Over all blocks, in their order.
    BlockSummary summary() const;
    std::vector<DueKey> keysDue();
    /// The intents of those that land, rest, take off or are inside an obstacle.
    void overruleIntents(const Step& step, const Block& block);
    void lay(std::vector<BoidKey> pose);

    const FlightInputs* inputs_;
    /// Of the boids that are present, which fill the first rows.
    int count_;
    std::optional<Terrain> terrain_;
    PerStep<EscapeLimits> escapeLimits_;
    bool boundsAreWalls_;
    SceneryBuilder builder_;
    Scenery still_;
    Scenery moving_;
    Interiors interiors_;
    Interiors movingInteriors_;
    /// Null for a swarm that only flocks.
    std::unique_ptr<Director> director_;

    /// The boids, and where the next step puts them.
    ColumnStore<Column> boids_;
    ColumnStore<Column> nextBoids_;
    FlockGrid grid_;
    /// That of the cells which the boids have been given.
    CellLayout layout_;
    std::vector<BlockSummary> summaries_;
    tbb::enumerable_thread_specific<Workspace> workspaces_;

    int step_ = 0;
    std::uint64_t neighbours_ = 0;
    int keysLaid_ = 0;
    /// The memory of the next key.
    std::vector<BoidKey> sparePose_;
    /// If boids come and go: where each was last seen.
    std::vector<BoidKey> lastSeen_;
    std::vector<double> times_;
    std::vector<SharedArray<BoidKey>> poses_;
    std::vector<SharedArray<BoidStatus>> statuses_;
};

} // namespace marey::solver
