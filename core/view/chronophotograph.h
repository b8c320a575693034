#pragma once

#include "core/evaluate/evaluate.h"

namespace marey {

/// One picture that shows some things at several moments.
struct Chronophotograph {
    /// Objects, which take their children along, or single boids.
    std::vector<NodeRef> subjects;
    /// Scene seconds, in order.
    std::vector<double> times;
    /// How much the first moment has faded; the last is solid.
    double fade = 0;
    /// A recording looks at it from the side of its way, whatever its view says.
    bool fromSide = false;
};

/// Every so many frames, from the first on. Throws if they are too many.
std::vector<double> momentsOf(const SceneSettings& settings, FrameRange frames, int every);

/// Those of the chosen nodes that can be subjects, with a joint as its character. If none is chosen, all characters,
/// or else all swarms. Throws if that leaves nothing.
std::vector<NodeRef> subjectsAmong(const Scene& scene, std::span<const NodeRef> chosen);

/// Puts the subjects, at those of their moments that are more opaque than the threshold, in place of their present
/// selves.
void addMoments(Frame& frame, const Evaluator& now, const Chronophotograph& plan, Look usualLook, double threshold);

/// The view that has all the moments in a picture of this width for a height of 1, from the side of their way.
Orbit sideView(const Evaluator& now, const Chronophotograph& plan, double aspect);

} // namespace marey
