#pragma once

#include "core/evaluate/evaluator.h"

namespace marey {

/// Without those that are below another of them, and go along with it.
std::vector<ObjectId> topmost(const Scene& scene, const std::vector<ObjectId>& ids);

/// Gives objects another parent, or none. They stay where they stand at that moment. Throws for a circle.
Scene reparent(const Evaluator& now, const std::vector<ObjectId>& ids, NodeRef parent);

/// Puts objects under a new group, which comes last in the scene and stands below their middle.
Scene groupObjects(const Evaluator& now, const std::vector<ObjectId>& ids);

/// Puts all that has no parent under a new group at the origin, which comes last.
Scene underOneGroup(const Scene& scene);

/// Deletes objects, but not their children: those go to the parent above, and stay where they stand, and as carried and
/// hidden as they were.
Scene removeKeepingChildren(const Evaluator& now, const std::vector<ObjectId>& ids);

/// Has a node carry an object for some scene frames, in place of any attachment there. Throws for a circle.
Scene attach(const Scene& scene, ObjectId id, NodeRef to, FrameRange frames);

/// The attachment that has begun by this frame, and goes on after it.
std::optional<int> attachmentAt(const Scene& scene, ObjectId id, int frame);

/// Ends that attachment on this frame.
Scene putDown(const Scene& scene, ObjectId id, int frame);

} // namespace marey
