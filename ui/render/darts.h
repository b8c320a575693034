#pragma once

#include "core/scene/frame.h"

namespace marey {

/// A batch as it is drawn from one viewpoint.
struct DetailSplit {
    /// The instances that are large enough on screen for their mesh.
    std::vector<Instance> near;
    /// One triangle, in scene space, for each of the rest.
    std::vector<Vertex> darts;
};

/// A dart points the way that its instance does, and turns its face to the eye, so that it never thins to nothing.

DetailSplit splitByDetail(const Batch& batch, const Projection& projection);

} // namespace marey
