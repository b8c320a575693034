#pragma once

#include "core/swarm/behaviour/surroundings.h"
#include "core/swarm/behaviour/turnover.h"
#include "core/swarm/kernels/kernels.h"

#include <oneapi/tbb/enumerable_thread_specific.h>

namespace marey::solver {

/// Whether a swarm has anything to be directed in: states, goals, sources, sinks or solid bodies.
bool needsDirector(const FlightInputs& inputs);

/// What a director is told of the rest of its group, at each step.
struct Company {
    /// The other solid swarms.
    std::vector<const Crowd*> crowds{};
    /// For each target that is a swarm of the group: some of its boids, or the one that is meant.
    std::vector<std::vector<Triple>> boids{};
};

/// Carries out a swarm's script beside the kernels. Between begin() and finish(), the passes may run on all threads.
class Director {
public:
    /// The inputs must outlive it. `enclosures` are the still shapes that the boids stay inside.
    Director(const FlightInputs& inputs, std::span<const Piece> enclosures);

    /// The step must last through start(), or through replenish().
    void begin(int now, const Step& step, Company company);

    /// Once, after the first begin(): takes over the boids as they start, and returns how many are present.
    int start(const BoidColumns& boids);

    /// Before the rules: sets each boid's behaviour, and its urge toward its goal.
    void prepare(const Block& block);
    /// After them: the intents of those that land, rest or take off.
    void land(const Boid& boid, const Columns<Scratch>& scratch);
    /// After them, for solid bodies: moves them. Those with a way out of an obstacle take that.
    void drive(const Block& block, const std::function<std::optional<Vec3f>(const Boid&)>& wayOut);

    /// Changes the states that are due, and takes away those in sinks. Returns how many are left.
    int finish(const BoidColumns& boids, int count);
    /// After that: shows the boids to each other for the next step, and adds those that are due at sources.
    int replenish(const BoidColumns& boids, int count);

    const Crowd& crowd() const { return crowd_; }

    /// Null unless its bodies are solid.
    const std::shared_ptr<const WalkableGround>& ground() const { return ground_; }

    /// Empty if they never differ from a plain one.
    std::vector<BoidStatus> statuses() const;

    /// The goals that some boid could not find a way to.
    std::vector<NodeRef> unreachable() const;

private:
    struct Workspace {
        /// Null unless its bodies are solid.
        std::unique_ptr<Wayfinder> wayfinder;
        Surroundings around;
        std::array<std::optional<Wish>, boidsPerBlock> wishes;
    };

    Moment moment() const;
    Workspace& workspace();
    void showPassers();
    void setBehaviour(const Boid& boid, const Mind& mind) const;
    Vec3f urgeOf(const Boid& boid, const Mind& mind, const Wish& wish) const;
    Wish wishOf(const Boid& boid, const Columns<Scratch>& scratch, const std::optional<Wish>& guided) const;
    /// Sets a boid that has just been made on its way. False if there is no room for it.
    bool admit(const Boid& boid, Mind& mind);
    /// Finds a solid body a clear place, facing its way. `terrain` is the height of that under it.
    void standAtStart(const Boid& boid, Mind& mind, std::optional<double> terrain);
    void changeStates();
    float cellSize() const;

    const FlightInputs* inputs_;
    std::shared_ptr<const WalkableGround> ground_;
    std::vector<Fence> fences_;
    std::vector<Mind> minds_;
    /// By id: whether each has come down.
    std::vector<bool> landed_;
    Turnover turnover_;
    std::vector<bool> unreachable_;

    int now_ = 0;
    const Step* step_ = nullptr;
    std::vector<Sighting> targets_;
    Crowd crowd_;
    Crowd passers_;
    std::vector<Crowd> changed_;
    std::vector<const Crowd*> crowds_;
    tbb::enumerable_thread_specific<Workspace> workspaces_;
};

} // namespace marey::solver
