#pragma once

#include "core/evaluate/evaluate.h"

namespace marey {

/// One object on its way into a Frame.
struct Drawing {
    Frame& frame;
    const Evaluator& now;
    const EvaluationOptions& options;
    const Object& object;
    Affine world;
    /// Of one that is not, only what other code asks the Frame for is added.
    bool visible;
    /// Null if all is to be added.
    const Sight* sight;

    NodeRef owner() const { return {object.id}; }
};

/// One for each kind. The data has its keyed parameters as they play. Kinds with bodies are in looks.cpp, and those
/// that show only as guides in guides.cpp.
void addLooks(const Character& character, const Drawing& drawing);
void addLooks(const Prop& prop, const Drawing& drawing);
void addLooks(const Swarm& swarm, const Drawing& drawing);
void addLooks(const Camera& camera, const Drawing& drawing);
void addLooks(const Light& light, const Drawing& drawing);
void addLooks(const Marker& marker, const Drawing& drawing);
void addLooks(const Zone& zone, const Drawing& drawing);
void addLooks(const Attractor& attractor, const Drawing& drawing);
void addLooks(const Group& group, const Drawing& drawing);
void addLooks(const Source& source, const Drawing& drawing);
void addLooks(const Sink& sink, const Drawing& drawing);
void addLooks(const Environment& environment, const Drawing& drawing);

inline void addLooks(const Sound& /*sound*/, const Drawing& /*drawing*/) {}

/// Its surface, and the edges that bodies keep within.
void addWalkableGround(const solver::WalkableGround& ground, const Drawing& drawing);

/// The lines of an object's routes, and a character's footprints.
void addRouteGuides(const Drawing& drawing);

/// A line along a position track, whose values count from `anchor`.
std::vector<Vec3> pathPoints(const Track& path, const Affine& anchor);

/// The edges of a shape that fills the unit cube, placed by `world`.
Lines outlineOf(Shape shape, const Affine& world, const Eigen::Vector4f& colour, NodeRef owner);

FrameLight frameLightOf(ObjectId owner, const Light& light, const Affine& world);

} // namespace marey
