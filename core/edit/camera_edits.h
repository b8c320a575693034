#pragma once

#include "core/camera/bryce.h"
#include "core/edit/lane_edits.h"
#include "core/edit/values.h"

namespace marey {

/// Cuts to a camera on the frame nearest to `time`.
LaneEdit addCut(const Scene& scene, ObjectId camera, double time);

/// What puts a camera at a viewpoint. An aimed camera only moves. With `keepRoll`, the viewpoint's own roll is ignored.
ValueEdits placeCamera(const Evaluator& now, ObjectId camera, const Viewpoint& viewpoint, bool keepRoll);

/// The camera as Bryce would describe it, in the scene's own space.
BryceCamera bryceOf(const Evaluator& now, ObjectId camera);
/// The same without its shake, to be edited.
BryceCamera steadyBryceOf(const Evaluator& now, ObjectId camera);

/// What gives a camera these Bryce values, keeping its roll.
ValueEdits placeCamera(const Evaluator& now, ObjectId camera, const BryceCamera& bryce);

/// The scene with a new camera, which comes last, that plays these rows from a frame on.
Scene addBryceCamera(const Scene& scene, const QString& name, int firstFrame, std::span<const BryceCamera> rows);

/// Keys the rows on consecutive frames, replacing the keys there. The camera stops aiming, following,
/// shaking and easing, so that it plays exactly these rows; the scene grows to hold them.
Scene keyBryceRows(const Scene& scene, ObjectId camera, int firstFrame, std::span<const BryceCamera> rows,
                   const Caches& caches = Caches::none());

/// Where an object's position keys are in the scene, as its path is drawn now.
std::vector<Vec3> pathKeys(const Evaluator& now, ObjectId id);
Scene movePathKey(const Evaluator& now, ObjectId id, int key, const Vec3& metres);

} // namespace marey
