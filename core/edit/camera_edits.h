#pragma once

#include "core/camera/bryce.h"
#include "core/edit/lane_edits.h"
#include "core/edit/values.h"

namespace marey {

/// Cuts to a camera on the frame nearest to `time`.
LaneEdit addCut(const Scene& scene, ObjectId camera, double time);

/// What puts a camera at a viewpoint. An aimed camera only moves. With `keepRoll`, the viewpoint's own roll is ignored.
ValueEdits placeCamera(const Scene& scene, ObjectId camera, double time, const Viewpoint& viewpoint, bool keepRoll);

/// Makes a camera follow another target, or none, from where it stands at `time`. Throws for a circle.
Scene withFollowTarget(const Scene& scene, ObjectId camera, NodeRef target, double time);

/// The camera as Bryce would describe it at a time, after aiming and following.
BryceCamera bryceOf(const Scene& scene, ObjectId camera, double time);

/// What gives a camera these Bryce values, keeping its roll.
ValueEdits placeCamera(const Scene& scene, ObjectId camera, double time, const BryceCamera& bryce);

/// Keys the rows on consecutive frames, replacing the keys there. The camera stops aiming, following
/// and easing, so that it plays exactly these rows; the scene grows to hold them.
Scene keyBryceRows(const Scene& scene, ObjectId camera, int firstFrame, std::span<const BryceCamera> rows);

/// Where a camera's position keys are in the scene, as its path is drawn at `time`.
std::vector<Vec3> pathKeys(const Scene& scene, ObjectId camera, double time);
Scene movePathKey(const Scene& scene, ObjectId camera, double time, int key, const Vec3& metres);

} // namespace marey
