#pragma once

#include "core/swarm/flight/inputs.h"
#include "core/swarm/kernels/step.h"

namespace marey::solver {

using Corners = std::array<Vec3f, 3>;

/// For a region without one of its own.
const Shared<Model>& modelOfShape(Shape shape);

/// Of a region that has a model, in the region's own axes and from its centre.
std::vector<Corners> trianglesOf(const Region& region);

Bounds boundsOf(const Corners& corners);
std::vector<Bounds> boundsOfEach(std::span<const Corners> triangles);
/// Along the scene's axes.
Bounds boundsOf(const Region& region);

/// The heights between which something is in the way of a planar swarm.
struct HeightBand {
    float bottom;
    float top;
};

/// Empty unless the swarm is planar. It leaves out a floor underfoot and a roof overhead. On a terrain, whose heights
/// the solver does not know, it has them all.
std::optional<HeightBand> heightBandOf(const FlightInputs& inputs);

/// For birds that land: the height up to which an obstacle is only the ground that they land on.
std::optional<float> floorOf(const FlightInputs& inputs);

/// Turns regions into the convex pieces that the kernels know. For a planar swarm, they are flattened onto its level.
class SceneryBuilder {
public:
    explicit SceneryBuilder(const FlightInputs& inputs);

    Scenery build(std::span<const Region> regions);

private:
    struct ModelPieces {
        Shared<Model> model;
        Vec3f halfSize;
        /// In the region's own space.
        SharedArray<Piece> pieces;
    };

    Piece enclosureOf(const Region& region) const;
    void addShape(const Region& region, std::vector<Piece>& solids) const;
    void addModel(const Region& region, std::vector<Piece>& solids);
    SharedArray<Piece> piecesOf(const Region& region);

    std::optional<HeightBand> band_;
    std::optional<float> floor_;
    float level_;
    /// The radius below which a shape, or a part of a model, counts as a ball.
    float smallest_;
    /// Those of this build and of the one before, so that a model that only moves is cut up once.
    std::vector<ModelPieces> models_;
    std::vector<ModelPieces> earlierModels_;
};

} // namespace marey::solver
