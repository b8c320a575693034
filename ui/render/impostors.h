#pragma once

#include "core/evaluate/frame.h"

namespace marey {

struct ImpostorCorner {
    Eigen::Vector3f position;
    Eigen::Vector3f colour;
};

/// A swarm as it is drawn from one viewpoint.
struct DetailSplit {
    /// The boids that are large enough on screen for their meshes.
    std::vector<int> near;
    /// One triangle, in scene space, for each of the rest.
    std::vector<ImpostorCorner> impostors;
};

/// An impostor points the way that its boid does, and turns its face to the eye, so that it never thins to nothing.
DetailSplit splitByDetail(const Batch& batch, const Projection& projection);
/// The batch with only these instances.
Batch pickInstances(const Batch& batch, std::span<const int> indices);

} // namespace marey
