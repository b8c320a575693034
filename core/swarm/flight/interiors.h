#pragma once

#include "core/swarm/flight/boid.h"
#include "core/swarm/flight/scenery.h"
#include "core/swarm/kernels/kernels.h"

namespace marey::solver {

/// The insides of obstacles, for boids that start in one, had no room to miss it, or were overtaken by it.
class Interiors {
public:
    /// Without these, each point counts at its own height.
    Interiors() = default;

    explicit Interiors(const FlightInputs& inputs) : band_(heightBandOf(inputs)), floor_(floorOf(inputs)) {}

    /// In place of those that it had.
    void place(std::span<const Region> regions);

    bool empty() const { return solids_.empty(); }

    bool holds(const Vec3f& point, Worklists& lists) const;

    /// For a boid that is inside: the direction in which it is nearest to the open; never down.
    std::optional<Vec3f> wayOutOf(const Boid& boid, Worklists& lists) const;

    /// Buries those of a block's boids that are inside, so that they heed nothing else, and frees those that have come
    /// out. Unless `all` are to be looked at, it passes over those that have an escape.
    void check(const Block& block, bool all) const;

private:
    /// A model's faces, within the cube from −1 to 1.
    struct Hull {
        std::vector<Corners> triangles;
        BoxTree tree;

        bool holds(const Vec3f& point, Worklists& lists) const;
    };

    struct Solid {
        Region region;
        /// Null without a model.
        const Hull* hull;
    };

    const Hull& hullOf(const Shared<Model>& model);
    static bool holds(const Solid& solid, const Vec3f& point, Worklists& lists);

    std::optional<HeightBand> band_;
    std::optional<float> floor_;
    /// The inputs keep the models alive.
    std::map<const Model*, Hull> hulls_;
    std::vector<Solid> solids_;
    BoxTree tree_;
};

} // namespace marey::solver
